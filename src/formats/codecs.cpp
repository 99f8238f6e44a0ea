#include "formats/codecs.hpp"

#include <fmt/format.h>
#include <rapidjson/encodings.h>
#include <rapidjson/stream.h>
#include <rapidjson/stringbuffer.h>

#include <filesystem>

#include "graph/text.hpp"

namespace freki::io {

std::optional<std::string_view> read_content_line(Input& input, char comment) {
  while (const auto line = input.read_line()) {
    if (const std::string_view text = trim(*line); !text.empty() && text[0] != comment) return text;
  }
  return std::nullopt;
}

std::optional<std::string_view> peek_content_line(Input& input, char comment) {
  for (std::size_t offset = 0; const auto line = input.peek_line(offset);) {
    if (const std::string_view text = trim(*line); !text.empty() && text[0] != comment) return text;
  }
  return std::nullopt;
}

void note_weights(const Input& input, const Reading& options) {
  options.note(fmt::format("{}: the weights are ignored", input.name()));
}

void fail_on_missing(const Input& input, std::size_t line, std::string_view marker) {
  input.fail_at(line, fmt::format("{} may stand for no edge; pass {} if so, or else {}", marker,
                                  option("skip_missing"), option("keep_missing")));
}

bool is_entry_an_edge(const Input& input, const Reading& options, std::size_t line, double value) {
  if (std::isfinite(value) || options.keep_missing) return value != 0;
  if (options.skip_missing) return false;
  fail_on_missing(input, line,
                  std::isnan(value) ? "an entry that is missing or -1" : "an infinite entry");
}

std::string extension_of(const Input& input) {
  std::filesystem::path path = lower_case(input.name());
  if (path.extension() == ".gz") path.replace_extension();
  return path.extension().string().erase(0, 1);
}

bool is_utf8(std::string_view text) {
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) return true;
  // The validator reads a cut-off character to its full length.
  const std::string padded = std::string(text).append(3, '\0');
  rapidjson::StringStream bytes(padded.c_str());
  rapidjson::StringBuffer copy;
  while (bytes.Tell() < text.size()) {
    if (!rapidjson::UTF8<>::Validate(bytes, copy)) return false;
  }
  return true;
}

void require_utf8(const Input& input, std::size_t line, std::string_view label) {
  if (is_utf8(label)) return;
  input.fail_at(line,
                fmt::format("the label {} is not UTF-8; save the file as UTF-8", quote(label)));
}

Graph graph_of_entries(const Input& input, const Reading& options, const Labels& labels,
                       const std::vector<Edge>& entries,
                       const std::function<std::size_t(Edge)>& line_of) {
  if (options.undirected || options.directed) return {labels, entries, options.direction_of(true)};
  if (const auto entry = find_one_way_arc(labels.size(), entries)) {
    input.fail_at(line_of(*entry),
                  fmt::format("the matrix is not symmetric: {} leads to {}, but not back; pass "
                              "{} to join them both ways, or {} for arcs",
                              quote(labels[entry->from]), quote(labels[entry->to]),
                              option("undirected"), option("directed")));
  }
  return {labels, entries};
}

Graph mixed_graph(Labels labels, std::span<const Edge> edges, std::vector<Edge> arcs,
                  Direction direction) {
  for (const auto [from, to] : edges) {
    arcs.push_back({from, to});
    if (direction == Direction::directed) arcs.push_back({to, from});
  }
  return {std::move(labels), arcs, direction};
}

std::optional<Edge> find_one_way_arc(std::size_t vertex_count, const std::vector<Edge>& arcs) {
  const Graph graph(vertex_count, arcs, Direction::directed);
  const auto found =
      std::ranges::find_if(arcs, [&](Edge arc) { return !graph.has_edge(arc.to, arc.from); });
  return found == arcs.end() ? std::nullopt : std::optional(*found);
}

void refuse_arcs(const Graph& graph, std::string_view format) {
  if (!graph.directed()) return;
  throw InputError(
      fmt::format("{} can't hold a directed graph; digraph6 can, and {} drops the directions",
                  format, option("undirected")));
}

void refuse_huge_matrix(const Graph& graph, std::string_view format) {
  // So that every line can be read again.
  constexpr Vertex most_vertices = 40'000;
  if (graph.vertex_count() <= most_vertices) return;
  throw InputError(fmt::format("{} is written for up to {} vertices; sparse6 and mtx take more",
                               format, most_vertices));
}

void refuse_label(std::string_view label, std::string_view format) {
  throw InputError(fmt::format("{} can't hold the label {}", format, quote(label)));
}

}  // namespace freki::io
