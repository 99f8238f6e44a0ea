// Checks on a caller's arguments. Each throws InputError.
#pragma once

#include "freki/graph.hpp"

namespace freki {

struct Hypergraph;

void require_within_limits(std::uint64_t vertices, std::uint64_t edges);
void require_vertices(const Graph& graph, std::span<const Vertex> vertices);
void require_undirected(const Graph& graph);
void require_sound(const Hypergraph& hypergraph);
void require_later_step(std::size_t step, std::size_t next, std::size_t count);

}  // namespace freki
