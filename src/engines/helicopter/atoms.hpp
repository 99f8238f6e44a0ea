// Splits a graph at safe separators (Bodlaender and Koster; found as Tamaki does).
//
// Where each side of a separator can be contracted to make it a clique, the two sides with that
// clique are minors of the graph. Their decompositions meet at the clique, so the graph's treewidth
// is the larger of theirs. The separators that are tried are those of a greedy order.
#pragma once

#include "graph/elimination.hpp"
#include "runtime/work.hpp"

namespace freki::helicopter {

/// A connected piece, and an elimination order for it.
struct Atom {
  Subgraph piece;
  Order order;
  /// Those that make the piece a minor, in its original vertices. An atom that is split off on
  /// easier terms has none.
  std::vector<Edge> contractions{};
};

/// A greedy order with its largest bag, and the atoms into which it splits a piece, if any.
struct Split {
  Order order;
  std::size_t team = 0;
  std::vector<Atom> atoms{};
};

/// The piece is connected, fits a vertex set, and is a minor by the contractions. A side that
/// `needed` pursuers win is split off on easier terms: it need not be a minor.
Split split(const Subgraph& piece, const std::vector<Edge>& contractions, std::uint32_t seed,
            std::size_t needed, WorkCounter& counter);

}  // namespace freki::helicopter
