#pragma once

#include <string_view>

#include "freki/graph.hpp"

namespace freki {

/// The graph with a name such as "path:7", "grid:5x5" or "petersen", labelled from 0.
/// Throws InputError for an unknown family, and for sizes that it doesn't have or that are too big.
Graph family(std::string_view name);

}  // namespace freki
