// freki.contraction_path(), with the indices as numbers.
#pragma once

#include "freki/contraction.hpp"
#include "python/calls.hpp"

namespace freki::python {

using Indices = std::vector<std::uint32_t>;

/// The path, the sliced indices, the flops, the size and the lower bound.
inline auto find_contraction(std::vector<Indices> inputs, Indices output,
                             std::vector<std::uint64_t> sizes, bool is_for_size,
                             std::optional<double> max_size, bool may_slice, const Limits& limits) {
  const TensorNetwork network{std::move(inputs), std::move(output), std::move(sizes)};
  const ContractionGoal goal{is_for_size ? ContractionCost::size : ContractionCost::flops, max_size,
                             may_slice};
  const auto find = [&](const Interrupt& interrupt) {
    Contraction found = contraction_path(network, goal, to_options(limits, interrupt));
    std::vector<std::pair<std::size_t, std::size_t>> path;
    path.reserve(found.path.size());
    for (const auto [first, second] : found.path) path.emplace_back(first, second);
    return std::tuple(std::move(path), std::move(found.sliced), std::move(found.flops),
                      std::move(found.size), std::move(found.lower_bound));
  };
  // A small einsum is solved in less time than it takes to start the thread that Ctrl-C needs.
  constexpr std::size_t few_tensors = 10;
  constexpr std::size_t few_indices = 200;
  if (network.inputs.size() <= few_tensors && network.sizes.size() <= few_indices && !max_size)
    return find(Interrupt(false));
  return interruptibly(find);
}

}  // namespace freki::python
