#pragma once

#include "engines/contraction/network.hpp"
#include "runtime/work.hpp"

namespace freki::contraction {

/// The first steps of a tree: those that make a tensor no larger than one of their operands.
Tree absorb(const Network& network, WorkCounter& counter);

}  // namespace freki::contraction
