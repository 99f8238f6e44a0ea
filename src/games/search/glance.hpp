#pragma once

#include <cstddef>
#include <optional>

#include "freki/graph.hpp"

namespace freki::search {

/// The fewest pursuers on a graph of up to 12 vertices, with no allocation. For a census.
std::optional<std::size_t> number_at_a_glance(const Graph& graph);

}  // namespace freki::search
