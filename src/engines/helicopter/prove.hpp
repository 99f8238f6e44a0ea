#pragma once

#include "engines/lower_bound.hpp"
#include "engines/proving.hpp"
#include "rules/helicopter/rules.hpp"
#include "runtime/work.hpp"

namespace freki::helicopter {

/// Where the search has found its lower bounds.
struct Evidence {
  LowerBound team;
  /// Empty unless the bound on the flights is that of a minor.
  Minor flights;
};

/// Adds the proof of a result's bounds.
void prove(const Graph& graph, const Rules& rules, const Evidence& evidence, Result& result,
           Control& control);

/// What is to be refuted from an empty board: that a team wins or, with `flights`, wins in so many.
struct Goal {
  Vertex team = 0;
  std::optional<Vertex> flights{};
};

/// The certificate "blocks" or "depths" for a connected graph, which the goal is false on. It has
/// no minor.
Certificate list_won_blocks(const Graph& graph, Goal goal, WorkBudget& budget);

/// The certificate of list_won_blocks(), on as small a minor as pays within the given one.
Certificate refute_on_minor(const Graph& graph, VertexLists minor, Goal goal, Control& control);

}  // namespace freki::helicopter
