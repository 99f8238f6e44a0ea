// Reading PACE's .td and .tree. These only parse: src/check says whether a file is right.
#pragma once

#include <variant>

#include "freki/decomposition.hpp"
#include "io/input.hpp"

namespace freki::io {

struct TdFile {
  /// What the s line claims.
  std::uint64_t largest_bag = 0;
  std::uint64_t vertex_count = 0;
  VertexLists bags{};
  std::vector<Edge> edges{};
};

struct TreeFile {
  /// What the first line claims.
  std::uint64_t depth = 0;
  std::vector<std::optional<Vertex>> parents{};
};

/// Tells the two apart by the first line. Throws InputError for bad input.
std::variant<TdFile, TreeFile> read_decomposition(Input& input);

/// The checker's verdict, with a fault also where the file claims what isn't so.
DecompositionVerdict verify_file(const Hypergraph& hypergraph, const TdFile& file);
DepthVerdict verify_file(const Hypergraph& hypergraph, const TreeFile& file);

/// The bags of a .td that is right for the hypergraph. Throws InputError for any other file.
VertexLists read_start(Input& input, const Hypergraph& hypergraph);

}  // namespace freki::io
