#include "arguments/helicopter.hpp"

#include <fmt/format.h>

#include "freki/error.hpp"
#include "graph/checks.hpp"
#include "graph/text.hpp"

namespace freki {

void require_perches(const Graph& graph, std::span<const Vertex> perches,
                     std::span<const Vertex> evader, std::size_t team) {
  require_vertices(graph, perches);
  require_vertices(graph, evader);
  std::vector<Vertex> sorted(perches.begin(), perches.end());
  std::ranges::sort(sorted);
  if (const auto twice = std::ranges::adjacent_find(sorted); twice != sorted.end()) {
    throw InputError(fmt::format("two pursuers start on vertex {}", quote(graph.labels()[*twice])));
  }
  if (perches.size() > team) {
    throw InputError(
        fmt::format("{} for a team of {}", counted(perches.size(), "perch", "perches"), team));
  }
  for (const Vertex vertex : evader) {
    if (std::ranges::binary_search(sorted, vertex)) {
      throw InputError(fmt::format("the evader and a pursuer both start on vertex {}",
                                   quote(graph.labels()[vertex])));
    }
  }
}

}  // namespace freki
