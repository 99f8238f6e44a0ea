#include "graph/checks.hpp"

#include <fmt/format.h>

#include "freki/error.hpp"
#include "graph/text.hpp"

namespace freki {

void require_within_limits(std::uint64_t vertices, std::uint64_t edges) {
  if (vertices > max_vertices) {
    throw InputError(fmt::format("too many vertices: the limit is {}", max_vertices));
  }
  if (edges > max_edges)
    throw InputError(fmt::format("too many edges: the limit is {}", max_edges));
}

void require_vertices(const Graph& graph, std::span<const Vertex> vertices) {
  for (const Vertex vertex : vertices) {
    if (vertex >= graph.vertex_count()) {
      throw InputError(fmt::format("there is no vertex {} in a graph of {}", vertex,
                                   counted(graph.vertex_count(), "vertex", "vertices")));
    }
  }
}

void require_undirected(const Graph& graph) {
  if (graph.directed()) {
    throw InputError(fmt::format("this game takes no directed graph; {} drops the directions",
                                 option("undirected")));
  }
}

void require_later_step(std::size_t step, std::size_t next, std::size_t count) {
  if (next <= step || next >= count) {
    throw InputError(
        fmt::format("step {} must lead to a later one of the {}; they count from 0", step, count));
  }
}

}  // namespace freki
