#pragma once

#include <cstddef>

#include "graph/elimination.hpp"
#include "runtime/control.hpp"

namespace freki::helicopter {

/// Makes an order as shallow as it can be without a bag larger than the team, and raises
/// `least_flights` to its depth. The graph's last vertices are perches, which are not in the order.
/// No component of the rest need be shallower than `least_flights` is at the call. Whenever a limit
/// ends it, the order and the bound hold.
void shorten(const Graph& graph, std::size_t team, Order& order, std::size_t& least_flights,
             Control& control);

}  // namespace freki::helicopter
