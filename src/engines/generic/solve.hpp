// Solves any rules, and is what a game falls back on where no fast method is proven.
#pragma once

#include "freki/options.hpp"
#include "rules/arena.hpp"

namespace freki::generic {

class Analysis;

/// Fills in the outcome, whose rounds are the fewest, and calls take(the analysis, whether it is a
/// win) for the team that the outcome is about. It assumes only that one more pursuer never hurts.
void solve(const Arena& arena, const Options& options, Outcome& outcome,
           const std::function<void(Analysis&, bool)>& take);

/// Fills in the outcome, and returns the pursuers' strategy. That is empty where there is none.
Turns solve(const Arena& arena, const Options& options, Outcome& outcome);

template <class Result, class GameRulebook>
Result solve(const GameRulebook& rulebook, const Options& options) {
  Result result;
  const Turns turns = solve(rulebook, options, result);
  if (!turns.empty()) result.strategy = rulebook.strategy_of(turns);
  return result;
}

}  // namespace freki::generic
