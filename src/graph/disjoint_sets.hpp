#pragma once

#include <utility>

#include "freki/vertex.hpp"

namespace freki {

/// Union-find, by size and with path halving.
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t count) : link_(count, -1) {}

  Vertex find(Vertex member) {
    while (link_[member] >= 0) {
      const auto above = static_cast<Vertex>(link_[member]);
      if (link_[above] < 0) return above;
      link_[member] = link_[above];
      member = static_cast<Vertex>(link_[member]);
    }
    return member;
  }

  /// False when the two were in one set already.
  bool unite(Vertex first, Vertex second) {
    first = find(first);
    second = find(second);
    if (first == second) return false;
    if (link_[first] > link_[second]) std::swap(first, second);
    link_[first] += link_[second];
    link_[second] = static_cast<std::int32_t>(first);
    return true;
  }

  /// By member: what find() reads first, for a caller that prefetches.
  [[nodiscard]] const std::int32_t* links() const { return link_.data(); }

 private:
  /// The member above, or for a root its set's size, negated.
  std::vector<std::int32_t> link_;
};

}  // namespace freki
