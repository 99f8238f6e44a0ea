#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "freki/decomposition.hpp"
#include "freki/error.hpp"
#include "graph/checks.hpp"
#include "graph/text.hpp"

namespace freki {

Hypergraph Hypergraph::of(const Graph& graph) {
  // Arcs may stand for a Bayesian network, where the parents of a vertex share a table too.
  if (graph.directed()) {
    throw InputError(fmt::format("a tree decomposition takes no arcs; {} drops the directions",
                                 option("undirected")));
  }
  Hypergraph hypergraph{graph.labels()};
  for (const Edge edge : graph.edges()) hypergraph.edges.push_back(std::array{edge.from, edge.to});
  return hypergraph;
}

void require_sound(const Hypergraph& hypergraph) {
  const Vertex count = hypergraph.vertex_count();
  if (!hypergraph.sizes.empty() && hypergraph.sizes.size() != count)
    throw InputError("there must be one size for each vertex");
  for (Vertex vertex = 0; vertex < count; ++vertex) {
    if (hypergraph.size_of(vertex) == 0)
      throw InputError("the size of " + quote(hypergraph.labels[vertex]) + " must be at least 1");
  }
  const auto is_unknown = [&](Vertex vertex) { return vertex >= count; };
  for (std::size_t index = 0; index < hypergraph.edges.size(); ++index) {
    if (std::ranges::any_of(hypergraph.edges[index], is_unknown))
      throw InputError("a hyperedge has a vertex that the hypergraph lacks");
  }
}

}  // namespace freki
