#pragma once

#include "engines/contraction/network.hpp"

namespace freki::contraction {

/// A tree in which one tensor takes in all others, in near-linear time. It starts from a smallest
/// tensor, and `choice` says which of them.
Tree grow_tree(const Network& network, std::size_t choice);

}  // namespace freki::contraction
