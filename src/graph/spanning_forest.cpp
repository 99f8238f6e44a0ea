#include "graph/spanning_forest.hpp"

#include <algorithm>

namespace freki {
namespace {

/// The cycle that an edge between two places closes.
std::vector<Vertex> close_cycle(const SpanningForest& forest, Vertex left, Vertex right) {
  std::vector<Vertex> from_left;
  std::vector<Vertex> from_right;
  while (left != right) {
    Vertex& deeper = left > right ? left : right;
    (left > right ? from_left : from_right).push_back(forest.vertex_at[deeper]);
    deeper = forest.parent[deeper];
  }
  from_left.push_back(forest.vertex_at[left]);
  std::ranges::reverse(from_left);
  from_left.insert(from_left.end(), from_right.begin(), from_right.end());
  return from_left;
}

}  // namespace

SpanningForest::SpanningForest(const Graph& graph) {
  vertex_at.reserve(graph.vertex_count());
  parent.reserve(graph.vertex_count());
  std::vector<bool> seen(graph.vertex_count());
  const auto reach = [&](Vertex vertex, Vertex from) {
    seen[vertex] = true;
    vertex_at.push_back(vertex);
    parent.push_back(from);
  };
  Vertex next_root = 0;
  for (Vertex place = 0; place < graph.vertex_count(); ++place) {
    if (place == vertex_at.size()) {
      while (seen[next_root]) ++next_root;
      reach(next_root, no_vertex);
      ++trees;
    }
    const Vertex vertex = vertex_at[place];
    const Vertex above = is_root(place) ? no_vertex : vertex_at[parent[place]];
    for (const Vertex neighbour : graph.neighbours(vertex)) {
      if (!seen[neighbour]) {
        reach(neighbour, place);
      } else if (neighbour != above && neighbour != vertex && cycle.empty()) {
        const auto other = std::ranges::find(vertex_at, neighbour) - vertex_at.begin();
        cycle = close_cycle(*this, place, static_cast<Vertex>(other));
      }
    }
  }
}

}  // namespace freki
