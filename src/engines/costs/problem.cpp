#include "engines/costs/problem.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "freki/error.hpp"
#include "graph/checks.hpp"
#include "graph/forest_parts.hpp"
#include "graph/text.hpp"

namespace freki::costs {
namespace {

/// Turning bags with so many vertices in all takes about a tenth of a second.
constexpr std::size_t most_entries_to_turn = 5'000'000;

void require_distinct(const Hypergraph& hypergraph, std::vector<Vertex> last) {
  const auto is_unknown = [&](Vertex vertex) { return vertex >= hypergraph.vertex_count(); };
  if (std::ranges::any_of(last, is_unknown))
    throw InputError("a last vertex is not in the hypergraph");
  std::ranges::sort(last);
  if (const auto twice = std::ranges::adjacent_find(last); twice != last.end())
    throw InputError(quote(hypergraph.labels[*twice]) + " is twice among the last vertices");
}

/// The most vertices of a hyperedge that becomes a clique.
std::size_t largest_clique(const VertexLists& edges) {
  // These keep the graph linear in the input, and leave hyperedges of up to 17 vertices cliques.
  constexpr double free_pairs = 2e6;
  constexpr double pairs_per_member = 8;
  std::vector<double> excess;
  for (std::size_t index = 0; index < edges.size(); ++index) {
    const std::size_t size = edges[index].size();
    if (size >= excess.size()) excess.resize(size + 1);
    const auto members = static_cast<double>(size);
    excess[size] += members * (((members - 1) / 2) - pairs_per_member);
  }
  std::partial_sum(excess.begin(), excess.end(), excess.begin());
  const auto too_many = std::ranges::find_if(excess, [](double sum) { return sum > free_pairs; });
  return too_many == excess.end() ? SIZE_MAX
                                  : static_cast<std::size_t>(too_many - excess.begin()) - 1;
}

Graph primal_graph(const Hypergraph& hypergraph, std::span<const Vertex> last) {
  VertexLists sets = hypergraph.edges;
  sets.push_back(last);
  const std::size_t most = largest_clique(sets);
  Vertex count = hypergraph.vertex_count();
  std::vector<Edge> edges;
  for (std::size_t index = 0; index < sets.size(); ++index) {
    const auto set = sets[index];
    if (set.size() > most) {
      for (const Vertex vertex : set) edges.push_back({vertex, count});
      ++count;
      continue;
    }
    for (std::size_t place = 0; place < set.size(); ++place) {
      for (const Vertex other : set.first(place)) {
        if (other != set[place]) edges.push_back({other, set[place]});
      }
    }
  }
  return {count, edges};
}

/// The sums are in fixed point, where weights that are added and taken off again leave no error.
std::vector<double> weigh_bags(const Problem& problem, const EliminationForest& forest) {
  std::vector<double> logs(problem.graph.vertex_count());
  if (problem.has_equal_sizes) {
    for (Vertex vertex = 0; vertex < problem.count; ++vertex)
      logs[vertex] = (forest.border_size[vertex] + 1) * problem.logs[vertex];
    return logs;
  }
  constexpr double most_bits_of_a_size = 64;
  const double scale = std::exp2(62) / (most_bits_of_a_size * problem.count);
  std::vector<std::uint64_t> weights(logs.size());
  for (Vertex vertex = 0; vertex < problem.count; ++vertex)
    weights[vertex] = static_cast<std::uint64_t>(problem.logs[vertex] * scale);
  const std::vector<std::uint64_t> sums = weigh_borders(problem.graph, forest, weights);
  for (Vertex vertex = 0; vertex < problem.count; ++vertex)
    logs[vertex] = static_cast<double>(sums[vertex] + weights[vertex]) / scale;
  return logs;
}

}  // namespace

Problem::Problem(const Hypergraph& hypergraph, Minimize what, std::vector<Vertex> last_vertices)
    : minimize(what), count(hypergraph.vertex_count()), last(std::move(last_vertices)) {
  require_sound(hypergraph);
  require_distinct(hypergraph, last);
  graph = primal_graph(hypergraph, last);
  for (Vertex vertex = 0; vertex < count; ++vertex) sizes.push_back(hypergraph.size_of(vertex));
  note_sizes();
}

Problem::Problem(const Problem& whole, Subgraph subgraph)
    : minimize(whole.minimize),
      count(subgraph.graph.vertex_count()),
      graph(std::move(subgraph.graph)) {
  for (const Vertex vertex : subgraph.original) sizes.push_back(whole.sizes[vertex]);
  note_sizes();
}

void Problem::note_sizes() {
  for (const std::uint64_t size : sizes) {
    logs.push_back(std::log2(static_cast<double>(size)));
    has_equal_sizes = has_equal_sizes && size == sizes.front();
    has_size_one = has_size_one || size == 1;
  }
}

EliminationForest Problem::forest_of(const Order& order) const {
  if (!has_stand_ins()) return {graph, order};
  Order all(graph.vertex_count() - count);
  std::iota(all.begin(), all.end(), count);
  all.insert(all.end(), order.begin(), order.end());
  return {graph, all};
}

Order Problem::ending_with_last(Order order) const {
  if (std::ranges::equal(std::span(order).last(last.size()), last)) return order;
  // Only the way from the lowest of the last vertices up to the root has to be turned round.
  const EliminationForest forest = forest_of(order);
  std::vector<Vertex> tops = tops_of_maximal_bags(forest, {}, count);
  std::vector<bool> is_on_way(graph.vertex_count());
  const Vertex lowest = std::ranges::max(last, {}, [&](Vertex each) { return forest.place[each]; });
  std::size_t entries = 0;
  for (Vertex vertex = lowest; vertex != no_vertex; vertex = forest.parent[vertex]) {
    is_on_way[tops[vertex]] = true;
    if (tops[vertex] == vertex) entries += forest.border_size[vertex];
  }
  if (entries > most_entries_to_turn + graph.edge_count()) {
    std::vector<bool> is_last(count);
    for (const Vertex vertex : last) is_last[vertex] = true;
    std::erase_if(order, [&](Vertex vertex) { return is_last[vertex]; });
    order.insert(order.end(), last.begin(), last.end());
    return order;
  }
  VertexLists bags;
  bags.push_back(last);
  for_each_part(graph, forest, tops, [&](const ForestPart& part) {
    if (!is_on_way[part.members.front()]) return;
    std::vector<Vertex> bag = part.members;
    bag.insert(bag.end(), part.border.begin(), part.border.end());
    bags.push_back(bag);
  });
  std::erase_if(order, [&](Vertex vertex) { return is_on_way[tops[vertex]]; });
  std::ranges::copy(order_of_bags(count, bags), std::back_inserter(order));
  std::ranges::copy(last, order.end() - std::ssize(last));
  return order;
}

std::pair<double, double> Score::rank(Minimize minimize) const {
  if (minimize == Minimize::width) return {largest_bag, total};
  // Rounding keeps the noise in the last bits from overruling the total.
  constexpr double grain = 1e-9;
  if (minimize == Minimize::largest) return {std::round(largest / grain), total};
  return {total, largest_bag};
}

Candidate::Candidate(const Problem& problem, Order its_order)
    : order(std::move(its_order)),
      forest(problem.forest_of(order)),
      bag_logs(weigh_bags(problem, forest)) {
  std::vector<bool> is_within_another(problem.count);
  for (Vertex vertex = 0; vertex < problem.count; ++vertex) {
    score.largest_bag = std::max(score.largest_bag, forest.border_size[vertex] + 1);
    score.largest = std::max(score.largest, bag_logs[vertex]);
    const Vertex parent = forest.parent[vertex];
    if (parent != no_vertex && forest.border_size[vertex] > forest.border_size[parent])
      is_within_another[parent] = true;
  }
  double sum = 0;
  for (Vertex vertex = 0; vertex < problem.count; ++vertex) {
    if (is_within_another[vertex]) continue;
    sum += std::exp2(bag_logs[vertex] - score.largest);
    score.entries += forest.border_size[vertex] + 1;
  }
  if (sum > 0) score.total = score.largest + std::log2(sum);
}

RootedTree tree_of(const Problem& problem, const Candidate& candidate) {
  const EliminationForest& forest = candidate.forest;
  std::vector<Vertex> ranks(problem.graph.vertex_count());
  for (Vertex rank = 0; const Vertex vertex : candidate.order) ranks[vertex] = rank++;
  const std::vector<Vertex> tops = tops_of_maximal_bags(forest, ranks, problem.count);
  RootedTree tree;
  std::vector<Vertex> index_of(problem.count);
  std::vector<Vertex> above;
  std::vector<Vertex> bag;
  for_each_part(problem.graph, forest, tops, [&](const ForestPart& part) {
    const Vertex top = part.members.front();
    if (top >= problem.count) return;
    bag = part.border;
    bag.insert(bag.end(), part.members.begin(), part.members.end());
    std::ranges::sort(bag);
    index_of[top] = static_cast<Vertex>(tree.bags.size());
    tree.bags.push_back(bag);
    above.push_back(forest.parent[top]);
  });
  // The end of the order has the forest's first place, and so the last bag. Other components hang
  // from that bag.
  for (const Vertex vertex : above)
    tree.parents.emplace_back(
        index_of[tops[vertex == no_vertex ? candidate.order.back() : vertex]]);
  if (!above.empty()) tree.parents.back().reset();
  return tree;
}

}  // namespace freki::costs
