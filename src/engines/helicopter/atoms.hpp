// Splits a graph at safe separators (Bodlaender and Koster; found as Tamaki does).
//
// Where each side of a separator can be contracted to make it a clique, the two sides with that
// clique are minors of the graph. Their decompositions meet at the clique, so the graph's treewidth
// is the larger of theirs. The separators that are tried are those of a greedy order.
#pragma once

#include "graph/elimination.hpp"
#include "runtime/work.hpp"

namespace freki::helicopter {

/// A connected piece, and the best order that is known for it.
struct Atom {
  Atom(Subgraph its_piece, Order its_order);

  /// Takes the order if it is narrower.
  void offer(Order other);

  Subgraph piece;
  Order order;
  std::size_t team;
  /// Those that make the piece a minor, in its original vertices. An atom that is split off on
  /// easier terms has none.
  std::vector<Edge> contractions{};
};

/// Tries one more greedy order, and returns the atoms into which it splits this one, if any. A side
/// that `needed` pursuers win is split off on easier terms: it need not be a minor.
std::vector<Atom> split(Atom& atom, std::uint32_t seed, std::size_t needed, WorkCounter& counter);

}  // namespace freki::helicopter
