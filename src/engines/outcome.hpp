// How engines fill in an Outcome, so that its fields agree with one another.
#pragma once

#include "engines/lower_bound.hpp"

namespace freki {

inline constexpr std::string_view by_full_search = "a full search";

inline void set_bounds(Outcome& outcome, const LowerBound& lower, std::size_t upper) {
  outcome.bounds = {lower.team, upper};
  outcome.lower_bound_proof = lower.in_words();
  if (lower.team == upper) outcome.number = upper;
}

/// The team has a strategy of `rounds`, and is proven to need `least_rounds`.
inline void set_win(Outcome& outcome, std::size_t team, std::size_t least_rounds,
                    std::size_t rounds) {
  outcome.pursuers = team;
  outcome.capture = true;
  outcome.rounds = rounds;
  outcome.least_rounds = least_rounds;
  outcome.fastest = least_rounds == rounds;
}

/// A proven loss answers the question in full, whatever limit came after.
inline void set_loss(Outcome& outcome) {
  outcome.capture = false;
  outcome.complete = true;
  outcome.limit.reset();
}

/// Names the team that is asked about or else the smallest known to win, and says what the bounds
/// say of it. True when it wins.
inline bool set_team(Outcome& outcome, std::optional<std::size_t> asked) {
  outcome.pursuers = asked.value_or(outcome.bounds.upper);
  if (outcome.pursuers < outcome.bounds.lower) set_loss(outcome);
  if (outcome.pursuers < outcome.bounds.upper) return false;
  outcome.capture = true;
  return true;
}

/// All that there is to say when only the number was found.
template <class Result>
Result result_of_number(std::size_t number, std::optional<std::size_t> asked) {
  Result result;
  result.number = number;
  result.bounds = {number, number};
  result.lower_bound_proof = by_full_search;
  set_team(result, asked);
  return result;
}

}  // namespace freki
