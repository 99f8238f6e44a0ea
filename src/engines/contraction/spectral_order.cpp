// A lattice is best contracted along its longest axis, which a greedy sweep seldom finds. Sorting
// by the Fiedler vector finds it (Barnard, Pothen and Simon 1995). A rough vector is enough: start
// from the difference of the distances to two far vertices, and average over neighbours.

#include "engines/contraction/spectral_order.hpp"

#include <numeric>

namespace freki::contraction {

Order order_along_axis(const Graph& graph, std::size_t passes, orders::Random& random,
                       WorkCounter& counter) {
  const Vertex count = graph.vertex_count();
  const std::size_t pass = count + (2 * graph.edge_count());
  auto end = static_cast<Vertex>(random() % count);
  std::vector<double> places(count);
  for (const double sign : {0.0, 1.0, -1.0}) {
    counter.count(2 * pass);
    const auto distances = distances_from(graph, std::array{end});
    for (Vertex vertex = 0; vertex < count; ++vertex)
      places[vertex] += sign * static_cast<double>(distances[vertex]);
    end = static_cast<Vertex>(std::ranges::max_element(distances) - distances.begin());
  }
  std::vector<double> next(count);
  for (; passes > 0; --passes) {
    counter.count(pass / 3);
    for (Vertex vertex = 0; vertex < count; ++vertex) {
      double sum = places[vertex];
      for (const Vertex neighbour : graph.neighbours(vertex)) sum += places[neighbour];
      next[vertex] = sum / (graph.degree(vertex) + 1);
    }
    // Without its mean the vector shrinks, but keeps its precision.
    const double mean = std::accumulate(next.begin(), next.end(), 0.0) / count;
    std::ranges::transform(next, places.begin(), [&](double place) { return place - mean; });
  }
  Order order = first_vertices(count);
  std::ranges::sort(order, {}, [&](Vertex vertex) { return std::pair(places[vertex], vertex); });
  return order;
}

}  // namespace freki::contraction
