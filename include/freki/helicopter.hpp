// The helicopter game, or "Ratatöskr".
//
// Each round one pursuer lifts off and announces a vertex. The evader, in plain sight, runs along
// any path that avoids the sitting pursuers, and the flyer lands. The evader is caught when the
// announced vertex was the only one it could be on. Loops are ignored.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "freki/graph.hpp"
#include "freki/options.hpp"
#include "freki/outcome.hpp"
#include "freki/vertex.hpp"

namespace freki::helicopter {

struct Rules {
  /// The pursuers' distinct perches. The rest of the team starts off the graph.
  std::vector<Vertex> start{};
  /// Where the evader may start. Empty means on any free vertex.
  std::vector<Vertex> evader{};
};

struct Flight {
  /// The index of the earlier flight that this one may follow. Empty for an opening flight.
  std::optional<std::uint32_t> after{};
  /// The perch that the flyer leaves. Empty for a pursuer that is still off the graph.
  std::optional<Vertex> from{};
  Vertex to = 0;
  /// The evader's positions that this flight covers. Empty means `to` and all that its followers
  /// cover.
  std::vector<Vertex> when{};
};

/// A decision tree. Each round the pursuers play the first flight that may follow the last one and
/// covers the vertex where the evader is.
using Strategy = std::vector<Flight>;

struct Result : Outcome {
  /// Empty unless `rounds` is set.
  Strategy strategy;
  /// With a proof, unless `strategy` is already for them: how `bounds.upper` pursuers win.
  std::optional<Strategy> upper_strategy{};
};

/// Finds the fewest pursuers and a strategy or, given a team, whether it wins and its fastest
/// strategy. From an empty board the fewest pursuers are tw(G) + 1, a team as large as
/// the graph takes as many flights as the treedepth, and the landings, last first, are an
/// elimination order that shows it. Two pursuers on a forest take linear time. In general the time
/// is exponential, so see Options for the limits.
/// Throws InputError for a directed graph, and for rules that don't fit the graph or the team.
Result solve(const Graph& graph, const Rules& rules = {}, const Options& options = {});

/// One round of an escape.
struct Run {
  /// The index of the flight that is in the air.
  std::uint32_t flight = 0;
  /// The evader's path meanwhile, with both ends: one vertex when it stays.
  std::vector<Vertex> path;
};

struct Verdict : Check {
  /// Against a legal strategy that loses: where the evader starts, and how it runs until no flight
  /// covers it.
  Vertex escape_start = 0;
  std::vector<Run> escape;
};

/// Replays a strategy against every evader, in time about linear in its size and the graph's. Each
/// flight that gives ground back to the evader adds one more pass over what follows it.
/// Throws InputError for a directed graph, an unknown vertex or flight, and rules that don't fit.
Verdict verify(const Graph& graph, const Rules& rules, std::size_t pursuers,
               const Strategy& strategy);

/// Checks a proof, within the limits of `options`. Throws InputError as verify() does for the graph
/// and the rules, and never for the proof.
Proven verify_proof(const Graph& graph, const Rules& rules, std::size_t pursuers,
                    const Proof& proof, const Options& options = {});

}  // namespace freki::helicopter
