// METIS, after its manual: "VERTICES EDGES [FORMAT [WEIGHTS]]", and then a line for each vertex
// with its neighbours, numbered from 1. FORMAT's three digits say whether a line starts with a
// size, whether the vertex's weights come next, and whether each neighbour has a weight after it.

#include <fmt/format.h>

#include "formats/codecs.hpp"
#include "formats/numbered_graph.hpp"
#include "graph/text.hpp"

namespace freki::io {
namespace {

struct MetisHeader {
  std::uint64_t vertices = 0;
  std::uint64_t edges = 0;
  /// How many numbers come before the neighbours.
  std::uint64_t leading = 0;
  bool has_edge_weights = false;
};

std::optional<MetisHeader> parse_metis_header(std::string_view line) {
  const auto vertices = parse_natural(take_word(line));
  const auto edges = parse_natural(take_word(line));
  std::string digits(take_word(line));
  // METIS reads both as numbers, and takes 0 weights for the default of 1.
  digits.erase(0, digits.find_first_not_of('0'));
  const std::string_view weights = take_word(line);
  const auto weight_count = weights.empty() || weights == "0" ? 1 : parse_natural(weights);
  if (!vertices || !edges || !weight_count || weight_count > max_vertices || digits.size() > 3 ||
      digits.find_first_not_of("01") != std::string::npos || !line.empty())
    return std::nullopt;
  digits.insert(0, 3 - digits.size(), '0');
  return MetisHeader{*vertices, *edges,
                     (digits[0] == '1' ? 1U : 0U) + (digits[1] == '1' ? *weight_count : 0),
                     digits[2] == '1'};
}

Graph read_metis_lists(Input& input, const MetisHeader& header) {
  require_counts(input, header.vertices, header.edges);
  const Numbering numbering{.first = 1, .count = header.vertices};
  std::vector<Edge> arcs;
  Vertex done = 0;
  while (const auto line = input.read_line()) {
    std::string_view rest = trim(*line);
    if (rest.starts_with('%') || (rest.empty() && done == header.vertices)) continue;
    if (done == header.vertices || arcs.size() > 2 * header.edges)
      input.fail("the file goes on after the vertices and edges that its first line counts");
    const auto skip_weight = [&] {
      if (!parse_real(take_word(rest)))
        input.fail("this line lacks a weight that the first line promises");
    };
    for (std::uint64_t skipped = 0; skipped < header.leading; ++skipped) skip_weight();
    while (!rest.empty()) {
      arcs.push_back({done, numbering.vertex(input, require_natural(input, take_word(rest)))});
      if (header.has_edge_weights) skip_weight();
    }
    ++done;
  }
  // The empty lines of the last vertices are often cut off, and the edges show that.
  Graph graph(numbering.labels(), arcs);
  if (graph.edge_count() != header.edges || graph.has_loop() ||
      find_one_way_arc(header.vertices, arcs)) {
    input.fail(
        fmt::format("the lines don't list {}, each at both of its ends, as the first line says",
                    counted(header.edges, "edge")));
  }
  return graph;
}

}  // namespace

bool looks_like_metis(Input& input, const Reading& /*options*/) {
  const auto header = parse_metis_header(peek_content_line(input, '%').value_or(""));
  if (!header || (header->edges == 0 && extension_of(input) != "graph")) return false;
  // An edge list is found out within a few lines, so that it need not be held in memory.
  std::size_t rows = 0;
  std::size_t words = 0;
  bool has_only_pairs = true;
  for (std::size_t offset = 0; const auto line = input.peek_line(offset);) {
    std::string_view rest = trim(*line);
    if (rest.empty() || rest.starts_with('%')) continue;
    const std::size_t before = words;
    while (!take_word(rest).empty()) ++words;
    has_only_pairs = has_only_pairs && words == before + 2;
    ++rows;
    if (rows > header->vertices + 1 || words > 4 + (header->leading * rows) + (4 * header->edges))
      return false;
  }
  // Rows of two could be edges under their count.
  if (has_only_pairs && extension_of(input) != "graph") return false;
  try {
    Input copy(input.name(), text_source(input.unread()));
    read_content_line(copy, '%');
    read_metis_lists(copy, *header);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

void read_metis(Input& input, const Reading& options, const TakeGraph& take) {
  const auto line = read_content_line(input, '%');
  if (!line) return;
  const auto header = parse_metis_header(*line);
  if (!header) input.fail(fmt::format("expected \"VERTICES EDGES\", found {}", quote(*line)));
  Graph graph = read_metis_lists(input, *header);
  if (header->leading > 0 || header->has_edge_weights) note_weights(input, options);
  take({std::move(graph), "METIS"});
}

}  // namespace freki::io
