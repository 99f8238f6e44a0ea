// Hunters and rabbit by the letter of the rules, on at most 64 vertices.
#pragma once

#include <optional>

#include "freki/hunters.hpp"

namespace freki::test {

/// A shortest plan, by breadth-first search over every volley. For one hunter it is the
/// lexicographically smallest.
std::optional<hunters::Plan> plain_plan(const Graph& graph, const hunters::Rules& rules,
                                        std::size_t hunters);

/// The round in which the last rabbit is hit.
std::optional<std::size_t> plain_rounds(const Graph& graph, const hunters::Rules& rules,
                                        const hunters::Plan& plan);

}  // namespace freki::test
