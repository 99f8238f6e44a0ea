// A rabbit outlasts one hunter on a cycle, where it always has two vertices to jump to, and on the
// spider with three legs of three edges (Britnell and Wildon; Haslegrave).

#include <algorithm>

#include "freki/hunters.hpp"
#include "graph/checks.hpp"

namespace freki::hunters {

bool is_obstacle(const Graph& graph, const Obstacle& obstacle) {
  const std::vector<Vertex>& vertices = obstacle.vertices;
  require_vertices(graph, vertices);
  const bool is_cycle = obstacle.kind == Obstacle::Kind::cycle;
  constexpr std::size_t leg = 3;
  if (graph.directed() || (is_cycle ? vertices.size() < 3 : vertices.size() != 1 + (3 * leg)))
    return false;
  std::vector<Vertex> sorted = vertices;
  std::ranges::sort(sorted);
  if (std::ranges::adjacent_find(sorted) != sorted.end()) return false;
  for (std::size_t index = 1; index < vertices.size(); ++index) {
    const bool starts_leg = !is_cycle && index % leg == 1;
    if (!graph.has_edge(vertices[starts_leg ? 0 : index - 1], vertices[index])) return false;
  }
  return !is_cycle || graph.has_edge(vertices.back(), vertices.front());
}

}  // namespace freki::hunters
