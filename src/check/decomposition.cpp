// Tree decompositions and elimination forests, checked by their definitions.

#include "freki/decomposition.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <ranges>

#include "graph/checks.hpp"
#include "graph/text.hpp"

namespace freki {
namespace {

using Bags = std::vector<std::vector<Vertex>>;

/// A depth-first walk. The subtree of a node is the nodes from its `start` to before its `end`.
struct TreeWalk {
  static constexpr Vertex unseen = UINT32_MAX;

  TreeWalk(const Graph& tree, Vertex root)
      : parent(tree.vertex_count(), unseen), start(parent), end(parent) {
    parent[root] = root;
    for (std::vector<Vertex> waiting{root}; !waiting.empty();) {
      const Vertex node = waiting.back();
      if (start[node] != unseen) {
        end[node] = static_cast<Vertex>(order.size());
        waiting.pop_back();
        continue;
      }
      start[node] = static_cast<Vertex>(order.size());
      order.push_back(node);
      for (const Vertex next : tree.neighbours(node)) {
        if (parent[next] != unseen) continue;
        parent[next] = node;
        waiting.push_back(next);
      }
    }
  }

  std::vector<Vertex> order;
  std::vector<Vertex> parent;
  std::vector<Vertex> start;
  std::vector<Vertex> end;
};

std::string name_edge(const Hypergraph& hypergraph, std::span<const Vertex> edge) {
  constexpr std::size_t most_named = 8;
  std::vector<std::string> names;
  for (const Vertex vertex : edge | std::views::take(most_named))
    names.push_back(quote(hypergraph.labels[vertex]));
  return fmt::format("{}{}", fmt::join(names, ", "), edge.size() > most_named ? " and more" : "");
}

/// The bags are sorted, and are the nodes of the walk.
std::string find_fault_in_bags(const Hypergraph& hypergraph, const Bags& bags,
                               const TreeWalk& walk) {
  const auto name = [&](Vertex vertex) { return quote(hypergraph.labels[vertex]); };
  // The bags of a vertex are connected when just one of them, its top, has no parent among them.
  std::vector<Vertex> top(hypergraph.vertex_count(), TreeWalk::unseen);
  for (const Vertex node : walk.order) {
    for (const Vertex vertex : bags[node]) {
      const Vertex parent = walk.parent[node];
      if (parent != node && std::ranges::binary_search(bags[parent], vertex)) continue;
      if (top[vertex] != TreeWalk::unseen) {
        return fmt::format("{} is in the bags {} and {}, but not in all between them", name(vertex),
                           top[vertex] + 1, node + 1);
      }
      top[vertex] = node;
    }
  }
  if (const auto missing = std::ranges::find(top, TreeWalk::unseen); missing != top.end())
    return fmt::format("{} is in no bag", name(static_cast<Vertex>(missing - top.begin())));
  // If any bag holds a set, then the lowest of its vertices' tops does.
  for (std::size_t index = 0; index < hypergraph.edges.size(); ++index) {
    const auto edge = hypergraph.edges[index];
    if (edge.empty()) continue;
    const Vertex lowest = std::ranges::max(edge, {}, [&](Vertex v) { return walk.start[top[v]]; });
    const auto is_held = [&](Vertex v) { return std::ranges::binary_search(bags[top[lowest]], v); };
    if (!std::ranges::all_of(edge, is_held))
      return fmt::format("no bag holds all of {}", name_edge(hypergraph, edge));
  }
  return {};
}

DecompositionVerdict count_costs(const Hypergraph& hypergraph, const Bags& bags) {
  DecompositionVerdict verdict;
  boost::multiprecision::cpp_int largest;
  boost::multiprecision::cpp_int total;
  for (const std::vector<Vertex>& bag : bags) {
    boost::multiprecision::cpp_int cost = 1;
    for (const Vertex vertex : bag) cost *= hypergraph.size_of(vertex);
    verdict.width = std::max<std::int64_t>(verdict.width, std::ssize(bag) - 1);
    if (cost > largest) largest = cost;
    total += cost;
  }
  verdict.largest = largest.str();
  verdict.total = total.str();
  return verdict;
}

}  // namespace

DecompositionVerdict verify_decomposition(const Hypergraph& hypergraph, const VertexLists& bags,
                                          const std::vector<Edge>& edges) {
  require_sound(hypergraph);
  if (bags.empty() && edges.empty() && hypergraph.vertex_count() == 0)
    return count_costs(hypergraph, {});
  if (edges.size() + 1 != bags.size()) {
    return {fmt::format("{} and {} are no tree", counted(bags.size(), "bag"),
                        counted(edges.size(), "edge"))};
  }
  const TreeWalk walk(Graph(bags.size(), edges), 0);
  if (walk.order.size() < bags.size()) return {"the bags are no tree: they are not connected"};
  Bags sorted;
  for (std::size_t index = 0; index < bags.size(); ++index) {
    auto& bag = sorted.emplace_back(bags[index].begin(), bags[index].end());
    std::ranges::sort(bag);
    if (!bag.empty() && bag.back() >= hypergraph.vertex_count())
      return {fmt::format("bag {} has a vertex that the graph lacks", index + 1)};
    if (std::ranges::adjacent_find(bag) != bag.end())
      return {fmt::format("bag {} lists a vertex twice", index + 1)};
  }
  if (std::string fault = find_fault_in_bags(hypergraph, sorted, walk); !fault.empty())
    return {std::move(fault)};
  return count_costs(hypergraph, sorted);
}

DepthVerdict verify_elimination_forest(const Hypergraph& hypergraph,
                                       std::span<const std::optional<Vertex>> parents) {
  require_sound(hypergraph);
  const Vertex count = hypergraph.vertex_count();
  if (parents.size() != count) {
    return {fmt::format("the forest has {}, and the graph has {}",
                        counted(parents.size(), "vertex", "vertices"), count)};
  }
  // One more node stands above the roots.
  std::vector<Edge> edges;
  for (const std::optional<Vertex> parent : parents) {
    if (parent >= count) return {"a parent is no vertex of the graph"};
    edges.push_back({static_cast<Vertex>(edges.size()), parent.value_or(count)});
  }
  const TreeWalk walk(Graph(count + 1, edges), count);
  if (walk.order.size() <= count) return {"the parents form a cycle"};
  for (std::size_t index = 0; index < hypergraph.edges.size(); ++index) {
    const auto edge = hypergraph.edges[index];
    Vertex lowest = 0;
    for (const Vertex vertex : edge) lowest = std::max(lowest, walk.start[vertex]);
    if (std::ranges::any_of(edge, [&](Vertex vertex) { return walk.end[vertex] <= lowest; }))
      return {
          fmt::format("no way from a root to a leaf holds all of {}", name_edge(hypergraph, edge))};
  }
  std::vector<std::size_t> depths(count + 1);
  for (const Vertex node : std::span(walk.order).subspan(1))
    depths[node] = depths[walk.parent[node]] + 1;
  return {{}, std::ranges::max(depths)};
}

}  // namespace freki
