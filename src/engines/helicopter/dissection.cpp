#include "engines/helicopter/dissection.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "runtime/work.hpp"

namespace freki::helicopter {
namespace {

class LevelCutter {
 public:
  LevelCutter(const Graph& graph, Control& control)
      : graph_(graph), budget_(control), counter_(budget_), marks_(graph.vertex_count()) {}

  Order run() {
    Order order;
    std::vector<Vertex> waiting = first_vertices(graph_.vertex_count());
    while (!waiting.empty()) {
      const Vertex start = waiting.back();
      if (marks_[start] == cut) {
        waiting.pop_back();
        continue;
      }
      search(start);
      search(reached_.back());
      const std::size_t level = choose_level();
      for (std::size_t i = level_starts_[level]; i < level_starts_[level + 1]; ++i) {
        marks_[reached_[i]] = cut;
        order.push_back(reached_[i]);
      }
    }
    std::ranges::reverse(order);
    return order;
  }

 private:
  static constexpr std::uint64_t cut = UINT64_MAX;

  void search(Vertex start) {
    marks_[start] = ++searches_;
    reached_.assign(1, start);
    level_starts_.assign(1, 0);
    for (std::size_t done = 0; done < reached_.size();) {
      level_starts_.push_back(reached_.size());
      for (; done < level_starts_.back(); ++done) {
        counter_.count(graph_.degree(reached_[done]) + 10);
        for (const Vertex neighbour : graph_.neighbours(reached_[done])) {
          if (marks_[neighbour] >= searches_) continue;
          marks_[neighbour] = searches_;
          reached_.push_back(neighbour);
        }
      }
    }
  }

  /// The least size for what it cuts off, of those that leave no side over four fifths.
  [[nodiscard]] std::size_t choose_level() const {
    std::pair best(2.0 * static_cast<double>(reached_.size()), std::size_t{0});
    for (std::size_t level = 0; level + 1 < level_starts_.size(); ++level) {
      const std::size_t before = level_starts_[level];
      const std::size_t after = reached_.size() - level_starts_[level + 1];
      if (5 * std::max(before, after) > 4 * reached_.size()) continue;
      const auto size = static_cast<double>(reached_.size() - before - after);
      best = std::min(best, {size / static_cast<double>(1 + std::min(before, after)), level});
    }
    return best.second;
  }

  const Graph& graph_;
  WorkBudget budget_;
  WorkCounter counter_;
  /// The last search that reached each vertex.
  std::vector<std::uint64_t> marks_;
  std::uint64_t searches_ = 0;
  std::vector<Vertex> reached_;
  std::vector<std::size_t> level_starts_;
};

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
  return LevelCutter(graph, control).run();
}

}  // namespace freki::helicopter
