#include "engines/orders/coarse_graph.hpp"

#include <algorithm>
#include <utility>

namespace freki::orders {

CoarseGraph::CoarseGraph(const Graph& graph, std::span<const Vertex> weights) {
  arcs_.reserve(2 * graph.edge_count());
  for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
    clusters.push_back({1, weights[vertex]});
    for (const Vertex next : graph.neighbours(vertex)) {
      if (next != vertex) arcs_.push_back({next});
    }
    starts_.push_back(static_cast<std::uint32_t>(arcs_.size()));
  }
}

void CoarseGraph::choose_clusters(const CoarseGraph& finer, Vertex largest_size, Random& random,
                                  WorkCounter& counter) {
  // The vertices are shuffled only within runs, which keeps neighbours in the cache.
  constexpr Vertex run = 256;
  std::vector<Vertex> turns = first_vertices(finer.vertex_count());
  for (Vertex place = 0; place < turns.size(); ++place)
    std::swap(turns[place], turns[place - (random() % ((place % run) + 1))]);
  cluster_of.assign(turns.size(), no_vertex);
  for (const Vertex vertex : turns) {
    if (cluster_of[vertex] != no_vertex) continue;
    counter.count(15 + (2 * finer.arcs(vertex).size()));
    std::pair best(0.0F, vertex);
    auto noise = static_cast<std::uint32_t>(random());
    for (const auto [next, edges] : finer.arcs(vertex)) {
      const Vertex size = cluster_of[next] == no_vertex ? finer.clusters[next].size
                                                        : clusters[cluster_of[next]].size;
      noise = (noise * 1664525U) + 1013904223U;
      const float closeness = static_cast<float>(edges) *
                              static_cast<float>(1024 + (noise >> 24U)) / static_cast<float>(size);
      if (closeness > best.first && size + finer.clusters[vertex].size <= largest_size)
        best = {closeness, next};
    }
    const auto join = [&](Vertex member, Vertex cluster) {
      cluster_of[member] = cluster;
      clusters[cluster].size += finer.clusters[member].size;
      clusters[cluster].weight += finer.clusters[member].weight;
    };
    if (cluster_of[best.second] == no_vertex) {
      clusters.emplace_back();
      join(best.second, vertex_count() - 1);
    }
    if (best.second != vertex) join(vertex, cluster_of[best.second]);
  }
}

CoarseGraph::CoarseGraph(const CoarseGraph& finer, Vertex largest_size, Random& random,
                         WorkCounter& counter) {
  choose_clusters(finer, largest_size, random, counter);
  std::vector<Vertex> first_member(vertex_count(), no_vertex);
  std::vector<Vertex> next_member(finer.vertex_count());
  for (Vertex vertex = 0; vertex < finer.vertex_count(); ++vertex)
    next_member[vertex] = std::exchange(first_member[cluster_of[vertex]], vertex);
  // By cluster: one past the place of the last arc to it.
  std::vector<std::uint32_t> last_arc(vertex_count());
  arcs_.reserve(finer.arcs_.size());
  for (Vertex cluster = 0; cluster < vertex_count(); ++cluster) {
    for (Vertex member = first_member[cluster]; member != no_vertex; member = next_member[member]) {
      counter.count(5 + (3 * finer.arcs(member).size()));
      for (const auto [next, edges] : finer.arcs(member)) {
        const Vertex other = cluster_of[next];
        if (other == cluster) continue;
        if (last_arc[other] <= starts_.back()) {
          arcs_.push_back({other, 0});
          last_arc[other] = static_cast<std::uint32_t>(arcs_.size());
        }
        arcs_[last_arc[other] - 1].edges += edges;
      }
    }
    starts_.push_back(static_cast<std::uint32_t>(arcs_.size()));
  }
}

}  // namespace freki::orders
