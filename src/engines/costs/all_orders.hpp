#pragma once

#include "engines/costs/problem.hpp"
#include "runtime/work.hpp"

namespace freki::costs {

/// The most vertices of a component, with its neighbours among the last vertices.
inline constexpr Vertex most_vertices_for_all_orders = 64;

/// An order of least total that ends with the last vertices, whatever the sizes. Empty when a
/// component is too large.
std::optional<Order> search_all_orders(const Problem& problem, WorkCounter& counter);

}  // namespace freki::costs
