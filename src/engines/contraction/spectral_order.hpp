#pragma once

#include "engines/orders/piece.hpp"

namespace freki::contraction {

/// The vertices of a connected graph from one end to the other. It takes so many passes over the
/// edges: with few the order runs from corner to corner, and with many along the longest axis.
Order order_along_axis(const Graph& graph, std::size_t passes, orders::Random& random,
                       WorkCounter& counter);

}  // namespace freki::contraction
