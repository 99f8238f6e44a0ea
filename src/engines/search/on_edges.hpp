// Edge search and mixed search. Giving ground never helps in either (LaPaugh; Bienstock and
// Seymour).
#pragma once

#include "engines/search/methods.hpp"
#include "runtime/work.hpp"

namespace freki::search {

inline constexpr ProvenFor sliding_proven_for{"edges", "mixed"};

Result solve_on_edges(const Graph& graph, const Rules& rules, const Options& options);

/// A strategy in short: for mixed search the vertices as they are first visited, and for edge
/// search the edges as they are cleared.
struct Clearing {
  std::vector<Vertex> vertices{};
  std::vector<Edge> edges{};
};

struct Sweep {
  Strategy moves;
  std::size_t team = 1;
};

/// Slides a guard wherever that gives no ground, and otherwise takes a spare pursuer. The graph has
/// no loop. Takes near-linear time.
Sweep sweep_of(const Graph& graph, bool is_mixed, const Clearing& clearing);

/// How the team clears a connected graph with an edge and no loop, if it can. If not, `visited`
/// gets all the sets that it reaches. Throws LimitReached when the graph is too large.
std::optional<Clearing> find_clearing(const Graph& graph, bool is_mixed, std::size_t team,
                                      WorkBudget& budget, VertexSets* visited = nullptr);

}  // namespace freki::search
