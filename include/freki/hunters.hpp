// Hunters and rabbit, or "Jumping monkey".
//
// Each round, k hunters shoot any k vertices. A rabbit that was not hit then jumps to a neighbour,
// or stays if it has none. The hunters never see it. Loops and arcs count as jumps.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "freki/graph.hpp"
#include "freki/options.hpp"
#include "freki/outcome.hpp"
#include "freki/vertex.hpp"

namespace freki::hunters {

struct Rules {
  /// The rabbit may stay where it is in any round.
  bool may_stay = false;
  /// Where the rabbit may start. Empty means anywhere.
  std::vector<Vertex> evader{};
};

/// The volleys, one a round.
using Plan = VertexLists;

/// A subgraph on which the rabbit outlasts one hunter.
struct Obstacle {
  enum class Kind : std::uint8_t { cycle, spider };

  Kind kind = Kind::cycle;
  /// A cycle's vertices in order, or a spider's body and then its three legs of three, outwards.
  std::vector<Vertex> vertices;
};

struct Result : Outcome {
  /// Empty unless `rounds` is set.
  Plan strategy;
  /// Why one hunter loses, when that was the question and such a subgraph is the reason.
  std::optional<Obstacle> obstacle;
  /// With a proof, unless `strategy` is already for them: how `bounds.upper` pursuers win.
  std::optional<Plan> upper_strategy{};
};

/// Finds the fewest hunters and a plan or, given a team, whether it wins and its fastest plan.
/// One hunter on a tree takes linear time and gets the lexicographically smallest of the shortest
/// plans. In general the time is exponential, so see Options for the limits.
/// Throws InputError for a vertex that the graph doesn't have.
Result solve(const Graph& graph, const Rules& rules = {}, const Options& options = {});

struct Verdict : Check {
  /// Against a legal plan that loses: where a surviving rabbit is at each volley. Against a plan
  /// with no volley, where it starts.
  std::vector<Vertex> escape;
};

/// Replays a plan against every rabbit. A round costs the degrees of the vertices whose state
/// differs from two rounds before, so a sweep of any length takes linear time.
/// Throws InputError for a vertex that the graph doesn't have.
Verdict verify(const Graph& graph, const Rules& rules, std::size_t pursuers, const Plan& plan);

/// Whether the graph is undirected and has this cycle or spider as a subgraph.
/// Throws InputError for a vertex that the graph doesn't have.
bool is_obstacle(const Graph& graph, const Obstacle& obstacle);

/// Checks a proof, within the limits of `options`. Throws InputError as verify() does for the graph
/// and the rules, and never for the proof.
Proven verify_proof(const Graph& graph, const Rules& rules, std::size_t pursuers,
                    const Proof& proof, const Options& options = {});

}  // namespace freki::hunters
