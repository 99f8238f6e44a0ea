#include "graph/elimination.hpp"

#include <algorithm>
#include <ranges>

#include "graph/disjoint_sets.hpp"

namespace freki {
namespace {

void find_parents(const Graph& graph, std::span<const Vertex> order, EliminationForest& forest) {
  DisjointSets regions(graph.vertex_count());
  std::vector<Vertex> head(graph.vertex_count());
  for (std::size_t time = 0; const Vertex vertex : order) {
    prefetch_along(graph, order, time++, forest.size.data(), regions.links());
    forest.size[vertex] = 1;
    head[vertex] = vertex;
    for (const Vertex neighbour : graph.neighbours(vertex)) {
      if (forest.size[neighbour] == 0) continue;
      const Vertex child = head[regions.find(neighbour)];
      if (!regions.unite(vertex, neighbour)) continue;
      forest.parent[child] = vertex;
      forest.size[vertex] += forest.size[child];
      head[regions.find(vertex)] = vertex;
    }
  }
}

void find_places(std::span<const Vertex> order, EliminationForest& forest) {
  std::vector<Vertex> next_within(forest.place.size());
  Vertex next_root = 0;
  for (const Vertex vertex : std::views::reverse(order)) {
    const Vertex parent = forest.parent[vertex];
    Vertex& next = parent == no_vertex ? next_root : next_within[parent];
    forest.place[vertex] = next;
    forest.top_down[next] = vertex;
    next_within[vertex] = next + 1;
    next += forest.size[vertex];
  }
}

/// By vertex: the sum of weight() over its region's border. A vertex borders the regions on the
/// ways from its lower neighbours up to it. So each of those neighbours adds its weight, each
/// meeting of two ways takes the weight off, and a border is a region's sum. The sums may wrap on
/// the way.
template <class Sum, class Weight>
std::vector<Sum> sum_borders(const Graph& graph, const EliminationForest& forest,
                             const Weight& weight) {
  std::vector<Sum> sums(graph.vertex_count());
  std::vector<Vertex> last_seen_from(graph.vertex_count(), no_vertex);
  std::vector<Vertex> line;
  for (Vertex place = 0; const Vertex vertex : forest.top_down) {
    prefetch_along(graph, forest.top_down, place, forest.place.data(), last_seen_from.data());
    while (!line.empty() && forest.top_down[line.back()] != forest.parent[vertex]) line.pop_back();
    line.push_back(place);
    for (const Vertex neighbour : graph.neighbours(vertex)) {
      const Vertex its_place = forest.place[neighbour];
      if (its_place != no_vertex && its_place >= place) continue;
      sums[vertex] += weight(neighbour);
      const Vertex before = std::exchange(last_seen_from[neighbour], place);
      const Vertex met = before == no_vertex ? its_place : before;
      if (met == no_vertex || met < line.front()) continue;
      sums[forest.top_down[*(std::ranges::upper_bound(line, met) - 1)]] -= weight(neighbour);
    }
    ++place;
  }
  for (const Vertex vertex : std::views::reverse(forest.top_down)) {
    if (forest.parent[vertex] != no_vertex) sums[forest.parent[vertex]] += sums[vertex];
  }
  return sums;
}

}  // namespace

EliminationForest::EliminationForest(const Graph& graph, std::span<const Vertex> order)
    : top_down(order.size()),
      place(graph.vertex_count(), no_vertex),
      parent(graph.vertex_count(), no_vertex),
      size(graph.vertex_count()) {
  find_parents(graph, order, *this);
  find_places(order, *this);
  border_size = sum_borders<Vertex>(graph, *this, [](Vertex) { return 1U; });
  // For each region that holds the current place: where it ends.
  std::vector<Vertex> ends;
  for (Vertex at = 0; const Vertex vertex : top_down) {
    while (!ends.empty() && ends.back() == at) ends.pop_back();
    ends.push_back(at++ + size[vertex]);
    depth = std::max(depth, ends.size());
    largest_bag = std::max<std::size_t>(largest_bag, border_size[vertex] + 1);
  }
}

std::vector<std::uint64_t> weigh_borders(const Graph& graph, const EliminationForest& forest,
                                         std::span<const std::uint64_t> weights) {
  return sum_borders<std::uint64_t>(graph, forest, [&](Vertex vertex) { return weights[vertex]; });
}

TreeDecomposition decompose(const Graph& graph, const EliminationForest& forest) {
  // A vertex whose bag is a child's border needs no bag of its own.
  std::vector<Vertex> bag_of(graph.vertex_count(), no_vertex);
  std::vector<Vertex> listed_for(graph.vertex_count(), no_vertex);
  std::vector<Vertex> top_of_bag;
  std::vector<Vertex> bag;
  VertexLists bags;
  for (const Vertex vertex : std::views::reverse(forest.top_down)) {
    const Vertex place = forest.place[vertex];
    const auto list = [&](std::span<const Vertex> members) {
      for (const Vertex member : members) {
        if (forest.place[member] < place && std::exchange(listed_for[member], vertex) != vertex) {
          bag.push_back(member);
        }
      }
    };
    if (bag_of[vertex] == no_vertex) {
      bag.assign(1, vertex);
      list(graph.neighbours(vertex));
      forest.for_each_child(vertex, [&](Vertex child) { list(bags[bag_of[child]]); });
      bag_of[vertex] = static_cast<Vertex>(bags.size());
      bags.push_back(bag);
      top_of_bag.emplace_back();
    }
    top_of_bag[bag_of[vertex]] = vertex;
    const Vertex parent = forest.parent[vertex];
    if (parent != no_vertex && forest.border_size[parent] + 1 == forest.border_size[vertex]) {
      bag_of[parent] = bag_of[vertex];
    }
  }

  TreeDecomposition decomposition;
  std::vector<Vertex> renamed(bags.size());
  for (const Vertex vertex : std::views::reverse(forest.top_down)) {
    if (top_of_bag[bag_of[vertex]] != vertex) continue;
    renamed[bag_of[vertex]] = static_cast<Vertex>(decomposition.bags.size());
    decomposition.bags.push_back(bags[bag_of[vertex]]);
    decomposition.parent.push_back(forest.parent[vertex]);
  }
  for (Vertex& parent : decomposition.parent) {
    if (parent != no_vertex) parent = renamed[bag_of[parent]];
  }
  return decomposition;
}

/// Tarjan and Yannakakis's maximum cardinality search: go on with the bag of which most is seen.
Order order_of_bags(Vertex vertex_count, const VertexLists& bags) {
  std::vector<std::vector<Vertex>> bags_with(vertex_count);
  std::vector<std::vector<Vertex>> by_seen(1);
  for (auto bag = static_cast<Vertex>(bags.size()); bag-- > 0;) {
    for (const Vertex vertex : bags[bag]) bags_with[vertex].push_back(bag);
    by_seen.front().push_back(bag);
  }
  std::vector<Vertex> seen(bags.size());
  Order order;
  while (!by_seen.empty()) {
    if (by_seen.back().empty()) {
      by_seen.pop_back();
      continue;
    }
    const Vertex bag = by_seen.back().back();
    by_seen.back().pop_back();
    if (seen[bag] == bags[bag].size()) continue;
    for (const Vertex vertex : bags[bag]) {
      if (!bags_with[vertex].empty()) order.push_back(vertex);
      for (const Vertex other : std::exchange(bags_with[vertex], {})) {
        if (++seen[other] == by_seen.size()) by_seen.emplace_back();
        by_seen[seen[other]].push_back(other);
      }
    }
  }
  std::ranges::reverse(order);
  return order;
}

}  // namespace freki
