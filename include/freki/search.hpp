// Node search: the helicopter game with an unseen evader.
//
// Each round one pursuer lifts off and announces a vertex. The evader runs along any path that
// avoids the sitting pursuers, and the flyer lands. The pursuers never see it. Loops are ignored.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "freki/graph.hpp"
#include "freki/options.hpp"
#include "freki/outcome.hpp"
#include "freki/vertex.hpp"

namespace freki::search {

struct Rules {
  /// Edge search. The evader hides on the edges. A move places a pursuer, lifts one, or slides one
  /// along an edge, which clears it. Only the team is minimised.
  bool edges = false;
  /// Mixed search: edge search in which an edge with a pursuer on each end is clear too.
  bool mixed = false;
};

struct Landing {
  /// The perch that the flyer leaves. Empty means a spare pursuer: one that is still off the graph
  /// or, when none is, the one on the first vertex that it can leave without giving ground.
  /// In edge search and mixed search the pursuer slides from there, and without it is placed.
  std::optional<Vertex> from{};
  Vertex to = 0;
  /// In edge search and mixed search: the move lifts a pursuer from `to`.
  bool is_lift = false;

  bool operator==(const Landing&) const = default;
};

using Strategy = std::vector<Landing>;

struct Result : Outcome {
  /// Empty unless `rounds` is set. In node search it lands on each vertex once.
  Strategy strategy;
  /// With a proof, unless `strategy` is already for them: how `bounds.upper` pursuers win.
  std::optional<Strategy> upper_strategy{};
};

/// Finds the fewest pursuers, which are pw(G) + 1, or whether a given team wins. The
/// perches after each landing are the bags of a path decomposition. A forest takes near-linear
/// time. In general the time is exponential, so see Options for the limits.
/// Throws InputError for a directed graph.
Result solve(const Graph& graph, const Rules& rules = {}, const Options& options = {});

struct Verdict : Check {
  /// Against a legal strategy that loses: where the evader starts, and its path during each flight,
  /// with both ends. In edge search and mixed search the one path is an edge that isn't clear.
  Vertex escape_start = 0;
  VertexLists escape;
};

/// Replays a strategy against every evader, in near-linear time. Ground that is given back costs
/// its degrees again. Throws InputError for a directed graph and for an unknown vertex.
Verdict verify(const Graph& graph, const Rules& rules, std::size_t pursuers,
               const Strategy& strategy);

/// Checks a proof, within the limits of `options`. Throws InputError as verify() does for the graph
/// and the rules, and never for the proof.
Proven verify_proof(const Graph& graph, const Rules& rules, std::size_t pursuers,
                    const Proof& proof, const Options& options = {});

}  // namespace freki::search
