// Elimination orders, the common form of tree decompositions and of treedepth decompositions.
//
// Vertices are taken in order. Each heads a region: its component among the vertices taken so far.
// The regions nest, and so form a forest. A region's border is the set of its outside neighbours.
#pragma once

#include "freki/widths.hpp"
#include "graph/structure.hpp"

namespace freki {

using Order = std::vector<Vertex>;

/// Built in near-linear time, however large the borders are. Loops are ignored.
struct EliminationForest {
  /// A vertex that is not in the order is in no region, but counts in borders.
  EliminationForest(const Graph& graph, std::span<const Vertex> order);

  template <class Visit>
  void for_each_child(Vertex vertex, const Visit& visit) const {
    for (Vertex at = place[vertex] + 1; at < place[vertex] + size[vertex]; at += size[top_down[at]])
      visit(top_down[at]);
  }

  /// Depth first, so a region is the run of `size` vertices from its head's place.
  std::vector<Vertex> top_down;
  /// These four are by vertex. no_vertex stands for no place and for no parent.
  std::vector<Vertex> place;
  std::vector<Vertex> parent;
  std::vector<Vertex> size;
  std::vector<Vertex> border_size;
  /// One more than the largest border, which is the width of the decomposition.
  std::size_t largest_bag = 0;
  /// The most vertices on a way from a root to a leaf.
  std::size_t depth = 0;
};

/// By vertex: the sum of the weights on its region's border, in near-linear time.
std::vector<std::uint64_t> weigh_borders(const Graph& graph, const EliminationForest& forest,
                                         std::span<const std::uint64_t> weights);

/// The maximal bags of a forest that holds all vertices, in time linear in their size.
TreeDecomposition decompose(const Graph& graph, const EliminationForest& forest);

/// An order whose bags lie within the given ones, which are a tree decomposition's. It ends, in
/// each component, with the vertices of the earliest bag.
Order order_of_bags(Vertex vertex_count, const VertexLists& bags);

}  // namespace freki
