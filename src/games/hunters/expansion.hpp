// Measures f(s), the fewest vertices that s survivors can jump to.
//
// The cost grows with f(s) - s, and against k hunters it makes no difference how far above k that
// is. So the measure has a cap: it finds min(f(s), s + cap), for one cap after another.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "games/hunters/size_bound.hpp"
#include "games/hunters/tight_sets.hpp"

namespace freki::hunters {

template <class Set>
class ExpansionMeasure {
 public:
  explicit ExpansionMeasure(const Arena<Set>& arena) : arena_(arena) {
    for (std::size_t side = 0; side < arena.side_count(); ++side) {
      least_next_[side] = bound_by_degrees(side);
      seen_next_[side].assign(least_next_[side].size(), size_after(side));
      seen_next_[side][0] = 0;
    }
  }

  [[nodiscard]] const Expansion& least_next() const { return least_next_; }

  /// Changes whenever least_next() does.
  [[nodiscard]] int cap() const { return cap_; }

  void measure(Vertex hunters, Effort& effort) {
    // From a smaller side the territory may gain what it loses on the way back.
    const Vertex imbalance = arena_.is_bipartite ? 1 + size_after(0) - arena_.sides[0].size() : 0;
    const auto wanted = static_cast<int>(hunters + std::min(imbalance, hunters + 1));
    while (cap_ < wanted && least_next_ != seen_next_) {
      const int cap = std::min(wanted, cap_ + 1 + (cap_ / 8));
      Expansion measured = least_next_;
      for (std::size_t side = 0; side < arena_.side_count(); ++side) {
        measure_side(side, static_cast<Vertex>(cap), measured[side], effort);
      }
      least_next_ = measured;
      cap_ = cap;
    }
  }

 private:
  [[nodiscard]] Vertex size_after(std::size_t side) const {
    return arena_.sides[arena_.side_after(side)].size();
  }

  /// The jumps out of the survivors must all fit into the vertices that they reach.
  [[nodiscard]] std::vector<Vertex> bound_by_degrees(std::size_t side) const {
    std::vector<Vertex> out;
    std::vector<Vertex> in;
    for (const Vertex vertex : arena_.sides[side]) out.push_back(arena_.jumps[vertex].size());
    for (const Vertex vertex : arena_.sides[arena_.side_after(side)]) {
      in.push_back(arena_.sources[vertex].size());
    }
    std::ranges::sort(out);
    std::ranges::sort(in, std::greater());
    std::vector<Vertex> least{0};
    for (Vertex jumps = 0, room = 0, reached = 0; const Vertex degree : out) {
      for (jumps += degree; room < jumps;) room += in[reached++];
      least.push_back(std::max(reached, degree));
    }
    return least;
  }

  void measure_side(std::size_t side, Vertex cap, std::vector<Vertex>& least, Effort& effort) {
    std::vector<Vertex>& seen = seen_next_[side];
    const Vertex targets = size_after(side);
    const auto capped = [&](Vertex size) {
      return std::max(least[size], std::min(seen[size], size + cap));
    };
    Bar bar(seen.size());
    for (Vertex size = 0; size < bar.size(); ++size) bar[size] = targets - capped(size) + 1;
    TightSets<Set>::list(arena_, side, bar, effort, [&](const auto& pair) {
      const Vertex next = targets - pair[1].size();
      for (Vertex size = pair[0].size(); seen[size] > next; --size) {
        seen[size] = next;
        bar[size] = targets - capped(size) + 1;
      }
    });
    for (Vertex size = 0; size < bar.size(); ++size) least[size] = capped(size);
  }

  const Arena<Set>& arena_;
  Expansion least_next_;
  /// Upper bounds, from the sets that were found.
  Expansion seen_next_;
  int cap_ = -1;
};

}  // namespace freki::hunters
