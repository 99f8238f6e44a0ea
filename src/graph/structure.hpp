// Basic facts about a graph, each in linear time.
#pragma once

#include <algorithm>
#include <limits>

#include "freki/graph.hpp"

namespace freki {

inline constexpr Vertex no_vertex = std::numeric_limits<Vertex>::max();

/// 0, 1, 2 and so on.
std::vector<Vertex> first_vertices(std::size_t count);

/// A graph made of some vertices of another.
struct Subgraph {
  Graph graph;
  /// What each vertex is in the other graph.
  std::vector<Vertex> original;
};

/// Cuts out induced subgraphs, each in time linear in its vertices' degrees.
class Subgraphs {
 public:
  explicit Subgraphs(const Graph& graph);
  Subgraph induced_by(std::span<const Vertex> vertices);

 private:
  const Graph& graph_;
  std::vector<Vertex> place_;
};

/// Apart from the labels.
bool is_same_graph(const Graph& one, const Graph& other);

Graph reversed(const Graph& graph);
Graph without_directions(const Graph& graph);
Graph without_loops(const Graph& graph);

/// Breadth-first searches on one graph. Each takes time linear in what it and the last one reach.
class BreadthFirstSearch {
 public:
  /// The graph must outlast the search.
  explicit BreadthFirstSearch(const Graph& graph)
      : graph_(graph), distances_(graph.vertex_count(), no_vertex) {}

  /// The vertices within `radius` of the sources, nearest first. The list lasts until the next run.
  const std::vector<Vertex>& run(std::span<const Vertex> sources, std::size_t radius = SIZE_MAX);
  const std::vector<Vertex>& run(Vertex source, std::size_t radius = SIZE_MAX) {
    return run({&source, 1}, radius);
  }

  /// For a vertex that the last run has reached.
  [[nodiscard]] Vertex distance(Vertex vertex) const { return distances_[vertex]; }

  /// By vertex, with no_vertex for those that the last run has not reached. None may be removed.
  [[nodiscard]] std::vector<Vertex> distances() && { return std::move(distances_); }

  /// No later run starts at the vertex or enters it.
  void remove(Vertex vertex) { distances_[vertex] = removed; }
  [[nodiscard]] bool is_removed(Vertex vertex) const { return distances_[vertex] == removed; }

  /// Removes all that can be reached from the source, and returns it.
  const std::vector<Vertex>& take_component(Vertex source);

 private:
  static constexpr Vertex removed = no_vertex - 1;

  const Graph& graph_;
  std::vector<Vertex> distances_;
  std::vector<Vertex> reached_;
};

/// Asks the processor for what a pass along `order` will read some steps after `place`: those
/// vertices' neighbours, and the neighbours' entries in the tables. On a large graph such a pass
/// otherwise spends most of its time waiting for memory. GCC drops a call that only prefetches,
/// unless it is inlined first.
template <class... Entry>
[[gnu::always_inline]] inline void prefetch_along(const Graph& graph, std::span<const Vertex> order,
                                                  std::size_t place, const Entry*... tables) {
  constexpr Vertex fewest_vertices = 50'000;  // A smaller graph stays in the cache.
  constexpr std::size_t ahead = 8;            // Also the most neighbours that are asked for.
  if (graph.vertex_count() < fewest_vertices || place + (2 * ahead) >= order.size()) return;
  __builtin_prefetch(graph.neighbours(order[place + (2 * ahead)]).data());
  const auto around = graph.neighbours(order[place + ahead]);
  for (const Vertex next : around.first(std::min(around.size(), ahead)))
    (__builtin_prefetch(tables + next), ...);
}

/// What can be reached from the sources, nearest first. Among a vertex's neighbours, those of lower
/// degree come first (Cuthill and McKee's order).
std::vector<Vertex> breadth_first(const Graph& graph, std::span<const Vertex> sources);

/// By vertex: how far it is from the nearest source, or no_vertex past `most`.
std::vector<Vertex> distances_from(const Graph& graph, std::span<const Vertex> sources,
                                   std::size_t most = SIZE_MAX);

/// The vertices within a distance of the sources, in rising order.
std::vector<Vertex> ball(const Graph& graph, std::span<const Vertex> sources, std::size_t radius);

/// The strong components, each before all that it has an arc to. Each is in breadth-first order.
VertexLists components(const Graph& graph);

/// Each vertex's side, if no edge need lie within a side. Directions are ignored.
std::optional<std::vector<bool>> two_sides(const Graph& graph);

/// For each vertex, the greatest d such that it is in a subgraph with all out-degrees at least d.
std::vector<Vertex> core_numbers(const Graph& graph);

}  // namespace freki
