#pragma once

#include "engines/orders/piece.hpp"

namespace freki::orders {

/// Lower is better.
struct Rating {
  auto operator<=>(const Rating&) const = default;

  /// The largest bag or the depth. SIZE_MAX for an order that breaks the objective's team.
  std::size_t cost = SIZE_MAX;
  /// About how many vertices are at that cost or near it.
  double crowding = 0;
};

Rating rate(const EliminationForest& forest, Objective objective);

/// Reorders some of the worst regions of a forest, each for the better or not at all. Each takes
/// about so many steps, and all together a few times as many.
Order improve_regions(const Graph& graph, const EliminationForest& forest, Objective objective,
                      std::int64_t steps, Random& random, WorkCounter& counter);

}  // namespace freki::orders
