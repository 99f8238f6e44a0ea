#pragma once

#include "engines/contraction/counts.hpp"
#include "runtime/work.hpp"

namespace freki::contraction {

/// Whether optimal_tree() takes the network.
bool is_within_exact_reach(const Network& network);

/// The tree of fewest flops among those that make no tensor above `max_size` or, if there are none,
/// among those of least size. `enough` is the weight of the flops of such a tree, or infinite.
Tree optimal_tree(const Network& network, const std::optional<Count>& max_size, double enough,
                  WorkCounter& counter);

}  // namespace freki::contraction
