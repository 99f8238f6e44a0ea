// A corner is a vertex whose closed neighbourhood lies within a neighbour's, its shadow. Folding it
// onto that shadow changes no cop number, lazy or not, and one cop wins exactly when the folding
// ends in one vertex (Quilliot; Nowakowski and Winkler).
#pragma once

#include <vector>

#include "graph/structure.hpp"
#include "runtime/control.hpp"

namespace freki::cops {

struct Folding {
  /// What is left when no corner is, in the order of the whole graph.
  Subgraph core;
  /// By vertex: its shadow when it was folded, or no_vertex in the core.
  std::vector<Vertex> shadow;
  /// By vertex: where its chain of shadows ends, as a vertex of the core.
  std::vector<Vertex> image;
};

/// The graph has no loop.
Folding fold_corners(const Graph& graph, Control& control);

}  // namespace freki::cops
