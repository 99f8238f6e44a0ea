#include "engines/costs/clique_cuts.hpp"

#include <algorithm>
#include <ranges>

#include "graph/forest_parts.hpp"

namespace freki::costs {

bool is_clique(const Graph& graph, std::span<const Vertex> some, std::span<const Vertex> others) {
  return std::ranges::all_of(some, [&](Vertex one) {
    return std::ranges::all_of(
        others, [&](Vertex other) { return one == other || graph.has_edge(one, other); });
  });
}

std::vector<Vertex> cut_at_cliques(const Graph& graph, const EliminationForest& forest,
                                   WorkCounter& counter) {
  // Larger borders are not tested for being cliques, which keeps the test linear in the graph.
  constexpr Vertex largest_tested_border = 32;
  std::vector<bool> is_top(graph.vertex_count());
  std::vector<Vertex> tops(graph.vertex_count());
  const auto spread_tops = [&] {
    for (const Vertex vertex : forest.top_down)
      tops[vertex] = is_top[vertex] ? vertex : tops[forest.parent[vertex]];
  };
  for (const Vertex vertex : forest.top_down)
    is_top[vertex] = forest.border_size[vertex] <= largest_tested_border;
  spread_tops();
  for_each_part(graph, forest, tops, [&](const ForestPart& part) {
    counter.count(30 + (10 * part.border.size()));
    is_top[part.members.front()] = is_clique(graph, part.border, part.border);
  });
  spread_tops();
  return tops;
}

Focus::Focus(const Problem& whole, const Candidate& candidate, Vertex vertex,
             WorkCounter& counter) {
  const EliminationForest& forest = candidate.forest;
  const std::vector<Vertex> tops = cut_at_cliques(whole.graph, forest, counter);
  const Vertex top = tops[vertex];
  std::vector<Vertex> members;
  for (const Vertex each : std::views::reverse(forest.top_down)) {
    if (tops[each] == top) {
      members.push_back(each);
    } else {
      (forest.place[each] > forest.place[top] ? before_ : after_).push_back(each);
    }
  }
  std::vector<Vertex> border;
  for (const Vertex member : members) {
    for (const Vertex next : whole.graph.neighbours(member)) {
      if (forest.place[next] < forest.place[top]) border.push_back(next);
    }
  }
  std::ranges::sort(border);
  border.erase(std::ranges::unique(border).begin(), border.end());
  original_ = members;
  std::ranges::sort(original_);
  for (const Vertex member : members)
    order.push_back(
        static_cast<Vertex>(std::ranges::lower_bound(original_, member) - original_.begin()));
  std::vector<Vertex> all = original_;
  all.insert(all.end(), border.begin(), border.end());
  problem.emplace(whole, Subgraphs(whole.graph).induced_by(all));
  for (auto last = static_cast<Vertex>(members.size()); last < all.size(); ++last) {
    problem->last.push_back(last);
    order.push_back(last);
  }
  counter.count(Candidate::work(whole));
}

Order Focus::in_whole(const Order& inner) const {
  Order whole = before_;
  for (const Vertex vertex : std::span(inner).first(original_.size()))
    whole.push_back(original_[vertex]);
  whole.insert(whole.end(), after_.begin(), after_.end());
  return whole;
}

}  // namespace freki::costs
