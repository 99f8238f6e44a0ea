// A connected set of a tree's steps is the contraction of a smaller network, whose tensors are the
// subtrees that hang below it. Any other tree for that network can take its place.
#pragma once

#include "engines/contraction/network.hpp"

namespace freki::contraction {

class Part {
 public:
  /// The chosen steps are connected, and there is at least one.
  Part(const Network& whole, Tree whole_tree, const std::vector<bool>& is_chosen);

  /// The whole tree with another in place of the chosen steps.
  [[nodiscard]] Tree put_back(const Tree& other) const;

  Network network;
  /// The chosen steps as they are.
  Tree tree;
  /// By index of the part, that of the whole.
  std::vector<Index> indices;

 private:
  void fill_network(const Network& whole, std::span<const Vertex> owners, Vertex output);

  Tree whole_tree_;
  /// By node of the part, that of the whole tree.
  std::vector<Vertex> nodes_;
};

/// So many connected steps around the first, where each next one is the dearest that is adjacent.
std::vector<bool> dear_steps_around(const Tree& tree, std::span<const double> step_flops,
                                    Vertex first, std::size_t count);

}  // namespace freki::contraction
