#include "table/rule_flags.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "freki/error.hpp"
#include "graph/text.hpp"
#include "io/input.hpp"

namespace freki::table {
namespace {

/// At each point the longest run of pieces that is a label wins.
std::vector<Vertex> find_vertices(const Graph& graph, std::string_view flag,
                                  std::span<const std::string> pieces) {
  constexpr std::size_t most_pieces_in_label = 9;
  std::vector<Vertex> vertices;
  while (!pieces.empty()) {
    std::size_t count = std::min(pieces.size(), most_pieces_in_label);
    for (; count > 0; --count) {
      const std::string label = fmt::format("{}", fmt::join(pieces.first(count), ","));
      if (const auto vertex = graph.labels().find(io::trim(label))) {
        vertices.push_back(*vertex);
        break;
      }
    }
    if (count == 0) {
      throw InputError(fmt::format("{}: the graph has no vertex {}", flag, quote(pieces.front())));
    }
    pieces = pieces.subspan(count);
  }
  return vertices;
}

}  // namespace

void RuleFlags::require_for(const Game& game) const {
  if (may_stay) require_rule(game, "may_stay");
  if (lazy) require_rule(game, "lazy");
  if (!start.empty()) require_rule(game, "start");
  if (!evader.empty()) require_rule(game, "evader");
}

Rules RuleFlags::resolve(const Graph& graph) const {
  return {may_stay, lazy, find_vertices(graph, "--start", start),
          find_vertices(graph, "--evader", evader)};
}

}  // namespace freki::table
