// Few vertices that split a connected graph into heavy parts.
#pragma once

#include "engines/orders/piece.hpp"

namespace freki::orders {

struct Cut {
  std::vector<Vertex> separator{};
  /// Of one of the two sides.
  std::size_t side_weight = 0;
};

/// By vertex: its side, 0 or 1, or `in_separator`.
using Sides = std::vector<std::uint8_t>;
inline constexpr std::uint8_t in_separator = 2;

/// Each side gets about `least_share` of the weight or more, where that can be had.
Sides cut_by_coarsening(const Graph& graph, std::span<const Vertex> weights, double least_share,
                        Random& random, WorkCounter& counter);

/// Hands take() ever more even cuts between the two ends of a line of all vertices, and an empty
/// one first. It returns the largest size that is still of use.
void cut_by_flows(const Graph& graph, std::span<const Vertex> weights, std::span<const Vertex> line,
                  double first_share, WorkCounter& counter,
                  const std::function<std::size_t(Cut)>& take);

/// The best of so many tries by those methods, or none.
std::vector<Vertex> find_separator(const Graph& graph, std::span<const Vertex> weights,
                                   std::size_t tries, Random& random, WorkCounter& counter);

}  // namespace freki::orders
