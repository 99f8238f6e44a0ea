#pragma once

#include <cstddef>
#include <optional>

#include "freki/graph.hpp"

namespace freki::helicopter {

/// The treewidth and one of a graph of up to 12 vertices, with no allocation. For a census.
std::optional<std::size_t> number_at_a_glance(const Graph& graph);

}  // namespace freki::helicopter
