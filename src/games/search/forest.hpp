#pragma once

#include <vector>

#include "graph/spanning_forest.hpp"

namespace freki::search {

/// An order of landings that clears the forest itself with the fewest pursuers, in n log n time.
std::vector<Vertex> order_forest(const SpanningForest& forest);

}  // namespace freki::search
