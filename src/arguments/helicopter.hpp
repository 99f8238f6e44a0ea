#pragma once

#include "freki/graph.hpp"

namespace freki {

/// Throws InputError unless the perches are distinct, no more than the team, and not where the
/// evader may start.
void require_perches(const Graph& graph, std::span<const Vertex> perches,
                     std::span<const Vertex> evader, std::size_t team);

}  // namespace freki
