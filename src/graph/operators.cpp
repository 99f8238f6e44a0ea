// Graphs made of other graphs, which have neither arcs nor loops.

#include <utility>

#include "graph/shapes.hpp"

namespace freki::shapes {

Graph product(const Graph& one, const Graph& other, bool is_strong) {
  const Size width = other.vertex_count();
  Builder builder(one.vertex_count() * width,
                  (one.edge_count() * width) + (one.vertex_count() * other.edge_count()) +
                      (is_strong ? 2 * one.edge_count() * other.edge_count() : 0));
  const std::vector<Edge> within = other.edges();
  for (Size row = 0; row < one.vertex_count(); ++row) {
    for (const auto [from, to] : within) builder.join((row * width) + from, (row * width) + to);
  }
  for (const auto [upper, lower] : one.edges()) {
    for (Vertex column = 0; column < width; ++column) {
      builder.join((upper * width) + column, (lower * width) + column);
      for (const Vertex next : is_strong ? other.neighbours(column) : std::span<const Vertex>())
        builder.join((upper * width) + column, (lower * width) + next);
    }
  }
  return builder.finish().graph;
}

Graph line_graph(const Graph& graph) {
  Size meetings = 0;
  for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex)
    meetings += Size{graph.degree(vertex)} * (graph.degree(vertex) - 1) / 2;
  Builder builder(graph.edge_count(), meetings);
  std::vector<std::vector<Vertex>> edges_at(graph.vertex_count());
  for (Vertex index = 0; const auto [from, to] : graph.edges()) {
    for (const Vertex end : {from, to}) {
      for (const Vertex earlier : edges_at[end]) builder.join(earlier, index);
      edges_at[end].push_back(index);
    }
    ++index;
  }
  return builder.finish().graph;
}

Graph complement(const Graph& graph) {
  const Size count = graph.vertex_count();
  Builder builder(count, (count * (count - 1) / 2) - graph.edge_count());
  for (Vertex from = 0; from < count; ++from) {
    for (Vertex to = from + 1; to < count; ++to) {
      if (!graph.has_edge(from, to)) builder.join(from, to);
    }
  }
  return builder.finish().graph;
}

Graph subdivision(const Graph& graph, Size inner) {
  Size next = graph.vertex_count();
  Builder builder(next + (inner * graph.edge_count()), (inner + 1) * graph.edge_count());
  for (const auto [from, to] : graph.edges()) {
    Size last = from;
    for (Size step = 0; step < inner; ++step, ++next) builder.join(std::exchange(last, next), next);
    builder.join(last, to);
  }
  return builder.finish().graph;
}

Graph power(const Graph& graph, Size distance) {
  Builder builder(graph.vertex_count(), 0);
  std::vector<Vertex> seen_from(graph.vertex_count(), no_vertex);
  std::vector<std::pair<Vertex, Size>> queue;
  for (Vertex source = 0; source < graph.vertex_count(); ++source) {
    Polling::poll();
    seen_from[source] = source;
    queue.assign(1, {source, 0});
    for (std::size_t done = 0; done < queue.size() && queue[done].second < distance; ++done) {
      const auto [vertex, steps] = queue[done];
      for (const Vertex next : graph.neighbours(vertex)) {
        if (std::exchange(seen_from[next], source) == source) continue;
        queue.emplace_back(next, steps + 1);
        if (source < next) builder.join(source, next);
      }
    }
  }
  return builder.finish().graph;
}

}  // namespace freki::shapes
