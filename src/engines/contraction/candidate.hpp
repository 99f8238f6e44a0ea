#pragma once

#include "engines/contraction/costs.hpp"
#include "engines/contraction/counts.hpp"

namespace freki::contraction {

/// What a search is after: first to come down to a size, and then the fewest flops. So the least
/// size is asked for with a `max_size` of 1.
struct Target {
  Target() = default;
  Target(Count largest, bool slices)
      : cap(weight_of_count(largest)), max_size(std::move(largest)), may_slice(slices) {}

  /// The weight of `max_size`.
  double cap = HUGE_VAL;
  std::optional<Count> max_size;
  /// The output then fits.
  bool may_slice = false;
};

/// In weights. Lower is better.
struct Rating {
  Rating() = default;
  Rating(double size, double all_flops, const Target& target)
      : excess(std::max(0.0, size - target.cap)), flops(all_flops) {}

  [[nodiscard]] bool beats(const Rating& other) const {
    return std::abs(excess - other.excess) > tolerance ? excess < other.excess
                                                       : flops < other.flops;
  }

  double excess = HUGE_VAL;
  double flops = HUGE_VAL;
};

struct Plan {
  Tree tree;
  std::vector<Index> sliced{};
};

/// A plan with its costs.
struct Candidate : Plan {
  /// Where the target allows, it slices further until the plan fits.
  Candidate(const Network& network, Plan plan, const Target& target)
      : Plan(std::move(plan)), costs(network, tree, sliced) {
    if (target.may_slice && costs.size > target.cap + tolerance) {
      slice_to_fit(network, tree, *target.max_size, sliced);
      costs = Costs(network, tree, sliced);
    }
    rating = {costs.size, costs.flops, target};
  }

  Costs costs;
  Rating rating;
};

}  // namespace freki::contraction
