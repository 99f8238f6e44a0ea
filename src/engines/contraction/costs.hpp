// What a tree costs, in near-linear time and linear memory however large its tensors are.
#pragma once

#include "engines/contraction/network.hpp"

namespace freki::contraction {

/// By step, the indices that change there. The indices of a step are those of both operands, less
/// one copy of `shared`. The tensor that it makes has those, less `summed`.
struct Meetings {
  Meetings(const Network& network, const Tree& tree);

  VertexLists shared;
  VertexLists summed;
};

/// All are weights.
struct Costs {
  /// With `sliced`, each step and each size is that of one slice, and `flops` counts all slices.
  Costs(const Network& network, const Tree& tree, std::span<const Index> sliced = {});

  /// By step: its flops, and the size of the tensor that it makes.
  std::vector<double> step_flops;
  std::vector<double> step_sizes;
  double flops = 0;
  double size = 0;
};

}  // namespace freki::contraction
