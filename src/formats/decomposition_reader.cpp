#include "formats/decomposition_reader.hpp"

#include <fmt/format.h>

#include <utility>

#include "formats/codecs.hpp"
#include "graph/text.hpp"

namespace freki::io {
namespace {

Vertex take_number_from(const Input& input, std::string_view& line, std::string_view what,
                        std::uint64_t least, std::uint64_t most) {
  const std::string_view word = take_word(line);
  const auto number = parse_natural(word);
  if (!number || *number < least || *number > most) {
    input.fail(fmt::format("expected {} from {} to {}, and found {}", what, least, most,
                           word.empty() ? "the end of the line" : quote(word)));
  }
  return static_cast<Vertex>(*number);
}

void require_end_of_line(const Input& input, std::string_view rest) {
  if (!trim(rest).empty())
    input.fail(fmt::format("expected the end of the line, and found {}", quote(trim(rest))));
}

/// `header` is what follows "s td".
TdFile read_td(Input& input, std::string_view header) {
  const Vertex count = take_number_from(input, header, "a number of bags", 0, max_edges);
  TdFile file;
  file.largest_bag = take_number_from(input, header, "a largest bag", 0, max_vertices);
  file.vertex_count = take_number_from(input, header, "a number of vertices", 0, max_vertices);
  require_end_of_line(input, header);
  // The bags may come in any order. This has each one's number, and its place in `listed`.
  std::vector<std::pair<Vertex, std::size_t>> places;
  VertexLists listed;
  std::vector<Vertex> bag;
  while (auto line = read_content_line(input, 'c')) {
    if (std::string_view rest = *line; take_word(rest) == "b") {
      places.emplace_back(take_number_from(input, rest, "a bag", 1, count), listed.size());
      for (bag.clear(); !rest.empty();)
        bag.push_back(take_number_from(input, rest, "a vertex", 1, max_vertices) - 1);
      listed.push_back(bag);
      continue;
    }
    const Vertex one = take_number_from(input, *line, "a bag", 1, count);
    file.edges.push_back({one - 1, take_number_from(input, *line, "a bag", 1, count) - 1});
    require_end_of_line(input, *line);
  }
  std::ranges::sort(places);
  for (const auto& [number, place] : places) {
    if (number == file.bags.size()) input.fail(fmt::format("bag {} is listed twice", number));
    if (number > file.bags.size() + 1) break;
    file.bags.push_back(listed[place]);
  }
  if (file.bags.size() < count)
    input.fail(fmt::format("bag {} is missing; is the file cut off?", file.bags.size() + 1));
  return file;
}

}  // namespace

std::variant<TdFile, TreeFile> read_decomposition(Input& input) {
  std::string_view header = read_content_line(input, 'c').value_or("");
  const std::optional<std::uint64_t> depth = parse_natural(header);
  if (!depth) {
    if (take_word(header) == "s" && take_word(header) == "td") return read_td(input, header);
    input.fail("expected a .td, whose first line is such as \"s td 3 2 4\", or a .tree's depth");
  }
  TreeFile file{*depth};
  while (auto line = read_content_line(input, 'c')) {
    const Vertex parent = take_number_from(input, *line, "a parent", 0, max_vertices);
    require_end_of_line(input, *line);
    file.parents.push_back(parent == 0 ? std::nullopt : std::optional(parent - 1));
  }
  return file;
}

DecompositionVerdict verify_file(const Hypergraph& hypergraph, const TdFile& file) {
  if (file.vertex_count != hypergraph.vertex_count()) {
    return {fmt::format("the file is for {}, and the graph has {}",
                        counted(file.vertex_count, "vertex", "vertices"),
                        hypergraph.vertex_count())};
  }
  DecompositionVerdict verdict = verify_decomposition(hypergraph, file.bags, file.edges);
  if (!verdict.fault.empty() || std::cmp_equal(file.largest_bag, verdict.width + 1)) return verdict;
  return {fmt::format("the s line says that the largest bag has {}, and it has {}",
                      counted(file.largest_bag, "vertex", "vertices"), verdict.width + 1)};
}

DepthVerdict verify_file(const Hypergraph& hypergraph, const TreeFile& file) {
  DepthVerdict verdict = verify_elimination_forest(hypergraph, file.parents);
  if (!verdict.fault.empty() || verdict.depth == file.depth) return verdict;
  return {
      fmt::format("the file says that the depth is {}, and it is {}", file.depth, verdict.depth)};
}

VertexLists read_start(Input& input, const Hypergraph& hypergraph) {
  auto read = read_decomposition(input);
  TdFile* file = std::get_if<TdFile>(&read);
  const std::string fault =
      file == nullptr ? "it is a .tree" : verify_file(hypergraph, *file).fault;
  if (fault.empty()) return std::move(file->bags);
  throw InputError(
      fmt::format("{} is no tree decomposition to start from: {}", input.name(), fault));
}

}  // namespace freki::io
