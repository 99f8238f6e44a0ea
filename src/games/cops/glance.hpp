#pragma once

#include <cstddef>
#include <optional>

#include "freki/graph.hpp"

namespace freki::cops {

/// The cop number, lazy or not, of most small graphs, with no allocation: 1 when the
/// corners fold to one vertex, and 2 when two vertices dominate what is left. For a census.
std::optional<std::size_t> number_at_a_glance(const Graph& graph);

}  // namespace freki::cops
