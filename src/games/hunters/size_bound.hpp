#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "freki/vertex.hpp"
#include "runtime/effort.hpp"

namespace freki::hunters {

/// How many vertices a territory has on each side.
using Sizes = std::array<Vertex, 2>;

/// For each side and each count of survivors on it, a lower bound on the territory after their
/// jump. It never falls as the count grows. Side 1 has no entry unless the graph is bipartite.
using Expansion = std::array<std::vector<Vertex>, 2>;

/// A lower bound on the rounds that a team needs, from a territory's sizes alone.
class SizeBound {
 public:
  static constexpr std::uint32_t never = std::numeric_limits<std::uint32_t>::max();

  SizeBound(const Expansion& expansion, Vertex hunters, Control& control);

  [[nodiscard]] std::uint32_t rounds(Sizes sizes) const {
    if (sizes[0] >= ceiling_[0] || sizes[1] >= ceiling_[1]) return never;
    return rounds_[(sizes[0] * columns_) + sizes[1]];
  }

  /// From now on, a territory with this many vertices on either side counts as lost.
  void set_ceiling(Sizes ceiling) { ceiling_ = ceiling; }

  /// The fewest vertices by which `unshot` must shrink for the rest to take at most `rounds_left`,
  /// where `unshot` is what `now` would become with no shot. `never` when no volley does it.
  [[nodiscard]] Vertex least_gain(Sizes now, Sizes unshot, std::uint32_t rounds_left) const;

 private:
  void fill_one_side();
  void fill_two_sides(Meter& meter);
  [[nodiscard]] Vertex least_after(std::size_t side, Vertex size, Vertex shots) const;

  Expansion expansion_;
  Vertex hunters_;
  std::size_t columns_;
  std::vector<std::uint32_t> rounds_;
  Sizes ceiling_{never, never};
};

}  // namespace freki::hunters
