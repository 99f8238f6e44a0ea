// The .gr format of the PACE challenges: "p tw VERTICES EDGES" (2020 writes "tdp"), and then an
// edge a line, numbered from 1. A line that starts with c is a comment, wherever it stands.

#include <fmt/format.h>

#include <vector>

#include "graph/text.hpp"
#include "io/formats.hpp"
#include "io/numbered_graph.hpp"

namespace freki::io {
namespace {

bool is_skipped(std::string_view line) { return trim(line).empty() || trim(line).starts_with('c'); }

struct Header {
  std::string_view vertices;
  std::string_view edges;
};

std::optional<Header> parse_header(std::string_view line) {
  if (take_word(line) != "p" || take_word(line).empty()) return std::nullopt;
  const Header header{take_word(line), take_word(line)};
  if (header.edges.empty() || !trim(line).empty()) return std::nullopt;
  return header;
}

std::optional<std::string_view> read_content_line(Input& input) {
  auto line = input.read_line();
  while (line && is_skipped(*line)) line = input.read_line();
  return line;
}

Edge parse_edge(const Input& input, std::string_view line, const Numbering& numbering) {
  std::string_view rest = line;
  const std::string_view from = take_word(rest);
  const std::string_view to = take_word(rest);
  if (to.empty() || !trim(rest).empty()) {
    input.fail(fmt::format("expected an edge's two vertices, found {}", quote(line)));
  }
  return {numbering.vertex(input, require_natural(input, from)),
          numbering.vertex(input, require_natural(input, to))};
}

}  // namespace

bool looks_like_pace(Input& input) {
  for (std::size_t offset = 0; const auto line = input.peek_line(offset);) {
    if (!is_skipped(*line)) return parse_header(*line).has_value();
  }
  return false;
}

std::optional<ReadGraph> read_pace(Input& input, const ReadOptions& /*options*/) {
  const auto first = read_content_line(input);
  if (!first) return std::nullopt;
  const auto header = parse_header(*first);
  if (!header) input.fail(fmt::format("expected \"p tw VERTICES EDGES\", found {}", quote(*first)));
  const Numbering numbering{.first = 1, .count = require_natural(input, header->vertices)};
  const std::uint64_t promised = require_natural(input, header->edges);
  require_counts(input, numbering.count, promised);

  std::vector<Edge> edges;
  while (const auto line = read_content_line(input)) {
    if (edges.size() == promised) {
      input.fail(fmt::format("the file goes on after the {} of its \"p\" line",
                             counted(promised, "edge")));
    }
    edges.push_back(parse_edge(input, *line, numbering));
  }
  if (edges.size() < promised) {
    input.fail(
        fmt::format("the file ends after {} of its {}", edges.size(), counted(promised, "edge")));
  }
  return ReadGraph{Graph(Labels::numbered(numbering.count, 1), edges), "PACE .gr"};
}

}  // namespace freki::io
