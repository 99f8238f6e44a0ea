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

void require_playable(const Graph& graph, const cops::Rules& rules,
                      std::optional<std::size_t> team) {
  require_vertices(graph, rules.start);
  require_vertices(graph, rules.evader);
  if (rules.speed == 0) throw InputError(option("speed") + " takes 1 or more, or inf");
  if (!rules.start.empty() && team.value_or(rules.start.size()) != rules.start.size()) {
    throw InputError(fmt::format("{} places {}, so the team can't be {}", option("start"),
                                 counted(rules.start.size(), "cop"), *team));
  }
  const auto refuse = [](bool holds, const char* one, const char* other, const char* cause) {
    if (holds)
      throw InputError(
          fmt::format("{} and {} don't combine: {}", option(one), option(other), cause));
  };
  refuse(rules.lazy && rules.zombies, "lazy", "zombies", "every zombie must step");
  refuse(rules.lazy && rules.active, "lazy", "active", "every active cop must step");
  refuse(rules.surround && rules.radius > 0, "radius", "surround", "each says what capture is");
  refuse(rules.surround && rules.attack, "surround", "attack",
         "a robber that is to be surrounded never steps onto a cop");
  refuse(rules.zombies && rules.sight != infinite, "zombies", "sight",
         "a zombie must know where the robber is");
}

}  // namespace freki
