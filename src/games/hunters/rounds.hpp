#pragma once

#include <span>

#include "freki/graph.hpp"
#include "freki/hunters.hpp"
#include "runtime/control.hpp"

namespace freki::hunters {

/// Shortens a winning plan until it is proven the fastest for the team. `least_rounds` holds the
/// lower bound, and `plan` the best so far, also when a limit ends it. No starts mean anywhere.
void shorten(const Graph& jumps, std::span<const Vertex> starts, std::size_t team, Plan& plan,
             std::size_t& least_rounds, Control& control);

}  // namespace freki::hunters
