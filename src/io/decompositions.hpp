// The output of the PACE challenges. Vertices are numbered from 1.
#pragma once

#include "freki/graph.hpp"
#include "graph/elimination.hpp"
#include "io/output.hpp"

namespace freki::io {

/// The .td format of 2017.
void write_tree_decomposition(Output& output, const Graph& graph, const EliminationForest& forest);

/// The .tree format of 2020.
void write_treedepth_decomposition(Output& output, const EliminationForest& forest);

}  // namespace freki::io
