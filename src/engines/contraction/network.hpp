// A tensor network, and the trees that contract it. The heuristics work with base-2 logarithms,
// called weights, so that no product overflows. Only counts.hpp and subsets.hpp are exact.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "graph/structure.hpp"

namespace freki::contraction {

using Index = Vertex;
using Sizes = std::vector<std::uint64_t>;

/// Weights that differ by less than this are taken as equal. It is far above their rounding errors.
inline constexpr double tolerance = 1e-9;

/// List k has the second members of the pairs whose first is k, in the order given.
VertexLists group_by_first(std::size_t count, const std::vector<std::pair<Vertex, Vertex>>& pairs);

struct Network {
  [[nodiscard]] Vertex tensor_count() const { return static_cast<Vertex>(terms.size() - 1); }
  [[nodiscard]] Index index_count() const { return static_cast<Index>(weights.size()); }
  [[nodiscard]] std::span<const Index> output() const { return terms[tensor_count()]; }
  [[nodiscard]] double weight_of(std::span<const Index> indices) const;

  /// By index, the terms that hold it, in rising order.
  [[nodiscard]] VertexLists holders() const;

  /// The indices on all terms together, and the terms. A pass over the network takes this long.
  [[nodiscard]] std::size_t length() const;

  void add_index(std::uint64_t size) {
    sizes.push_back(size);
    weights.push_back(std::log2(static_cast<double>(size)));
  }

  /// The indices of each tensor, and last those of the output. No term repeats an index.
  VertexLists terms;
  /// By index, its size and the logarithm of that.
  Sizes sizes;
  std::vector<double> weights;
};

/// The two operands of each step. The network's n tensors are the nodes 0 to n - 1, and step k
/// makes the node n + k from earlier nodes.
using Step = std::array<Vertex, 2>;
using Tree = std::vector<Step>;

/// The leaves of a tree from left to right. Each node has a run of them below it.
struct LeafOrder {
  explicit LeafOrder(const Tree& tree);

  /// By node: where its run starts, and how long the run is.
  std::vector<Vertex> first;
  std::vector<Vertex> count;
};

/// By node. The root has no_vertex.
std::vector<Vertex> parents_of(const Tree& tree);

/// Puts steps in an order that makes each operand before its use, and numbers them anew. Steps that
/// are not below the root are left out.
Tree sorted_tree(Vertex tensor_count, const Tree& steps, Vertex root);

/// log2(2^one + 2^other).
inline double add_weights(double one, double other) {
  const double larger = std::max(one, other);
  return larger + std::log2(1 + std::exp2(std::min(one, other) - larger));
}

}  // namespace freki::contraction
