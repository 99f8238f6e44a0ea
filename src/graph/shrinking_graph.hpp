#pragma once

#include <algorithm>
#include <boost/unordered/unordered_flat_set.hpp>

#include "graph/structure.hpp"
#include "runtime/work.hpp"

namespace freki {

/// A sparse graph that loses vertices and gains edges, each in constant expected time.
class ShrinkingGraph {
 public:
  ShrinkingGraph(const Graph& graph, WorkCounter& counter);

  [[nodiscard]] Vertex vertex_count() const { return static_cast<Vertex>(degrees_.size()); }
  [[nodiscard]] bool has(Vertex vertex) const { return degrees_[vertex] != no_vertex; }
  [[nodiscard]] Vertex degree(Vertex vertex) const { return degrees_[vertex]; }
  [[nodiscard]] bool has_edge(Vertex one, Vertex other) const;

  /// It lasts until an edge is added at this vertex.
  std::span<const Vertex> neighbours(Vertex vertex);

  /// Removes the vertex, and joins all its neighbours to one another. Returns them.
  std::vector<Vertex> eliminate(Vertex vertex);

  /// Removes the vertex, and joins all its neighbours to one of them. Returns them.
  std::vector<Vertex> contract(Vertex vertex, Vertex into);

  Subgraph remainder();

  /// A quick method may take some tens of milliseconds, and a hundred steps for each vertex and
  /// edge.
  [[nodiscard]] bool has_work_left(const WorkBudget& budget) const {
    return budget.spent() < 5'000'000 + (100 * std::int64_t(vertex_count() + graph_.edge_count()));
  }

 private:
  static std::uint64_t key(Vertex one, Vertex other) {
    return (std::uint64_t{std::min(one, other)} << 32U) | std::max(one, other);
  }

  void join(Vertex one, Vertex other);
  std::vector<Vertex> remove(Vertex vertex);

  const Graph& graph_;
  WorkCounter& counter_;
  /// Removed neighbours linger until the list is next read.
  std::vector<std::vector<Vertex>> lists_;
  std::vector<Vertex> degrees_;
  boost::unordered_flat_set<std::uint64_t> added_edges_;
};

}  // namespace freki
