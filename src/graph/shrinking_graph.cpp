#include "graph/shrinking_graph.hpp"

#include <utility>

namespace freki {
namespace {

constexpr std::size_t steps_per_look_up = 10;

}  // namespace

ShrinkingGraph::ShrinkingGraph(const Graph& graph, WorkCounter& counter)
    : graph_(graph),
      counter_(counter),
      lists_(graph.vertex_count()),
      degrees_(graph.vertex_count()) {
  for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
    counter.count(steps_per_look_up + graph.degree(vertex));
    lists_[vertex].assign(graph.neighbours(vertex).begin(), graph.neighbours(vertex).end());
    std::erase(lists_[vertex], vertex);
    degrees_[vertex] = static_cast<Vertex>(lists_[vertex].size());
  }
}

bool ShrinkingGraph::has_edge(Vertex one, Vertex other) const {
  counter_.count(steps_per_look_up);
  return added_edges_.contains(key(one, other)) || graph_.has_edge(one, other);
}

std::span<const Vertex> ShrinkingGraph::neighbours(Vertex vertex) {
  counter_.count(lists_[vertex].size());
  std::erase_if(lists_[vertex], [&](Vertex neighbour) { return !has(neighbour); });
  return lists_[vertex];
}

void ShrinkingGraph::join(Vertex one, Vertex other) {
  if (one == other || has_edge(one, other)) return;
  added_edges_.insert(key(one, other));
  lists_[one].push_back(other);
  lists_[other].push_back(one);
  ++degrees_[one];
  ++degrees_[other];
}

std::vector<Vertex> ShrinkingGraph::remove(Vertex vertex) {
  for (const Vertex neighbour : neighbours(vertex)) --degrees_[neighbour];
  degrees_[vertex] = no_vertex;
  return std::exchange(lists_[vertex], {});
}

std::vector<Vertex> ShrinkingGraph::eliminate(Vertex vertex) {
  std::vector<Vertex> around = remove(vertex);
  for (std::size_t i = 0; i < around.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) join(around[i], around[j]);
  }
  return around;
}

std::vector<Vertex> ShrinkingGraph::contract(Vertex vertex, Vertex into) {
  std::vector<Vertex> around = remove(vertex);
  for (const Vertex neighbour : around) join(into, neighbour);
  return around;
}

Subgraph ShrinkingGraph::remainder() {
  Subgraph rest;
  std::vector<Vertex> place(vertex_count());
  std::vector<Edge> edges;
  for (Vertex vertex = 0; vertex < vertex_count(); ++vertex) {
    if (!has(vertex)) continue;
    place[vertex] = static_cast<Vertex>(rest.original.size());
    rest.original.push_back(vertex);
    for (const Vertex neighbour : neighbours(vertex)) {
      if (neighbour < vertex) edges.push_back({place[neighbour], place[vertex]});
    }
  }
  rest.graph = Graph(rest.original.size(), edges);
  return rest;
}

}  // namespace freki
