// The least total over all elimination orders, by a recurrence over connected sets (as Bodlaender,
// Fomin, Koster, Kratsch and Thilikos 2012 have it for the width).
//
// With a vertex of size 1 a fill edge can lower the total, so the search by blocks, which knows
// only minimal triangulations, proves nothing. Here any vertex may head a region. Its bag is paid
// for unless it is the border of one of the components that the vertex leaves.

#include "engines/costs/all_orders.hpp"

#include <boost/unordered/unordered_flat_map.hpp>
#include <ranges>

#include "engines/costs/count.hpp"
#include "structures/set_graph.hpp"

namespace freki::costs {
namespace {

class RegionTable {
 public:
  using Set = VertexSet<most_vertices_for_all_orders / 64>;

  RegionTable(const Problem& problem, WorkCounter& counter)
      : problem_(problem), graph_(problem.graph), counter_(counter) {}

  /// Appends the best order of a connected set, backwards.
  void list(const Set& region, Order& order) {
    const Vertex head = solve(region).second;
    order.push_back(head);
    for (Set rest = region.without(head); !rest.empty();)
      list(graph_.take_component(rest).first, order);
  }

 private:
  /// A region's least total, and the head that gives it.
  using Best = std::pair<Count, Vertex>;

  Best solve(const Set& region) {
    if (const auto known = table_.find(region); known != table_.end()) return known->second;
    const Set border = graph_.touched_by(region) - region;
    const Count of_border = cost_of_bag(problem_, border);
    Best best(0, no_vertex);
    for (const Vertex head : region) {
      counter_.count(30 + region.size());
      Count cost = 0;
      bool is_maximal = true;
      for (Set rest = region.without(head); !rest.empty();) {
        const auto [child, touched] = graph_.take_component(rest);
        is_maximal = is_maximal && !border.is_within(touched);
        cost += solve(child).first;
      }
      if (is_maximal) cost += of_border * problem_.sizes[head];
      if (best.second == no_vertex || cost < best.first) best = {cost, head};
    }
    return table_[region] = best;
  }

  const Problem& problem_;
  SetGraph<Set> graph_;
  WorkCounter& counter_;
  boost::unordered_flat_map<Set, Best, Set::Hash> table_;
};

}  // namespace

std::optional<Order> search_all_orders(const Problem& problem, WorkCounter& counter) {
  Subgraphs subgraphs(problem.graph);
  std::vector<bool> is_last(problem.count);
  for (const Vertex vertex : problem.last) is_last[vertex] = true;
  std::vector<Vertex> others = first_vertices(problem.count);
  std::erase_if(others, [&](Vertex vertex) { return is_last[vertex]; });
  const VertexLists lists = components(subgraphs.induced_by(others).graph);
  Order order;
  for (std::size_t index = 0; index < lists.size(); ++index) {
    if (lists[index].size() > most_vertices_for_all_orders) return std::nullopt;
    std::vector<Vertex> members;
    for (const Vertex place : lists[index]) members.push_back(others[place]);
    const auto region = RegionTable::Set::below(static_cast<Vertex>(members.size()));
    for (const Vertex vertex : problem.last) {
      const auto is_next = [&](Vertex other) { return problem.graph.has_edge(vertex, other); };
      if (std::ranges::any_of(std::span(members).first(region.size()), is_next))
        members.push_back(vertex);
    }
    if (members.size() > most_vertices_for_all_orders) return std::nullopt;
    const Problem component(problem, subgraphs.induced_by(members));
    Order backwards;
    RegionTable(component, counter).list(region, backwards);
    for (const Vertex vertex : std::views::reverse(backwards)) order.push_back(members[vertex]);
  }
  order.insert(order.end(), problem.last.begin(), problem.last.end());
  return order;
}

}  // namespace freki::costs
