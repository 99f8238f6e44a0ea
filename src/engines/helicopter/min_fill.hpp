#pragma once

#include <random>

#include "graph/elimination.hpp"
#include "runtime/work.hpp"
#include "structures/set_graph.hpp"

namespace freki::helicopter {

/// Eliminates, again and again, the vertex whose neighbours lack the fewest edges. The seed breaks
/// ties, and an odd one counts the edges for each neighbour.
template <class Set>
class MinFill {
 public:
  MinFill(const SetGraph<Set>& graph, std::uint32_t seed, WorkCounter& counter)
      : graph_(graph), counter_(counter), is_per_neighbour_(seed % 2 == 1) {
    std::minstd_rand random(seed + 1);
    for (const Vertex vertex : graph.all) {
      const Set& around = graph.around[vertex];
      std::uint32_t twice = 0;
      for (const Vertex neighbour : around) twice += (around - graph.around[neighbour]).size() - 1;
      counter.count(words * around.size());
      entries_.push_back({twice / 2, around.size(), static_cast<std::uint32_t>(random() % 1024)});
    }
  }

  Order run() {
    Order order;
    for (Vertex largest_bag = 0; graph_.all.size() > largest_bag;) {
      order.push_back(choose());
      largest_bag = std::max(largest_bag, entries_[order.back()].degree + 1);
      eliminate(order.back());
    }
    for (const Vertex vertex : graph_.all) order.push_back(vertex);
    return order;
  }

 private:
  static constexpr std::size_t words = Set::capacity / 64;

  struct Entry {
    std::uint32_t missing;
    Vertex degree;
    std::uint32_t tie_break;
  };

  Vertex choose() {
    std::pair best(1e30F, no_vertex);
    for (const Vertex vertex : graph_.all) {
      const Entry& entry = entries_[vertex];
      if (entry.missing == 0) return vertex;
      auto score = static_cast<float>((1024 * std::uint64_t{entry.missing}) + entry.tie_break);
      if (is_per_neighbour_) score /= static_cast<float>(entry.degree);
      if (score < best.first) best = {score, vertex};
    }
    counter_.count(graph_.vertex_count());
    return best.second;
  }

  void join(Vertex one, Vertex other) {
    const Set common = graph_.around[one] & graph_.around[other];
    for (const Vertex vertex : common) --entries_[vertex].missing;
    const Vertex shared = common.size();
    entries_[one].missing += entries_[one].degree++ - shared;
    entries_[other].missing += entries_[other].degree++ - shared;
    graph_.around[one].insert(other);
    graph_.around[other].insert(one);
    counter_.count(words + shared);
  }

  void eliminate(Vertex vertex) {
    const Set around = graph_.around[vertex];
    for (const Vertex one : around) {
      for (const Vertex other : (around - graph_.around[one]).without(one)) join(one, other);
    }
    for (const Vertex neighbour : around) {
      entries_[neighbour].missing -= entries_[neighbour].degree-- - entries_[vertex].degree;
      graph_.around[neighbour].erase(vertex);
    }
    graph_.all.erase(vertex);
  }

  SetGraph<Set> graph_;
  WorkCounter& counter_;
  bool is_per_neighbour_;
  std::vector<Entry> entries_;
};

}  // namespace freki::helicopter
