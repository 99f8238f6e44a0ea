// Minors, which keep the way back to their graph, and dense ones found by greedy contraction.
#pragma once

#include "freki/graph.hpp"
#include "runtime/control.hpp"

namespace freki {

/// Some edges are contracted, and then only some vertices are kept. With no contraction it is an
/// induced subgraph.
struct Minor {
  /// In the vertices of a larger graph, given what each vertex is there.
  [[nodiscard]] Minor renamed(std::span<const Vertex> original) const;

  /// In the vertices of the graph that `other` is a minor of, where this is a minor of `other`.
  [[nodiscard]] Minor within(const Minor& other) const;

  /// For each kept vertex: that vertex, and then all that was contracted into it.
  [[nodiscard]] VertexLists branch_sets(Vertex vertex_count) const;

  std::vector<Vertex> kept{};
  std::vector<Edge> contractions{};
};

struct DenseMinor {
  Minor minor;
  Vertex least_degree = 0;
};

/// Contracts a vertex of least degree again and again, and returns the minor where that degree was
/// highest (Bodlaender, Wolle and Koster's MMD+). The work is capped at a multiple of the graph's
/// size.
DenseMinor find_dense_minor(const Graph& graph, Control& control);

/// Contracts as find_dense_minor() does, down to a size. The kept vertices keep their order.
std::pair<Graph, Minor> contract_to(const Graph& graph, Vertex vertex_count, Control& control);

/// Ever larger minors of a connected graph, for an exact search that is out of reach on the whole.
class GrowingMinors {
 public:
  /// The first has about so many vertices.
  GrowingMinors(const Graph& whole, std::size_t first_size, Control& control);

  /// False once the minor is the whole graph, or too large to be of use.
  [[nodiscard]] bool can_grow() const { return graph_.vertex_count() < largest_.vertex_count(); }
  void grow(Control& control);

  [[nodiscard]] const Graph& graph() const { return graph_; }

  /// In the vertices of the whole graph.
  [[nodiscard]] Minor minor() const { return minor_.within(way_to_largest_); }

 private:
  /// The others are contracted from this one, so that none costs a pass over the whole graph.
  Graph largest_;
  Minor way_to_largest_;
  Graph graph_;
  Minor minor_;
};

}  // namespace freki
