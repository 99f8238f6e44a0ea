// An elimination forest, cut into connected parts. Each part is named by its top, the vertex of it
// that is nearest to the root.
#pragma once

#include <functional>

#include "graph/elimination.hpp"

namespace freki {

struct ForestPart {
  /// The top first, and each vertex after its parent.
  std::vector<Vertex> members;
  /// The border of the top's region.
  std::vector<Vertex> border;
  /// The borders of the parts that hang from this one.
  std::vector<std::span<const Vertex>> hanging;
};

/// Visits each part after those below it. `tops` has each vertex's top, and the forest holds all
/// vertices. The borders that are kept at any one time are no more than the edges.
void for_each_part(const Graph& graph, const EliminationForest& forest,
                   std::span<const Vertex> tops,
                   const std::function<void(const ForestPart&)>& visit);

/// The tops of the parts whose members and border are the maximal bags. The bag of a vertex lies
/// within another exactly when it is a child's border, and the vertex then shares that child's
/// part. Of several such children it takes the one with the highest number in `ranks`, if given.
/// The vertices from `first_bagless` on are parts of their own.
std::vector<Vertex> tops_of_maximal_bags(const EliminationForest& forest,
                                         std::span<const Vertex> ranks = {},
                                         Vertex first_bagless = no_vertex);

}  // namespace freki
