#pragma once

#include "freki/cops.hpp"

namespace freki {

/// Throws InputError unless the rules combine, and fit the graph and the team.
void require_playable(const Graph& graph, const cops::Rules& rules,
                      std::optional<std::size_t> team);

}  // namespace freki
