#pragma once

#include "engines/contraction/candidate.hpp"
#include "engines/contraction/sliding_tree.hpp"
#include "runtime/work.hpp"

namespace freki::contraction {

struct Cooling {
  std::size_t sweeps = 0;
  /// At the start. Near 0.1 a tree keeps its shape, and near 3 it forgets most of it.
  double temperature = 0;
};

/// The best plan from the late part of one run, which may be worse than the start. The network has
/// three tensors or more. The memory is the product of the numbers of tensors and of indices.
Plan anneal(const Network& network, const Plan& start, const Target& target, Cooling cooling,
            RandomBits& random, WorkCounter& counter);

}  // namespace freki::contraction
