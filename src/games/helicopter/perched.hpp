#pragma once

#include "freki/helicopter.hpp"
#include "runtime/control.hpp"

namespace freki::helicopter {

/// Solves the game for pursuers of whom some start on perches. The rules have been checked.
Result chase_from_perches(const Graph& graph, const Rules& rules, std::optional<std::size_t> team,
                          Control& control);

}  // namespace freki::helicopter
