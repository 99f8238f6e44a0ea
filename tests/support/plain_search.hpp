#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "freki/search.hpp"

namespace freki::test {

/// The fewest landings by the literal rules, with ground given back. Empty when the evader escapes.
std::optional<std::size_t> plain_landings(const Graph& graph, std::size_t team);

/// The vertex separation and one, over all subsets. For graphs too large for the literal game.
std::size_t plain_search_number(const Graph& graph);

/// Where the evader may be after a flight, given where the others sit. Sets are bit masks.
std::uint32_t plain_flight(const Graph& graph, std::uint32_t region, std::uint32_t sitting,
                           Vertex to);

}  // namespace freki::test
