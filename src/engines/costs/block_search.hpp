#pragma once

#include <memory>

#include "engines/costs/count.hpp"
#include "runtime/work.hpp"

namespace freki::costs {

/// Finds the cheapest minimal triangulation of a connected graph by `largest` or `total`, among
/// those that cost at most a threshold.
class BlockSearch {
 public:
  static constexpr Vertex most_vertices = 512;
  /// The search prunes in floating point, and so takes thresholds of at most so many bits.
  static constexpr unsigned most_bits = 900;

  struct Finding {
    Count cost;
    /// Empty when nothing is within the threshold.
    VertexLists bags;
  };

  /// A bag that equals one of `free_bags` costs nothing. The problem must outlast the search.
  static std::unique_ptr<BlockSearch> on(const Problem& problem, const VertexLists& free_bags,
                                         const Count& threshold);

  virtual ~BlockSearch() = default;

  /// Goes on for about so many steps, and returns a finding once it has ended. After a limit it
  /// can't go on.
  virtual std::optional<Finding> advance(Control& control, std::int64_t steps) = 0;
};

}  // namespace freki::costs
