// The variants of the game, whose tables fold no corner away.
#pragma once

#include "engines/cops/table.hpp"
#include "engines/generic/territory_game.hpp"

namespace freki::cops {

/// The search over territories, which is for a robber that is not always seen.
inline constexpr ProvenFor sight_proven_for{"arcs",   "lazy",   "speed", "radius", "surround",
                                            "attack", "active", "sight", "start",  "evader"};

/// The rules are some that the table or that search is proven for.
Result solve_variant(const Graph& graph, const Rules& rules, const Options& options);

/// The table's fastest win.
generic::Plan plan_by_table(const Table& table, const Table::Win& win, Control& control);

/// The graph has no loop, and the team has a cop. Throws LimitReached when they are too large.
std::unique_ptr<generic::TerritoryGame> game_with_sight(const Graph& graph, const Rules& rules,
                                                        std::size_t team, Control& control);

/// The observation, by its index, in which the robber lasts longest against the fastest cops.
std::size_t choose_observation(const Graph& graph, const Rules& rules,
                               std::span<const Observation> observations, Control& control);

}  // namespace freki::cops
