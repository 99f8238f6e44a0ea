// Exact costs, for the answer and for all that is claimed as proven.
#pragma once

#include <boost/multiprecision/cpp_int.hpp>

#include "engines/contraction/network.hpp"

namespace freki::contraction {

using Count = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                            boost::multiprecision::et_off>;

Count product_of(std::span<const Index> indices, const Sizes& sizes);

/// The logarithm of a count of at least 1.
double weight_of_count(const Count& count);

struct Counts {
  Counts(const Network& network, const Tree& tree, std::span<const Index> sliced = {});

  /// Of all slices.
  Count flops;
  /// Of one slice.
  Count size;
};

/// Adds sliced indices until no step makes a tensor above `max_size`, which the output is not. It
/// takes one pass over the tree, and so does for networks of any size.
void slice_to_fit(const Network& network, const Tree& tree, const Count& max_size,
                  std::vector<Index>& sliced);

}  // namespace freki::contraction
