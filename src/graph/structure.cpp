#include "graph/structure.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "graph/spanning_forest.hpp"

namespace freki {
namespace {

Direction direction_of(const Graph& graph) {
  return graph.directed() ? Direction::directed : Direction::undirected;
}

/// Adds to `order` what can be reached from it and is not yet seen.
void spread(const Graph& graph, std::vector<Vertex>& order, std::vector<bool>& is_seen) {
  for (std::size_t done = 0; done < order.size(); ++done) {
    const auto known = std::ssize(order);
    for (const Vertex next : graph.neighbours(order[done])) {
      if (!is_seen[next]) order.push_back(next);
      is_seen[next] = true;
    }
    std::ranges::sort(order.begin() + known, order.end(), {},
                      [&](Vertex vertex) { return std::pair(graph.degree(vertex), vertex); });
  }
}

/// The vertices as a depth-first search finishes them, last first.
std::vector<Vertex> by_finishing_time(const Graph& graph) {
  std::vector<Vertex> order;
  std::vector<bool> is_seen(graph.vertex_count());
  std::vector<std::pair<Vertex, Vertex>> path;
  for (Vertex root = 0; root < graph.vertex_count(); ++root) {
    if (!is_seen[root]) path.emplace_back(root, 0);
    while (!path.empty()) {
      auto& [vertex, tried] = path.back();
      is_seen[vertex] = true;
      if (tried == graph.degree(vertex)) {
        order.push_back(vertex);
        path.pop_back();
      } else if (const Vertex next = graph.neighbours(vertex)[tried++]; !is_seen[next]) {
        path.emplace_back(next, 0);
      }
    }
  }
  std::ranges::reverse(order);
  return order;
}

}  // namespace

std::vector<Vertex> first_vertices(std::size_t count) {
  std::vector<Vertex> vertices(count);
  std::iota(vertices.begin(), vertices.end(), 0);
  return vertices;
}

Subgraphs::Subgraphs(const Graph& graph) : graph_(graph), place_(graph.vertex_count(), no_vertex) {}

Subgraph Subgraphs::induced_by(std::span<const Vertex> vertices) {
  for (Vertex place = 0; const Vertex vertex : vertices) place_[vertex] = place++;
  std::size_t degrees = 0;
  for (const Vertex vertex : vertices) degrees += graph_.degree(vertex);
  std::vector<Edge> edges;
  edges.reserve(graph_.directed() ? degrees : degrees / 2);
  for (const Vertex from : vertices) {
    for (const Vertex to : graph_.neighbours(from)) {
      if (place_[to] != no_vertex && (graph_.directed() || from <= to)) {
        edges.push_back({place_[from], place_[to]});
      }
    }
  }
  for (const Vertex vertex : vertices) place_[vertex] = no_vertex;
  return {Graph(vertices.size(), edges, direction_of(graph_)), {vertices.begin(), vertices.end()}};
}

bool is_same_graph(const Graph& one, const Graph& other) {
  return one.vertex_count() == other.vertex_count() && one.directed() == other.directed() &&
         one.edges() == other.edges();
}

Graph reversed(const Graph& graph) {
  if (!graph.directed()) return graph;
  std::vector<Edge> arcs = graph.edges();
  for (Edge& arc : arcs) std::swap(arc.from, arc.to);
  return {graph.labels(), arcs, Direction::directed};
}

Graph without_directions(const Graph& graph) {
  return graph.directed() ? Graph(graph.labels(), graph.edges()) : graph;
}

Graph without_loops(const Graph& graph) {
  if (!graph.has_loop()) return graph;
  std::vector<Edge> edges = graph.edges();
  std::erase_if(edges, [](Edge edge) { return edge.from == edge.to; });
  return {graph.labels(), edges, direction_of(graph)};
}

std::vector<Vertex> breadth_first(const Graph& graph, std::span<const Vertex> sources) {
  std::vector<Vertex> order;
  std::vector<bool> is_seen(graph.vertex_count());
  for (const Vertex source : sources) {
    if (!is_seen[source]) order.push_back(source);
    is_seen[source] = true;
  }
  spread(graph, order, is_seen);
  return order;
}

const std::vector<Vertex>& BreadthFirstSearch::run(std::span<const Vertex> sources,
                                                   std::size_t radius) {
  for (const Vertex vertex : reached_) {
    if (!is_removed(vertex)) distances_[vertex] = no_vertex;
  }
  reached_.clear();
  const auto reach = [&](Vertex vertex, Vertex its_distance) {
    if (distances_[vertex] != no_vertex) return;
    distances_[vertex] = its_distance;
    reached_.push_back(vertex);
  };
  for (const Vertex source : sources) reach(source, 0);
  for (std::size_t done = 0; done < reached_.size() && distance(reached_[done]) < radius; ++done) {
    const Vertex next_distance = distance(reached_[done]) + 1;
    for (const Vertex next : graph_.neighbours(reached_[done])) reach(next, next_distance);
  }
  return reached_;
}

const std::vector<Vertex>& BreadthFirstSearch::take_component(Vertex source) {
  for (const Vertex vertex : run(source)) remove(vertex);
  return reached_;
}

std::vector<Vertex> distances_from(const Graph& graph, std::span<const Vertex> sources,
                                   std::size_t most) {
  BreadthFirstSearch search(graph);
  search.run(sources, most);
  return std::move(search).distances();
}

std::vector<Vertex> ball(const Graph& graph, std::span<const Vertex> sources, std::size_t radius) {
  const std::vector<Vertex> distance = distances_from(graph, sources, radius);
  std::vector<Vertex> near;
  for (Vertex vertex = 0; vertex < distance.size(); ++vertex) {
    if (distance[vertex] != no_vertex) near.push_back(vertex);
  }
  return near;
}

VertexLists components(const Graph& graph) {
  const Graph arcs_back = graph.directed() ? reversed(graph) : Graph();
  const Graph& backwards = graph.directed() ? arcs_back : graph;
  VertexLists lists;
  std::vector<bool> is_seen(graph.vertex_count());
  std::vector<Vertex> component;
  for (const Vertex root :
       graph.directed() ? by_finishing_time(graph) : first_vertices(graph.vertex_count())) {
    if (is_seen[root]) continue;
    is_seen[root] = true;
    component.assign(1, root);
    spread(backwards, component, is_seen);
    lists.push_back(component);
  }
  return lists;
}

std::optional<std::vector<bool>> two_sides(const Graph& graph) {
  if (graph.has_loop()) return std::nullopt;
  const SpanningForest forest(without_directions(graph));
  std::vector<bool> side(graph.vertex_count());
  for (Vertex place = 0; place < graph.vertex_count(); ++place) {
    if (forest.is_root(place)) continue;
    side[forest.vertex_at[place]] = !side[forest.vertex_at[forest.parent[place]]];
  }
  for (Vertex from = 0; from < graph.vertex_count(); ++from) {
    for (const Vertex to : graph.neighbours(from)) {
      if (side[from] == side[to]) return std::nullopt;
    }
  }
  return side;
}

std::vector<Vertex> core_numbers(const Graph& graph) {
  const Graph arcs_back = graph.directed() ? reversed(graph) : Graph();
  const Graph& backwards = graph.directed() ? arcs_back : graph;
  std::vector<Vertex> degree(graph.vertex_count());
  std::vector<Vertex> left = first_vertices(graph.vertex_count());
  for (const Vertex vertex : left) degree[vertex] = graph.degree(vertex);
  // A vertex's degree stops falling when it is peeled, and is then its core number.
  for (Vertex level = 0; !left.empty(); ++level) {
    const auto is_peeled = [&](Vertex vertex) { return degree[vertex] <= level; };
    std::vector<Vertex> peeled;
    std::ranges::copy_if(left, std::back_inserter(peeled), is_peeled);
    while (!peeled.empty()) {
      const Vertex vertex = peeled.back();
      peeled.pop_back();
      for (const Vertex source : backwards.neighbours(vertex)) {
        if (degree[source] <= level) continue;
        if (--degree[source] == level) peeled.push_back(source);
      }
    }
    std::erase_if(left, is_peeled);
  }
  return degree;
}

}  // namespace freki
