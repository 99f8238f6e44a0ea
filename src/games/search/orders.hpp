// An order of landings is a whole strategy: a pursuer stays until it has no neighbour left to
// guard against. Giving ground never helps (LaPaugh; Kirousis and Papadimitriou).
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "freki/search.hpp"
#include "runtime/control.hpp"

namespace freki::search {

std::size_t team_of_order(const Graph& graph, std::span<const Vertex> order);

/// New pursuers come in only when none on the graph is free.
Strategy landings_of_order(const Graph& graph, std::span<const Vertex> order);

/// From `start`, always frees the pursuer that takes the fewest landings to free. The graph is
/// connected and has no loop. Takes near-linear time.
std::vector<Vertex> order_greedily(const Graph& graph, Vertex start);

}  // namespace freki::search
