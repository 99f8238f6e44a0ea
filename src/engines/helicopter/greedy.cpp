#include "engines/helicopter/greedy.hpp"

#include "graph/bucket_queue.hpp"
#include "graph/shrinking_graph.hpp"

namespace freki::helicopter {
namespace {

/// A neighbour without which the others are a clique, if there is one. Where they all are, the
/// vertex itself.
std::optional<Vertex> find_odd_neighbour(ShrinkingGraph& graph, Vertex vertex) {
  const auto around = graph.neighbours(vertex);
  // The vertices that are in every missing edge so far.
  std::optional<std::pair<Vertex, Vertex>> odd;
  for (std::size_t i = 0; i < around.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (graph.has_edge(around[i], around[j])) continue;
      if (!odd) odd = {around[i], around[j]};
      for (Vertex* suspect : {&odd->first, &odd->second}) {
        if (*suspect != around[i] && *suspect != around[j]) *suspect = no_vertex;
      }
      if (odd == std::pair(no_vertex, no_vertex)) return std::nullopt;
    }
  }
  return odd ? std::min(odd->first, odd->second) : vertex;
}

}  // namespace

Kernel reduce(const Graph& graph, std::size_t needed, Control& control) {
  WorkBudget budget(control);
  WorkCounter counter(budget);
  ShrinkingGraph rest(graph, counter);
  BucketQueue waiting(graph.vertex_count());
  const auto consider = [&](Vertex vertex) {
    if (rest.degree(vertex) < needed) waiting.push(vertex, rest.degree(vertex));
  };
  for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) consider(vertex);
  Order eliminated;
  std::vector<Edge> contractions;
  for (auto vertex = waiting.pop(); vertex && rest.has_work_left(budget); vertex = waiting.pop()) {
    const auto odd = find_odd_neighbour(rest, *vertex);
    if (!odd || rest.degree(*vertex) >= needed) continue;
    if (odd != vertex) contractions.push_back({*vertex, *odd});
    eliminated.push_back(*vertex);
    for (const Vertex neighbour : rest.eliminate(*vertex)) consider(neighbour);
  }
  return {std::move(eliminated), rest.remainder(), std::move(contractions)};
}

}  // namespace freki::helicopter
