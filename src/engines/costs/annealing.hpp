// The local search for costs. It only proposes orders, each of which is measured afresh, so it
// can't make an answer wrong. Its constants were chosen on bnlearn's large networks and on model
// counting instances, at 0.1 to 10 s each.
#pragma once

#include <cmath>

#include "engines/costs/problem.hpp"
#include "engines/orders/piece.hpp"

namespace freki::costs {

/// What one run of annealing aims at.
struct Aim {
  /// A bag's energy is its cost to this power. Below 1, bags that are far from the dearest count.
  double sharpness = 1;
  /// The first temperature, as a share of the energy of the piece's dearest bag.
  double heat = 0;
  /// Whether the dearest bag counts before the total.
  bool lowers_largest = false;
  /// No bag may grow past these: its number of vertices, and log2 of its cost.
  Vertex most_vertices = no_vertex;
  double most_log = HUGE_VAL;
};

/// An order of the piece's free vertices that is no worse than 0, 1, 2 and so on. `logs` has log2
/// of the size of each free vertex and each perch.
Order anneal_piece(const orders::Piece& piece, std::span<const double> logs, const Aim& aim,
                   std::int64_t steps, orders::Random& random, WorkCounter& counter);

/// Cuts the forest into pieces, and anneals each on a share of the steps that grows with its cost.
/// The `last` vertices stay where they are.
Order improve_pieces(const Problem& problem, const Candidate& candidate, const Aim& aim,
                     std::int64_t steps, orders::Random& random, WorkCounter& counter);

/// Uniform in the logarithm.
inline double random_scale(double least, double most, orders::Random& random) {
  return least * std::pow(std::max(most / least, 1.0), orders::random_share(random));
}

}  // namespace freki::costs
