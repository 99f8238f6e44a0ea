// A hypergraph as the searches see it, and what an elimination order costs on it. The heuristics
// compare logarithms in floating point. Whatever is proven or reported is counted exactly.
#pragma once

#include <compare>

#include "freki/decomposition.hpp"
#include "graph/elimination.hpp"

namespace freki::costs {

struct Problem {
  /// Throws InputError for an unknown vertex and a size of 0.
  Problem(const Hypergraph& hypergraph, Minimize what, std::vector<Vertex> last_vertices);

  /// A subgraph of another problem's graph, without stand-ins.
  Problem(const Problem& whole, Subgraph subgraph);

  [[nodiscard]] bool has_stand_ins() const { return graph.vertex_count() > count; }

  /// The stand-ins are eliminated before the order's vertices.
  [[nodiscard]] EliminationForest forest_of(const Order& order) const;

  /// An order that ends with `last`, and whose bags lie within those of the given order. Where they
  /// are too large to list, the last vertices are only moved to the end.
  [[nodiscard]] Order ending_with_last(Order order) const;

  Minimize minimize;
  /// The number of vertices, without the stand-ins.
  Vertex count;
  /// Each hyperedge, and `last`, is a clique. Where that would take too many edges, a hyperedge has
  /// instead a stand-in from `count` on, whose elimination would make the clique.
  Graph graph;
  std::vector<Vertex> last;
  std::vector<std::uint64_t> sizes;
  /// By vertex: log2 of its size.
  std::vector<double> logs;
  bool has_equal_sizes = true;
  bool has_size_one = false;

 private:
  void note_sizes();
};

/// The costs of an order. `largest` and `total` are logarithms to the base 2.
struct Score {
  /// Lower is better. The total breaks ties.
  [[nodiscard]] std::pair<double, double> rank(Minimize minimize) const;

  Vertex largest_bag = 0;
  double largest = 0;
  double total = 0;
  /// The sum of the bags' numbers of vertices.
  std::size_t entries = 0;
};

/// An order with all that is measured of it in near-linear time.
struct Candidate {
  Candidate(const Problem& problem, Order its_order);

  /// The steps that measuring an order takes.
  static std::size_t work(const Problem& problem) {
    return (std::size_t{50} * problem.graph.vertex_count()) + (10 * problem.graph.edge_count());
  }

  Order order;
  EliminationForest forest;
  /// By vertex: log2 of the cost of its bag.
  std::vector<double> bag_logs;
  Score score;
};

/// The maximal bags, as one tree whose root holds the end of the order.
RootedTree tree_of(const Problem& problem, const Candidate& candidate);

}  // namespace freki::costs
