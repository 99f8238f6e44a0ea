// A border that is a clique splits the graph into two sides that can be ordered apart. A good
// order has most clique separators among its borders.
#pragma once

#include "engines/costs/problem.hpp"
#include "runtime/work.hpp"

namespace freki::costs {

/// Whether each of `some` is next to each of `others` but itself.
bool is_clique(const Graph& graph, std::span<const Vertex> some, std::span<const Vertex> others);

/// The tops of the parts into which the borders that are cliques cut the forest.
std::vector<Vertex> cut_at_cliques(const Graph& graph, const EliminationForest& forest,
                                   WorkCounter& counter);

/// The part that holds a vertex, as a connected problem of its own whose last vertices are its
/// border. The others keep the order of their numbers. The whole has no stand-ins.
class Focus {
 public:
  Focus(const Problem& whole, const Candidate& candidate, Vertex vertex, WorkCounter& counter);

  /// The candidate's order, with this order for the part.
  [[nodiscard]] Order in_whole(const Order& inner) const;

  std::optional<Problem> problem;
  /// The candidate's order of the part.
  Order order;

 private:
  std::vector<Vertex> original_;
  Order before_;
  Order after_;
};

}  // namespace freki::costs
