// The order in which to contract a tensor network, or to evaluate an einsum, two tensors at a time.
//
// A step costs the product of the sizes of all indices on its two tensors. It makes a tensor with
// those of them that are on a third tensor or in the output.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "freki/options.hpp"

namespace freki {

/// Indices are numbered from 0. An index may be on any number of tensors, and repeat on one.
struct TensorNetwork {
  /// The indices of each tensor.
  std::vector<std::vector<std::uint32_t>> inputs{};
  /// The indices that are not summed over.
  std::vector<std::uint32_t> output{};
  /// By index, its dimension.
  std::vector<std::uint64_t> sizes{};
};

enum class ContractionCost : std::uint8_t {
  /// The sum of the steps' costs.
  flops,
  /// The entries of the largest tensor that a step makes. The flops break ties.
  size,
};

struct ContractionGoal {
  ContractionCost minimize = ContractionCost::flops;
  /// The most entries of a tensor that a step makes. Indices are sliced to keep to it.
  std::optional<double> max_size{};
  /// False asks for a path that keeps to `max_size` without slicing. Where none is found, the
  /// result has the least size that was, which is then above `max_size`.
  bool may_slice = true;
};

/// Counts are exact integers of any length, and so are given in decimal digits.
struct Contraction {
  /// In opt_einsum's form: a step takes the tensors at two places out of the list, and puts the one
  /// that it makes at the end. A single tensor needs no step.
  std::vector<std::array<std::size_t, 2>> path;
  /// In rising order. The path is run once for each choice of their values, and the results added.
  std::vector<std::uint32_t> sliced;
  /// Of all slices together.
  std::string flops;
  /// In one slice. It is at least the output's size.
  std::string size;
  /// On what was minimised, over all pairwise contractions that meet the goal.
  std::string lower_bound;
  /// Whether the path meets the goal at the cost of the lower bound, and so is optimal.
  bool complete = true;
  /// What ended the search before that. Limit::size means that more search had ceased to pay.
  std::optional<Limit> limit;
  /// The work that was done, in the steps of Options::work_limit.
  std::uint64_t steps = 0;
};

/// Finds the best path that the limits allow. Of the options it takes the limits, the seed, the
/// threads and the interrupt. One path, in near-linear time, is made whatever the limits. Up to 18
/// tensors the search is exact, unless it has to slice or the counts pass 2^1000 beyond 10 tensors.
/// Throws InputError for a network without tensors, an index without a size of at least 1, an
/// output index that repeats or is on no tensor, and an output larger than `max_size`.
Contraction contraction_path(const TensorNetwork& network, const ContractionGoal& goal = {},
                             const Options& options = {});

}  // namespace freki
