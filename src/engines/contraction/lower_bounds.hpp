#pragma once

#include "engines/contraction/counts.hpp"
#include "runtime/control.hpp"

namespace freki::contraction {

/// Each holds for every pairwise contraction. That on the flops holds under any slicing too.
struct LowerBounds {
  /// From the sizes of the inputs and the output, in near-linear time.
  explicit LowerBounds(const Network& network);

  /// Raises both by dense minors of the line graph.
  void add_minors(const Network& network, Control& control);

  Count flops;
  Count size;
};

}  // namespace freki::contraction
