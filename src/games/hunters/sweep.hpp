#pragma once

#include <cstddef>

#include "freki/graph.hpp"
#include "freki/hunters.hpp"
#include "runtime/control.hpp"

namespace freki::hunters {

/// A winning plan for a strongly connected graph of jumps, in about linear time. It uses at least
/// `least_team` hunters if they help, and as few more as it can. It may end with idle rounds.
Plan sweep(const Graph& jumps, std::size_t least_team, Control& control);

}  // namespace freki::hunters
