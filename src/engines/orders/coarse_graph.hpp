#pragma once

#include "engines/orders/piece.hpp"

namespace freki::orders {

/// A graph whose vertices are clusters of another's. It has no loop.
class CoarseGraph {
 public:
  struct Arc {
    Vertex to = 0;
    /// The edges that it stands for.
    Vertex edges = 1;
  };

  struct Cluster {
    Vertex size = 0;
    /// What counts for balance.
    Vertex weight = 0;
  };

  /// Each vertex is a cluster of its own.
  CoarseGraph(const Graph& graph, std::span<const Vertex> weights);

  /// Each vertex of the finer graph joins the neighbour to which it is tied most closely.
  CoarseGraph(const CoarseGraph& finer, Vertex largest_size, Random& random, WorkCounter& counter);

  [[nodiscard]] Vertex vertex_count() const { return static_cast<Vertex>(clusters.size()); }
  [[nodiscard]] std::span<const Arc> arcs(Vertex vertex) const {
    return std::span(arcs_).subspan(starts_[vertex], starts_[vertex + 1] - starts_[vertex]);
  }

  std::vector<Cluster> clusters;
  /// By vertex of the finer graph.
  std::vector<Vertex> cluster_of;

 private:
  void choose_clusters(const CoarseGraph& finer, Vertex largest_size, Random& random,
                       WorkCounter& counter);

  std::vector<std::uint32_t> starts_{0};
  std::vector<Arc> arcs_;
};

}  // namespace freki::orders
