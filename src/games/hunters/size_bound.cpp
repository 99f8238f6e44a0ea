// The game on sizes. If any s survivors jump to at least f(s) vertices, then a territory of t is at
// least f(t - k) a round later. The hunters can do no better in the real game than in this one, so
// its length bounds the rounds, and where it never ends they lose. This is the argument behind the
// known hunter numbers of grids and hypercubes (arXiv 1502.05614 and 1701.08726), for any graph.
//
// On a bipartite graph there are two sizes, which swap sides each round and share the shots.

#include "games/hunters/size_bound.hpp"

#include <algorithm>

namespace freki::hunters {
namespace {

/// The most survivors that might jump to no more than `territory` vertices.
Vertex most_survivors(const std::vector<Vertex>& least_next, Vertex territory) {
  return static_cast<Vertex>(std::ranges::upper_bound(least_next, territory) - least_next.begin()) -
         1;
}

}  // namespace

SizeBound::SizeBound(const Expansion& expansion, Vertex hunters, Control& control)
    : expansion_(expansion),
      hunters_(hunters),
      columns_(std::max<std::size_t>(expansion[1].size(), 1)) {
  control.make_room(expansion[0].size() * columns_ * sizeof(std::uint32_t));
  rounds_.assign(expansion[0].size() * columns_, never);
  rounds_[0] = 0;
  Effort effort(control);
  Meter meter(effort);
  expansion[1].empty() ? fill_one_side() : fill_two_sides(meter);
}

Vertex SizeBound::least_after(std::size_t side, Vertex size, Vertex shots) const {
  return size <= shots ? 0 : expansion_[side][size - shots];
}

void SizeBound::fill_one_side() {
  for (Vertex size = 1; size < rounds_.size(); ++size) {
    const Vertex next = least_after(0, size, hunters_);
    if (next >= size) return;
    rounds_[size] = rounds_[next] + 1;
  }
}

void SizeBound::fill_two_sides(Meter& meter) {
  const auto rows = static_cast<Vertex>(expansion_[0].size());
  // The won sizes form a staircase: for each size on side 0, so many sizes on side 1.
  std::vector<Vertex> won(rows, 0);
  won[0] = 1;
  std::vector<Vertex> survivors(columns_);
  for (std::uint32_t round = 1;; ++round) {
    // For each next size on side 1 that is won at all, the most survivors that side 1 may have now.
    const Vertex won_columns = won[0];
    for (Vertex column = 0, row = rows - 1; column < won_columns; ++column) {
      while (won[row] <= column) --row;
      survivors[column] = most_survivors(expansion_[1], row);
    }
    bool has_grown = false;
    for (Vertex row = 0; row < rows; ++row) {
      const Vertex most_shots = std::min(hunters_, row);
      meter.count(most_shots + 1);
      for (Vertex shots = 0; shots <= most_shots; ++shots) {
        const Vertex next = least_after(0, row, shots);
        if (next >= won_columns) continue;
        const auto reach = std::min<std::size_t>(columns_, survivors[next] + hunters_ - shots + 1);
        for (; won[row] < reach; has_grown = true) rounds_[(row * columns_) + won[row]++] = round;
      }
    }
    if (!has_grown) return;
  }
}

Vertex SizeBound::least_gain(Sizes now, Sizes unshot, std::uint32_t rounds_left) const {
  const bool has_two_sides = !expansion_[1].empty();
  const Vertex least_0 = least_after(has_two_sides ? 1 : 0, now[has_two_sides ? 1 : 0], hunters_);
  const Vertex least_1 = has_two_sides ? least_after(0, now[0], hunters_) : 0;
  Vertex least = never;
  Vertex size_1 = unshot[1];
  for (Vertex size_0 = least_0; size_0 <= unshot[0]; ++size_0) {
    while (size_1 > least_1 && rounds({size_0, size_1}) > rounds_left) --size_1;
    if (rounds({size_0, size_1}) > rounds_left) break;
    least = std::min(least, unshot[0] - size_0 + unshot[1] - size_1);
  }
  return least;
}

}  // namespace freki::hunters
