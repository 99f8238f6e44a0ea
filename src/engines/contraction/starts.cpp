// Annealing seldom changes the top of a tree, so much depends on where it starts. Nested dissection
// suits circuits, growth and sweeps suit lattices, and least degree suits sparse networks. They
// take turns with the local search on the narrowest order so far.

#include "engines/contraction/starts.hpp"

#include "engines/contraction/growth.hpp"
#include "engines/contraction/line_graph.hpp"
#include "engines/contraction/spectral_order.hpp"

namespace freki::contraction {

Starts::Starts(const Network& network) : network_(network), graph_(connected_line_graph(network)) {}

Tree Starts::next(std::uint32_t seed, std::int64_t steps, WorkCounter& counter) {
  enum Way : std::uint8_t {
    by_degree,
    by_growth,
    by_axis,
    by_sweep,
    by_dissection,
    by_local_search
  };
  constexpr std::array turns{by_degree,     by_axis,  by_dissection, by_growth,
                             by_dissection, by_sweep, by_dissection, by_local_search};
  // Enough to straighten a lattice some ten tensors across.
  constexpr std::size_t most_passes = 300;
  if (graph_.vertex_count() == 0) return tree_of_order(network_, {});
  std::unique_lock lock(mutex_);
  Order order = narrowest_;
  const Way way = order.empty() ? by_degree : turns[made_ % turns.size()];
  ++made_;
  lock.unlock();

  if (way == by_growth) {
    counter.count(20 * network_.length());
    return grow_tree(network_, seed);
  }
  orders::Random random = orders::random_from(seed);
  const orders::Piece piece{graph_, graph_.vertex_count()};
  if (way == by_degree) {
    order = order_by_degree(piece, orders::Scoring::any(orders::Measure::width, random), random,
                            counter);
  } else if (way == by_axis) {
    order = order_along_axis(graph_, random() % most_passes, random, counter);
  } else if (way == by_sweep) {
    order =
        sweep_greedily(piece, static_cast<Vertex>(random() % piece.free_count), random, counter);
    std::ranges::reverse(order);
  } else if (way == by_dissection) {
    order = dissect(piece, {}, 1 + (random() % 2), random, counter);
  } else {
    order = orders::improve_regions(graph_, {graph_, order}, {}, steps, random, counter);
  }
  counter.count((40 * network_.length()) + (10 * graph_.edge_count()));
  if (order.size() == piece.free_count) {
    const orders::Rating rating = orders::rate({graph_, order}, {});
    lock.lock();
    if (rating <= rating_) std::tie(narrowest_, rating_) = std::tie(order, rating);
    lock.unlock();
  }
  return tree_of_order(network_, order);
}

}  // namespace freki::contraction
