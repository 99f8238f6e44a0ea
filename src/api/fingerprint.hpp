#pragma once

#include <string>

#include "freki/graph.hpp"

namespace freki::api {

/// Names a graph with its vertices in their order, whatever their labels. docs/commands.md defines
/// it, so that other programs can work it out.
std::string fingerprint_of(const Graph& graph);

}  // namespace freki::api
