#include "games/helicopter/greedy.hpp"

#include <algorithm>
#include <deque>
#include <optional>
#include <utility>

#include "games/helicopter/shrinking_graph.hpp"

namespace freki::helicopter {
namespace {

/// Vertices by a small score. One that is pushed again counts only with its latest score.
class Buckets {
 public:
  explicit Buckets(Vertex vertex_count) : scores_(vertex_count, no_vertex) {}

  void push(Vertex vertex, Vertex score) {
    if (std::exchange(scores_[vertex], score) == score) return;
    if (score >= buckets_.size()) buckets_.resize(score + 1);
    buckets_[score].vertices.push_back(vertex);
    lowest_ = std::min(lowest_, score);
  }

  /// Among equals the one that has waited longest, which spreads the work over the graph.
  std::optional<Vertex> pop() {
    for (; lowest_ < buckets_.size(); buckets_[lowest_++] = {}) {
      for (Bucket& bucket = buckets_[lowest_]; bucket.done < bucket.vertices.size();) {
        const Vertex vertex = bucket.vertices[bucket.done++];
        if (scores_[vertex] != lowest_) continue;
        scores_[vertex] = no_vertex;
        return vertex;
      }
    }
    return std::nullopt;
  }

 private:
  struct Bucket {
    std::vector<Vertex> vertices;
    std::size_t done = 0;
  };

  std::vector<Vertex> scores_;
  std::vector<Bucket> buckets_;
  Vertex lowest_ = 0;
};

bool has_work_left(const Effort& effort, const Graph& graph) {
  const auto size = static_cast<std::int64_t>(graph.vertex_count() + graph.edge_count());
  return effort.spent() < 5'000'000 + (100 * size);
}

/// The contraction that loses the fewest edges or, where that is dear to find, helps the weakest.
Vertex choose_neighbour(ShrinkingGraph& graph, Vertex vertex) {
  constexpr Vertex most_compared = 12;
  const auto around = graph.neighbours(vertex);
  std::pair best(std::ptrdiff_t{no_vertex}, std::pair(no_vertex, vertex));
  for (const Vertex neighbour : around) {
    const auto is_shared = [&](Vertex other) { return graph.has_edge(neighbour, other); };
    const auto lost = around.size() > most_compared ? 0 : std::ranges::count_if(around, is_shared);
    best = std::min(best, {lost, {graph.degree(neighbour), neighbour}});
  }
  return best.second.second;
}

bool is_almost_simplicial(ShrinkingGraph& graph, Vertex vertex) {
  const auto around = graph.neighbours(vertex);
  // The vertices that are in every missing edge so far.
  std::optional<std::pair<Vertex, Vertex>> odd;
  for (std::size_t i = 0; i < around.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (graph.has_edge(around[i], around[j])) continue;
      if (!odd) odd = {around[i], around[j]};
      for (Vertex* suspect : {&odd->first, &odd->second}) {
        if (*suspect != around[i] && *suspect != around[j]) *suspect = no_vertex;
      }
      if (odd == std::pair(no_vertex, no_vertex)) return false;
    }
  }
  return true;
}

/// Contracts a vertex of least degree for as long as goes_on(that degree, the vertices left).
template <class GoesOn>
void contract_while(ShrinkingGraph& minor, const GoesOn& goes_on) {
  Buckets waiting(minor.vertex_count());
  for (Vertex vertex = 0; vertex < minor.vertex_count(); ++vertex) {
    waiting.push(vertex, minor.degree(vertex));
  }
  for (Vertex left = minor.vertex_count(); left > 0; --left) {
    const Vertex vertex = waiting.pop().value();
    if (!goes_on(minor.degree(vertex), left)) return;
    for (const Vertex neighbour : minor.contract(vertex, choose_neighbour(minor, vertex))) {
      waiting.push(neighbour, minor.degree(neighbour));
    }
  }
}

}  // namespace

std::size_t bound_by_contraction(const Graph& graph, Control& control) {
  Effort effort(control);
  Meter meter(effort);
  ShrinkingGraph minor(graph, meter);
  std::size_t needed = 0;
  contract_while(minor, [&](Vertex degree, Vertex left) {
    needed = std::max<std::size_t>(needed, degree + 1);
    return left > needed && has_work_left(effort, graph);
  });
  return needed;
}

Graph contract_to(const Graph& graph, Vertex vertex_count, Control& control) {
  Effort effort(control);
  Meter meter(effort);
  ShrinkingGraph minor(graph, meter);
  contract_while(minor, [&](Vertex /*degree*/, Vertex left) { return left > vertex_count; });
  return minor.remainder().graph;
}

Kernel reduce(const Graph& graph, std::size_t needed, Control& control) {
  Effort effort(control);
  Meter meter(effort);
  ShrinkingGraph rest(graph, meter);
  Buckets waiting(graph.vertex_count());
  const auto consider = [&](Vertex vertex) {
    if (rest.degree(vertex) < needed) waiting.push(vertex, rest.degree(vertex));
  };
  for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) consider(vertex);
  Order eliminated;
  for (auto vertex = waiting.pop(); vertex && has_work_left(effort, graph);
       vertex = waiting.pop()) {
    if (!is_almost_simplicial(rest, *vertex) || rest.degree(*vertex) >= needed) continue;
    eliminated.push_back(*vertex);
    for (const Vertex neighbour : rest.eliminate(*vertex)) consider(neighbour);
  }
  return {std::move(eliminated), rest.remainder()};
}

Kernel eliminate_by_degree(const Graph& graph, Vertex perch_count, Vertex depth_weight,
                           Control& control) {
  Effort effort(control);
  Meter meter(effort);
  ShrinkingGraph rest(graph, meter);
  Buckets waiting(graph.vertex_count());
  std::vector<Vertex> depths(graph.vertex_count());
  const auto consider = [&](Vertex vertex) {
    if (vertex + perch_count >= graph.vertex_count()) return;
    waiting.push(vertex, rest.degree(vertex) + (depth_weight * depths[vertex]));
  };
  for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) consider(vertex);
  Order eliminated;
  for (auto vertex = waiting.pop(); vertex && has_work_left(effort, graph);
       vertex = waiting.pop()) {
    eliminated.push_back(*vertex);
    for (const Vertex neighbour : rest.eliminate(*vertex)) {
      depths[neighbour] = std::max(depths[neighbour], depths[*vertex] + 1);
      consider(neighbour);
    }
  }
  return {std::move(eliminated), rest.remainder()};
}

}  // namespace freki::helicopter
