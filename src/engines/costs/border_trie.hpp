// An index for the search by blocks. It holds borders, each with the most that a bag around it may
// cost, and finds those that have room for another border too.
#pragma once

#include "graph/structure.hpp"

namespace freki::costs {

/// A trie on the vertices in rising order. All costs are logarithms.
template <class Set>
class BorderTrie {
 public:
  explicit BorderTrie(std::span<const double> logs) : logs_(logs.begin(), logs.end()), nodes_(1) {}

  /// Entries are numbered in the order of their insertion. `margin` is what may be added to the
  /// border's own cost.
  void insert(const Set& border, double margin) {
    Vertex at = 0;
    const auto widen = [&] {
      nodes_[at].margin = std::max(nodes_[at].margin, static_cast<float>(margin));
    };
    widen();
    for (const Vertex vertex : border) {
      at = child_for(at, vertex);
      widen();
    }
    next_entry_.push_back(
        std::exchange(nodes_[at].first_entry, static_cast<Vertex>(next_entry_.size())));
  }

  /// Lists at least the entries that avoid `block`, meet `border`, have room for the rest of
  /// `border`, and add at most `margin` to it. Returns the work done.
  std::size_t find(const Set& block, const Set& border, double margin, std::vector<Vertex>& found) {
    // By vertex: the cost of the border's vertices below it.
    below_.assign(logs_.size() + 1, 0);
    for (Vertex vertex = 0; vertex < logs_.size(); ++vertex)
      below_[vertex + 1] = below_[vertex] + (border.contains(vertex) ? logs_[vertex] : 0);
    std::size_t work = logs_.size() / 2;
    for (visits_.assign(1, {0, 0, static_cast<float>(margin) + slack, false}); !visits_.empty();) {
      const Visit visit = visits_.back();
      visits_.pop_back();
      const Node& node = nodes_[visit.node];
      const float most_passed = visit.shared + node.margin + slack;
      if (visit.meets && below_.back() <= most_passed) {
        for (Vertex entry = node.first_entry; entry != no_vertex; entry = next_entry_[entry])
          found.push_back(entry);
      }
      work += 6;
      for (const auto& [vertex, child] : node.children) {
        if (below_[vertex] > most_passed) break;
        ++work;
        if (border.contains(vertex)) {
          visits_.push_back({child, visit.shared + logs_[vertex], visit.room, true});
        } else if (logs_[vertex] <= visit.room && !block.contains(vertex)) {
          visits_.push_back({child, visit.shared, visit.room - logs_[vertex], visit.meets});
        }
      }
    }
    return work;
  }

 private:
  /// More than the rounding error of a sum of 512 floats that stays below 1,000.
  static constexpr float slack = 0.04F;

  struct Node {
    /// Vertices in rising order, each with its node.
    std::vector<std::pair<Vertex, Vertex>> children{};
    /// The widest of the entries here and below.
    float margin = 0;
    Vertex first_entry = no_vertex;
  };

  struct Visit {
    Vertex node;
    /// The cost of the vertices on the way that the query's border has.
    float shared;
    /// What other vertices may still cost.
    float room;
    bool meets;
  };

  Vertex child_for(Vertex parent, Vertex vertex) {
    auto& children = nodes_[parent].children;
    const auto place = std::ranges::lower_bound(children, std::pair(vertex, Vertex{0}));
    if (place != children.end() && place->first == vertex) return place->second;
    const auto child = static_cast<Vertex>(nodes_.size());
    children.emplace(place, vertex, child);
    nodes_.emplace_back();
    return child;
  }

  std::vector<float> logs_;
  std::vector<Node> nodes_;
  std::vector<Vertex> next_entry_;
  std::vector<float> below_;
  std::vector<Visit> visits_;
};

}  // namespace freki::costs
