#include "engines/helicopter/dissection.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "runtime/work.hpp"

namespace freki::helicopter {
namespace {

/// The level of a search that is the smallest for what it cuts off, of those that leave no side
/// over four fifths.
std::span<const Vertex> choose_level(const BreadthFirstSearch& search,
                                     std::span<const Vertex> reached) {
  std::span<const Vertex> best = reached.first(1);
  double least_ratio = HUGE_VAL;
  for (std::size_t before = 0, end = 0; before < reached.size(); before = end) {
    while (end < reached.size() &&
           search.distance(reached[end]) == search.distance(reached[before]))
      ++end;
    const std::size_t after = reached.size() - end;
    const double ratio =
        static_cast<double>(end - before) / static_cast<double>(1 + std::min(before, after));
    if (5 * std::max(before, after) > 4 * reached.size() || ratio >= least_ratio) continue;
    least_ratio = ratio;
    best = reached.subspan(before, end - before);
  }
  return best;
}

}  // namespace

DepthFirstTree::DepthFirstTree(const Graph& graph, Vertex count) {
  std::vector<Vertex> place(count, no_vertex);
  vertex_at.resize(count);
  parents.resize(count);
  std::vector<Edge> waiting{{no_vertex, 0}};
  for (Vertex next = count; next > 0;) {
    const auto [from, vertex] = waiting.back();
    waiting.pop_back();
    if (place[vertex] != no_vertex) continue;
    place[vertex] = --next;
    vertex_at[next] = vertex;
    parents[next] = from;
    for (const Vertex neighbour : graph.neighbours(vertex)) {
      if (neighbour < count && place[neighbour] == no_vertex) waiting.push_back({next, neighbour});
    }
  }
}

std::vector<Vertex> rank_forest(std::span<const Vertex> parents) {
  // As bits: the ranks that can be seen from a vertex down one branch, and down two.
  std::vector<std::uint64_t> seen(parents.size());
  std::vector<std::uint64_t> seen_twice(parents.size());
  std::vector<Vertex> ranks(parents.size());
  for (std::size_t vertex = 0; vertex < parents.size(); ++vertex) {
    const std::uint64_t too_low = std::bit_ceil(seen_twice[vertex] + 1) - 1;
    ranks[vertex] = static_cast<Vertex>(std::countr_one(seen[vertex] | too_low));
    if (parents[vertex] == no_vertex) continue;
    const std::uint64_t visible = ((seen[vertex] >> ranks[vertex]) | 1U) << ranks[vertex];
    seen_twice[parents[vertex]] |= seen[parents[vertex]] & visible;
    seen[parents[vertex]] |= visible;
  }
  return ranks;
}

Order by_rank(std::span<const Vertex> ranks) {
  Order order = first_vertices(ranks.size());
  std::ranges::sort(order, {}, [&](Vertex vertex) { return std::pair(ranks[vertex], vertex); });
  return order;
}

Order dissect_by_bags(const Graph& graph, const TreeDecomposition& decomposition) {
  const std::vector<Vertex> bag_ranks = rank_forest(decomposition.parent);
  std::vector<Vertex> ranks(graph.vertex_count());
  for (std::size_t bag = 0; bag < bag_ranks.size(); ++bag) {
    for (const Vertex vertex : decomposition.bags[bag]) {
      ranks[vertex] = std::max(ranks[vertex], bag_ranks[bag]);
    }
  }
  return by_rank(ranks);
}

Order dissect_by_levels(const Graph& graph, Control& control) {
  WorkBudget budget(control);
  WorkCounter counter(budget);
  BreadthFirstSearch search(graph);
  Order order;
  for (Vertex start = graph.vertex_count(); start-- > 0;) {
    while (!search.is_removed(start)) {
      const std::vector<Vertex>& reached = search.run(search.run(start).back());
      for (const Vertex vertex : reached)
        counter.count(2 * (std::size_t{graph.degree(vertex)} + 10));
      for (const Vertex vertex : choose_level(search, reached)) {
        search.remove(vertex);
        order.push_back(vertex);
      }
    }
  }
  std::ranges::reverse(order);
  return order;
}

}  // namespace freki::helicopter
