// Cops within distance r of every vertex. Those with r = 1 win in one round, and a team that can't
// get within r needs more than r rounds: the robber just sits far away.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "freki/graph.hpp"
#include "runtime/effort.hpp"

namespace freki::cops {

/// A dominating set, in near-linear time.
std::vector<Vertex> dominate_greedily(const Graph& graph);

/// At most `team` vertices within `radius` of all, or none when there are no such.
std::optional<std::vector<Vertex>> find_cover(const Graph& graph, std::size_t team,
                                              std::size_t radius, Effort& effort);

}  // namespace freki::cops
