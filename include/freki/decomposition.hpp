// Tree decompositions by cost. Each vertex has a size, its number of states, and a bag costs the
// product of its vertices' sizes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "freki/graph.hpp"
#include "freki/options.hpp"

namespace freki {

/// Sets of vertices, each of which must lie within a bag: the scopes of factors, or clauses.
struct Hypergraph {
  /// A hyperedge for each edge. Throws InputError for a directed graph.
  static Hypergraph of(const Graph& graph);

  [[nodiscard]] Vertex vertex_count() const { return static_cast<Vertex>(labels.size()); }
  [[nodiscard]] std::uint64_t size_of(Vertex vertex) const {
    return sizes.empty() ? 2 : sizes[vertex];
  }

  Labels labels{};
  /// A vertex that is repeated in a hyperedge counts once.
  VertexLists edges{};
  /// By vertex, each at least 1. Empty means 2 for all.
  std::vector<std::uint64_t> sizes{};
};

enum class Minimize : std::uint8_t {
  /// The most vertices in a bag, less 1.
  width,
  /// The cost of the dearest bag.
  largest,
  /// The sum of the bags' costs.
  total,
};

struct DecompositionGoal {
  Minimize minimize = Minimize::total;
  /// These share the root's bag, and end the order as they are listed.
  std::vector<Vertex> last{};
  /// An elimination order of all vertices to start from.
  std::vector<Vertex> start_order{};
  /// The bags of a tree decomposition to start from.
  VertexLists start_bags{};
};

/// Bags that form one tree. Each bag's vertices are in rising order.
struct RootedTree {
  VertexLists bags;
  /// Each bag's parent, which comes later. The last bag is the root, and has none.
  std::vector<std::optional<Vertex>> parents;
};

/// Costs are exact integers of any length, and so are given in decimal digits.
struct CostBounds {
  std::string lower;
  std::string upper;
};

/// The bags are the maximal cliques of the graph that `order` fills in, so no bag lies within
/// another and none is padded. Without vertices there is no bag, the width is -1 and the costs 0.
struct Decomposition : RootedTree {
  std::vector<Vertex> order;
  std::int64_t width = -1;
  std::string largest;
  std::string total;
  /// On what was minimised, over all elimination orders that end with `last`.
  CostBounds bounds;
  /// Whether the bounds have met.
  bool complete = true;
  /// What ended the search before that. Limit::size means that more search had ceased to pay.
  std::optional<Limit> limit;
  /// The work that was done, in the steps of Options::work_limit.
  std::uint64_t steps = 0;
};

/// Finds a tree decomposition of least cost, or the best that the limits allow. Of the options it
/// takes the limits, the seed, the threads and the interrupt, and it leaves the bags out when
/// `with_strategy` is false. One greedy order, in near-linear time, is made whatever the limits.
/// Throws InputError for an unknown vertex, a size of 0, and a start that leaves a vertex out, and
/// std::bad_alloc where the bags alone are too large for the memory limit.
Decomposition decompose(const Hypergraph& hypergraph, const DecompositionGoal& goal = {},
                        const Options& options = {});

enum class NiceKind : std::uint8_t { leaf, introduce, forget, join };

struct NiceNode {
  NiceKind kind = NiceKind::leaf;
  /// The vertex that is introduced or forgotten.
  std::optional<Vertex> vertex{};
  /// A later node. The last node is the root, and has none.
  std::optional<std::size_t> parent{};
};

/// The nice form of a tree (Kloks 1994), with the same width. A leaf's bag and the root's are
/// empty. An introduce or forget node has its one child's bag with one vertex more or less, and a
/// join has two children with its own bag. The number of nodes is linear in the size of the tree's
/// bags.
std::vector<NiceNode> make_nice(const RootedTree& tree);

/// The costs are set only where `fault` is empty.
struct DecompositionVerdict {
  /// Why the bags are no tree decomposition. It counts the bags from 1.
  std::string fault{};
  std::int64_t width = -1;
  std::string largest{};
  std::string total{};
};

/// Checks any bags, and edges between them by their indexes, against the definition of a tree
/// decomposition. It shares no code with decompose(), and takes time about linear in its input.
/// Throws InputError for a hypergraph that decompose() refuses, and for an edge to an unknown bag.
DecompositionVerdict verify_decomposition(const Hypergraph& hypergraph, const VertexLists& bags,
                                          const std::vector<Edge>& edges);

struct DepthVerdict {
  std::string fault{};
  std::size_t depth = 0;
};

/// The same for a treedepth decomposition, given as each vertex's parent. Each hyperedge must lie
/// on one way from a root to a leaf.
DepthVerdict verify_elimination_forest(const Hypergraph& hypergraph,
                                       std::span<const std::optional<Vertex>> parents);

}  // namespace freki
