#include "support/plain_search.hpp"

#include <algorithm>
#include <bit>
#include <set>
#include <utility>
#include <vector>

namespace freki::test {
namespace {

std::uint32_t with_neighbours(const Graph& graph, std::uint32_t set) {
  std::uint32_t grown = set;
  for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
    if (((set >> vertex) & 1U) == 0) continue;
    for (const Vertex next : graph.neighbours(vertex)) grown |= 1U << next;
  }
  return grown;
}

}  // namespace

std::uint32_t plain_flight(const Graph& graph, std::uint32_t region, std::uint32_t sitting,
                           Vertex to) {
  while (std::exchange(region, with_neighbours(graph, region) & ~sitting) != region) {
  }
  return region & ~(1U << to);
}

std::optional<std::size_t> plain_landings(const Graph& graph, std::size_t team) {
  const Vertex count = graph.vertex_count();
  // The perches and the region. A second pursuer on a perch is as good as one off the graph.
  using Position = std::pair<std::uint32_t, std::uint32_t>;
  std::vector<Position> latest{{0, (1U << count) - 1}};
  std::set<Position> seen;
  for (std::size_t rounds = 0; !latest.empty(); ++rounds) {
    for (const auto& [perches, region] : std::exchange(latest, {})) {
      if (region == 0) return rounds;
      for (Vertex from = 0; from <= count; ++from) {
        const std::uint32_t sitting = perches & ~(1U << from);
        if (std::cmp_greater_equal(std::popcount(sitting), team) ||
            (sitting == perches && from < count))
          continue;
        for (Vertex to = 0; to < count; ++to) {
          const Position next(sitting | (1U << to), plain_flight(graph, region, sitting, to));
          if (seen.insert(next).second) latest.push_back(next);
        }
      }
    }
  }
  return std::nullopt;
}

std::size_t plain_search_number(const Graph& graph) {
  std::vector<int> widest(std::size_t{1} << graph.vertex_count(), -1);
  for (std::uint32_t set = 1; set < widest.size(); ++set) {
    int least = 32;
    for (std::uint32_t rest = set; rest != 0; rest &= rest - 1) {
      least = std::min(least, widest[set - (rest & -rest)]);
    }
    widest[set] = std::max(least, std::popcount(with_neighbours(graph, set) - set));
  }
  return static_cast<unsigned>(widest.back() + 1);
}

}  // namespace freki::test
