// The methods that are one call each, with the rules that they are proven for. Each has its own
// file.
#pragma once

#include "engines/lower_bound.hpp"
#include "rules/hunters/rules.hpp"
#include "runtime/work.hpp"

namespace freki::hunters {

inline constexpr ProvenFor small_proven_for{"arcs", "may_stay", "evader"};

/// The fewest hunters on a graph of up to 12 vertices, with no allocation. For a census.
std::optional<std::size_t> solve_small(const Graph& graph, const Rules& rules);

/// A winning plan for a strongly connected graph of jumps, in about linear time. It uses at least
/// `least_team` hunters if they help, and as few more as it can. It may end with idle rounds.
Plan sweep(const Graph& jumps, std::size_t least_team, Control& control);

/// A sweep along the landings of a node search on the graph without directions. It takes no more
/// hunters than the search takes pursuers, unless the plan would be too long to hold.
Plan sweep_along(const Graph& jumps, std::span<const Vertex> landings, std::size_t least_team,
                 Control& control);

/// Landings for sweep_along(), with which the team wins on a tree without loops. Where it finds
/// none, the team may still win.
std::optional<std::vector<Vertex>> order_tree(const Graph& tree, std::size_t team,
                                              WorkBudget& budget);

/// Cuts off a winning plan's rounds after the last rabbit is hit. A sweep takes linear time.
Plan without_idle_end(const Graph& jumps, std::span<const Vertex> starts, const Plan& plan);

/// Rabbits that each go to and fro on their own edge, or sit on their own loop, need a shot each.
struct SeparateRabbits {
  [[nodiscard]] std::size_t least_rounds(std::size_t team) const {
    return (count + team - 1) / team;
  }

  /// The edges and loops, with a rabbit on each vertex.
  VertexLists cycles;
  std::size_t count = 0;
};

SeparateRabbits separate_rabbits(const Graph& jumps);

/// Shortens a winning plan until it is proven the fastest for the team. `least_rounds` holds the
/// lower bound, and `plan` the best so far, also when a limit ends it. No starts mean anywhere.
void minimize_rounds(const Graph& jumps, std::span<const Vertex> starts, std::size_t team,
                     Plan& plan, std::size_t& least_rounds, Control& control);

}  // namespace freki::hunters
