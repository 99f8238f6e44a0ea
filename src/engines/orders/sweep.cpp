#include "engines/orders/piece.hpp"
#include "graph/bucket_queue.hpp"

namespace freki::orders {

std::vector<Vertex> sweep_greedily(const Piece& piece, Vertex start, Random& random,
                                   WorkCounter& counter) {
  const Graph& graph = piece.graph;
  std::vector<Vertex> landings;
  std::vector<Vertex> awaited(graph.vertex_count());
  std::vector<bool> is_landed(graph.vertex_count());
  BucketQueue guards(graph.vertex_count());
  const auto land = [&](Vertex vertex) {
    counter.count(10 + (3 * graph.degree(vertex)));
    is_landed[vertex] = true;
    if (vertex < piece.free_count) landings.push_back(vertex);
    for (const Vertex next : graph.neighbours(vertex)) {
      if (!is_landed[next]) {
        ++awaited[vertex];
      } else if (next != vertex) {
        guards.push(next, --awaited[next]);
      }
    }
    guards.push(vertex, awaited[vertex]);
  };
  std::vector<Vertex> next;
  for (Vertex perch = piece.free_count; perch < graph.vertex_count(); ++perch)
    next.push_back(perch);
  if (next.empty()) next = {start};
  std::ranges::shuffle(next, random);
  std::ranges::for_each(next, land);
  while (const auto guard = guards.pop()) {
    if (awaited[*guard] == 0) continue;
    next.clear();
    std::ranges::copy_if(graph.neighbours(*guard), std::back_inserter(next),
                         [&](Vertex vertex) { return !is_landed[vertex]; });
    std::ranges::sort(next, {},
                      [&](Vertex vertex) { return std::pair(graph.degree(vertex), vertex); });
    std::ranges::for_each(next, land);
  }
  return landings;
}

}  // namespace freki::orders
