// How engines fill in an Outcome, so that its fields agree with one another.
#pragma once

#include <cstddef>
#include <string>
#include <utility>

#include "freki/outcome.hpp"

namespace freki {

inline void set_bounds(Outcome& outcome, Bounds bounds, std::string proof) {
  outcome.bounds = bounds;
  outcome.lower_bound_proof = std::move(proof);
  if (bounds.lower == bounds.upper) outcome.number = bounds.lower;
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

/// The team wins, and nobody asked how.
inline void set_bare_win(Outcome& outcome, std::size_t team) {
  outcome.pursuers = team;
  outcome.capture = true;
}

/// A proven loss answers the question in full, whatever limit came after.
inline void set_loss(Outcome& outcome) {
  outcome.capture = false;
  outcome.complete = true;
  outcome.limit.reset();
}

}  // namespace freki
