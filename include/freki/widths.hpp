// The three graph parameters that the games define, each with the decomposition that shows it.
// Each function takes an undirected graph, ignores its loops, and throws InputError for arcs.
#pragma once

#include <cstdint>

#include "freki/ask.hpp"

namespace freki {

/// The graph with no vertices has the treewidth and the pathwidth -1.
struct WidthBounds {
  std::int64_t lower = 0;
  std::int64_t upper = 0;

  bool operator==(const WidthBounds&) const = default;
};

struct Width {
  /// That of the decomposition. It is the least there is unless a limit kept the bounds apart.
  std::int64_t width = 0;
  WidthBounds bounds{};
  /// An elimination order that has this width or depth.
  std::vector<Vertex> order{};
  /// The game that the width was found by, with the limit that ended it and any proof.
  AnyRules rules{};
  Answer answer{};
};

struct TreeDecomposition {
  VertexLists bags;
  /// Each bag's parent, which comes later. The last bag of each component has UINT32_MAX.
  std::vector<Vertex> parent;
};

struct DecomposedWidth : Width {
  /// No bag lies within another.
  TreeDecomposition decomposition{};
};

struct Treedepth : Width {
  /// The decomposition: each vertex's parent, or UINT32_MAX for a root.
  std::vector<Vertex> parent{};
};

DecomposedWidth treewidth(const Graph& graph, const Options& options = {});

/// The bags are in the order of the path.
DecomposedWidth pathwidth(const Graph& graph, const Options& options = {});

Treedepth treedepth(const Graph& graph, const Options& options = {});

}  // namespace freki
