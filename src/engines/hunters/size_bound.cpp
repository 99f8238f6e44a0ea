// The game on sizes. If any s survivors jump to at least f(s) vertices, then a territory of t is at
// least f(t - k) a round later. The hunters can do no better in the real game than in this one, so
// its length bounds the rounds, and where it never ends they lose. This is the argument behind the
// known hunter numbers of grids and hypercubes (arXiv 1502.05614 and 1701.08726), for any graph.
//
// On a bipartite graph there are two sizes, which swap sides each round and share the shots.
//
// Often two rounds in a row can't both meet f. On a path of even length, for one, the two sides
// shrink best from opposite ends. So the game is played on ranks: twice the size, plus one for a
// territory that has just met f. Where that one is known to cost, the next territory is a vertex
// larger.

#include "engines/hunters/size_bound.hpp"

#include <algorithm>

namespace freki::hunters {

SizeBound::SizeBound(const Expansion& expansion, Vertex hunters, Control& control)
    : expansion_(expansion),
      hunters_(hunters),
      columns_(has_two_sides() ? 2 * expansion[1].least_next.size() : 1) {
  const std::size_t cells = 2 * expansion[0].least_next.size() * columns_;
  control.make_room(cells * sizeof(std::uint32_t));
  rounds_.assign(cells, never);
  rounds_[0] = 0;
  WorkBudget budget(control);
  WorkCounter counter(budget);
  has_two_sides() ? fill_two_sides(counter) : fill_one_side();
}

Vertex SizeBound::least_after(std::size_t side, Vertex size, Vertex shots) const {
  return size <= shots ? 0 : expansion_[side].least_next[size - shots];
}

/// It never falls as the rank grows, so a rank may stand for all above it.
Vertex SizeBound::rank_after(std::size_t side, Vertex rank, Vertex shots) const {
  const SideExpansion& known = expansion_[side];
  const Vertex size = rank / 2;
  const Vertex next = least_after(side, size, shots);
  if (next == 0) return 0;
  const bool is_not_tight = rank % 2 == 1 && size + 1 < known.ends_tightness.size() &&
                            shots < known.ends_tightness[size].size() &&
                            known.ends_tightness[size][shots] &&
                            least_after(side, size + 1, shots) > next;
  return (2 * next) + (is_not_tight ? 2 : 1);
}

void SizeBound::fill_one_side() {
  for (Vertex rank = 1; rank < rounds_.size(); ++rank) {
    const Vertex next = rank_after(0, rank, hunters_);
    if (next >= rank) return;
    rounds_[rank] = rounds_[next] + 1;
  }
}

void SizeBound::fill_two_sides(WorkCounter& counter) {
  const std::size_t rows = rounds_.size() / columns_;
  // The won ranks form a staircase: for each rank on side 0, so many ranks on side 1.
  std::vector<Vertex> won(rows, 0);
  won[0] = 1;
  std::vector<Vertex> won_before;
  for (std::uint32_t round = 1; won != won_before; ++round) {
    won_before = won;
    for (Vertex row = 0; row < rows && (row == 0 || won[row - 1] > 0); ++row) {
      for (Vertex shots = 0; shots <= std::min(hunters_, row / 2); ++shots) {
        const Vertex next_column = rank_after(0, row, shots);
        Vertex& column = won[row];
        counter.count(4);
        while (column < columns_ &&
               next_column < won_before[rank_after(1, column, hunters_ - shots)]) {
          rounds_[(row * columns_) + column++] = round;
        }
      }
    }
  }
}

Vertex SizeBound::least_gain(Sizes now, Sizes unshot, std::uint32_t rounds_left) const {
  const std::size_t source_of_0 = has_two_sides() ? 1 : 0;
  const Vertex least_0 = least_after(source_of_0, now[source_of_0], hunters_);
  const Vertex least_1 = has_two_sides() ? least_after(0, now[0], hunters_) : 0;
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
