
#include <algorithm>
#include <array>
#include <numeric>
#include <ranges>
#include <utility>

#include "graph/checks.hpp"
#include "graph/polling.hpp"

namespace freki {

Graph::Graph(std::size_t vertex_count, const std::vector<Edge>& edges, Direction direction)
    : Graph(Labels::numbered(vertex_count), edges, direction) {}

Graph::Graph(Labels labels, const std::vector<Edge>& edges, Direction direction)
    : labels_(std::move(labels)), direction_(direction) {
  require_within_limits(labels_.size(), edges.size());
  starts_.assign(labels_.size() + 1, 0);
  for (std::size_t step = 0; const auto [from, to] : edges) {
    Polling::poll_at(step++);
    if (std::max(from, to) >= vertex_count()) require_vertices(*this, std::array{from, to});
    ++starts_[from];
    if (!directed()) ++starts_[to];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  neighbours_.resize(starts_.back());
  // Each list fills from its end, so going backwards keeps sorted input sorted.
  for (std::size_t step = 0; const auto [from, to] : std::views::reverse(edges)) {
    Polling::poll_at(step++);
    neighbours_[--starts_[from]] = to;
    if (!directed()) neighbours_[--starts_[to]] = from;
  }
  sort_and_merge_neighbours();
}

void Graph::sort_and_merge_neighbours() {
  constexpr std::size_t long_list = 100;  // Sorting it takes far longer than a poll.
  std::uint32_t kept = 0;
  std::size_t loops = 0;
  for (Vertex vertex = 0; vertex < vertex_count(); ++vertex) {
    const auto list = std::span(neighbours_).subspan(starts_[vertex], degree(vertex));
    list.size() > long_list ? Polling::poll() : Polling::poll_at(vertex);
    if (!std::ranges::is_sorted(list)) std::ranges::sort(list);
    starts_[vertex] = kept;
    for (const Vertex neighbour : list) {
      if (kept > starts_[vertex] && neighbours_[kept - 1] == neighbour) continue;
      neighbours_[kept++] = neighbour;
      if (neighbour == vertex) ++loops;
    }
  }
  starts_.back() = kept;
  neighbours_.resize(kept);
  has_loop_ = loops > 0;
  edge_count_ = directed() ? kept : (kept + loops) / 2;
}

bool Graph::has_edge(Vertex from, Vertex to) const {
  return std::ranges::binary_search(neighbours(from), to);
}

std::vector<Edge> Graph::edges() const {
  std::vector<Edge> edges;
  edges.reserve(edge_count_);
  for (Vertex from = 0; from < vertex_count(); ++from) {
    for (const Vertex to : neighbours(from)) {
      if (directed() || from <= to) edges.push_back({from, to});
    }
  }
  return edges;
}

}  // namespace freki
