#pragma once

#include <cstddef>
#include <optional>

#include "freki/hunters.hpp"

namespace freki::hunters {

/// The fewest hunters on a graph of up to 12 vertices, with no allocation. For a census.
std::optional<std::size_t> number_at_a_glance(const Graph& graph, const Rules& rules);

}  // namespace freki::hunters
