#pragma once

#include "freki/graph.hpp"
#include "freki/helicopter.hpp"
#include "graph/spanning_forest.hpp"

namespace freki::helicopter {

/// The fewest flights for two pursuers on a forest, in linear time. The rules have been checked.
Result chase_in_forest(const Graph& graph, const SpanningForest& forest, const Rules& rules,
                       bool with_strategy);

}  // namespace freki::helicopter
