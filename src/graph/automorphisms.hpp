#pragma once

#include "freki/graph.hpp"

namespace freki {

/// The image of each vertex.
using Permutation = std::vector<Vertex>;

/// Strong generators: those that fix the first points of a base come first.
struct Automorphisms {
  std::vector<Permutation> generators{};
  /// For each of them, the first point of the base that it moves.
  std::vector<Vertex> base_points{};
};

/// Generators of the graph's automorphism group, from nauty. It gets a fraction of a second's work,
/// so on a hard graph they generate only a subgroup. A larger graph than the caller has use for
/// gets none.
Automorphisms find_strong_generators(const Graph& graph, Vertex most_vertices = 512);

/// Strong generators by a plain method, which stands in for nauty where a build has none.
Automorphisms search_by_refinement(const Graph& graph);

inline std::vector<Permutation> find_automorphisms(const Graph& graph, Vertex most_vertices = 512) {
  return find_strong_generators(graph, most_vertices).generators;
}

/// The whole group, the identity first, or nothing when it has more than `most` elements.
std::vector<Permutation> list_group(const std::vector<Permutation>& generators, std::size_t most);

/// Generators of a group of automorphisms with at most so many elements. It takes a fraction of a
/// second, and so may settle for fewer.
std::vector<Permutation> small_subgroup(const Graph& graph, std::size_t most);

}  // namespace freki
