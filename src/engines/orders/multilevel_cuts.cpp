// Multilevel separators (Karypis and Kumar 1998). The graph is coarsened, cut, and refined on the
// way back by passes of Fiduccia and Mattheyses: move the best vertex again and again, and then go
// back to the best cut that was seen. Coarse levels cut edges, and the finest cut vertices.
//
// A cut is judged by its size over the weight of its lighter side, so a small cut may be uneven.

#include <array>
#include <deque>
#include <queue>

#include "engines/orders/coarse_graph.hpp"
#include "engines/orders/separators.hpp"

namespace freki::orders {
namespace {

class Refiner {
 public:
  Refiner(const CoarseGraph& graph, Sides sides, double least_share, Random& random,
          WorkCounter& counter)
      : graph_(graph),
        sides_(std::move(sides)),
        random_(random),
        counter_(counter),
        costs_(graph.vertex_count()) {
    counter.count(4 * sides_.size());
    for (Vertex vertex = 0; vertex < sides_.size(); ++vertex)
      weights_[sides_[vertex]] += graph.clusters[vertex].weight;
    least_weight_ = least_share * static_cast<double>(weights_[0] + weights_[1] + weights_[2]);
  }

  /// Lower is better.
  [[nodiscard]] double ratio() const {
    const auto share = weights_[2] / 2;
    const auto lighter = static_cast<double>(std::min(weights_[0], weights_[1]) + share);
    if (std::min(weights_[0], weights_[1]) == 0) return 1e30;
    return static_cast<double>(cut_) / lighter * std::max(1.0, least_weight_ / lighter);
  }

  [[nodiscard]] Sides take_sides() { return std::move(sides_); }

  void cut_edges() {
    cut_ = 0;
    frontier_.clear();
    for (Vertex vertex = 0; vertex < sides_.size(); ++vertex) {
      counter_.count(graph_.arcs(vertex).size());
      std::int64_t across = 0;
      costs_[vertex] = 0;
      for (const auto [next, edges] : graph_.arcs(vertex)) {
        costs_[vertex] += edges;
        across += sides_[next] == sides_[vertex] ? 0 : edges;
      }
      costs_[vertex] -= 2 * across;
      if (across > 0) frontier_.push_back(vertex);
      if (sides_[vertex] == 0) cut_ += across;
    }
    make_passes([&](std::uint8_t side) { pass_on_edges(side); });
  }

  /// Where there is no separator yet, one end of each cut edge joins it.
  void cut_vertices() {
    const std::uint8_t heavier = weights_[1] > weights_[0] ? 1 : 0;
    const bool is_new = weights_[in_separator] == 0;
    cut_ = 0;
    frontier_.clear();
    for (Vertex vertex = 0; vertex < sides_.size(); ++vertex) {
      const auto is_across = [&](CoarseGraph::Arc arc) { return sides_[arc.to] == 1 - heavier; };
      if (is_new && sides_[vertex] == heavier &&
          std::ranges::any_of(graph_.arcs(vertex), is_across))
        place(vertex, in_separator);
      if (sides_[vertex] != in_separator) continue;
      frontier_.push_back(vertex);
      cut_ += graph_.clusters[vertex].size;
    }
    make_passes([&](std::uint8_t side) { pass_on_vertices(side); });
  }

 private:
  struct Candidate {
    bool operator<(const Candidate& other) const {
      return std::tie(cost, turn) > std::tie(other.cost, other.turn);
    }

    std::int64_t cost;
    std::uint32_t turn;
    Vertex vertex;
  };

  /// Each pass moves vertices to one side, and the sides take turns.
  template <class Pass>
  void make_passes(const Pass& pass) {
    constexpr int most_passes = 12;
    constexpr std::size_t least_patience = 30;  // Moves past the best cut so far.
    std::uint8_t side = weights_[0] < weights_[1] ? 0 : 1;
    for (int done = 0, failures = 0; done < most_passes && failures < 2; ++done, side ^= 1U) {
      const double before = best_ratio_ = ratio();
      moves_.clear();
      best_moves_ = 0;
      candidates_ = {};
      std::ranges::sort(frontier_);
      frontier_.erase(std::ranges::unique(frontier_).begin(), frontier_.end());
      patience_ = least_patience + frontier_.size();
      pass(side);
      failures = best_ratio_ < before ? 0 : failures + 1;
    }
  }

  void propose(Vertex vertex) {
    counter_.count(15);
    candidates_.push({costs_[vertex], static_cast<std::uint32_t>(random_()), vertex});
  }

  /// Notes the cut so far, and returns the next vertex to leave a side, if the pass goes on.
  std::optional<Vertex> next_from(std::uint8_t side) {
    if (const double now = ratio(); now < best_ratio_) {
      best_ratio_ = now;
      best_moves_ = moves_.size();
    }
    while (!candidates_.empty() && moves_.size() < best_moves_ + patience_) {
      const Candidate best = candidates_.top();
      candidates_.pop();
      if (sides_[best.vertex] == side && costs_[best.vertex] == best.cost) return best.vertex;
    }
    return std::nullopt;
  }

  void place(Vertex vertex, std::uint8_t side) {
    weights_[sides_[vertex]] -= graph_.clusters[vertex].weight;
    weights_[side] += graph_.clusters[vertex].weight;
    sides_[vertex] = side;
  }

  void flip(Vertex vertex) {
    counter_.count(5 + (2 * graph_.arcs(vertex).size()));
    cut_ += costs_[vertex];
    costs_[vertex] = -costs_[vertex];
    place(vertex, sides_[vertex] ^ 1U);
    for (const auto [next, edges] : graph_.arcs(vertex))
      costs_[next] += (sides_[next] == sides_[vertex] ? 2 : -2) * std::int64_t{edges};
  }

  void pass_on_edges(std::uint8_t side) {
    for (const Vertex vertex : frontier_) {
      if (sides_[vertex] != side) propose(vertex);
    }
    while (const auto vertex = next_from(side ^ 1U)) {
      flip(*vertex);
      moves_.push_back(*vertex);
      for (const CoarseGraph::Arc arc : graph_.arcs(*vertex)) {
        if (sides_[arc.to] != side) propose(arc.to);
      }
    }
    for (; moves_.size() > best_moves_; moves_.pop_back()) flip(moves_.back());
    for (const Vertex vertex : moves_) {
      frontier_.push_back(vertex);
      for (const CoarseGraph::Arc arc : graph_.arcs(vertex)) {
        if (sides_[arc.to] != side) frontier_.push_back(arc.to);
      }
    }
  }

  void count_cost(Vertex vertex, std::uint8_t other_side) {
    counter_.count(graph_.arcs(vertex).size());
    costs_[vertex] = -std::int64_t{graph_.clusters[vertex].size};
    for (const CoarseGraph::Arc arc : graph_.arcs(vertex))
      costs_[vertex] += sides_[arc.to] == other_side ? graph_.clusters[arc.to].size : 0;
    propose(vertex);
  }

  void move_on_cut(Vertex vertex, std::uint8_t side) {
    cut_ += (side == in_separator ? 1 : -1) * std::int64_t{graph_.clusters[vertex].size};
    place(vertex, side);
  }

  /// A vertex that leaves the separator pulls in its neighbours from the other side.
  void pass_on_vertices(std::uint8_t side) {
    const std::uint8_t other_side = side ^ 1U;
    std::erase_if(frontier_, [&](Vertex vertex) { return sides_[vertex] != in_separator; });
    for (const Vertex vertex : frontier_) count_cost(vertex, other_side);
    while (const auto vertex = next_from(in_separator)) {
      move_on_cut(*vertex, side);
      moves_.push_back(*vertex);
      for (const CoarseGraph::Arc arc : graph_.arcs(*vertex)) {
        if (sides_[arc.to] == other_side) pull_in(arc.to, other_side);
      }
    }
    for (; moves_.size() > best_moves_; moves_.pop_back())
      move_on_cut(moves_.back(), sides_[moves_.back()] == side ? in_separator : other_side);
    frontier_.insert(frontier_.end(), moves_.begin(), moves_.end());
  }

  void pull_in(Vertex vertex, std::uint8_t other_side) {
    move_on_cut(vertex, in_separator);
    moves_.push_back(vertex);
    count_cost(vertex, other_side);
    for (const CoarseGraph::Arc arc : graph_.arcs(vertex)) {
      if (sides_[arc.to] != in_separator) continue;
      costs_[arc.to] -= graph_.clusters[vertex].size;
      propose(arc.to);
    }
  }

  const CoarseGraph& graph_;
  Sides sides_;
  Random& random_;
  WorkCounter& counter_;
  std::array<std::int64_t, 3> weights_{};
  double least_weight_ = 0;
  std::int64_t cut_ = 0;
  /// By vertex: what its move would add to the cut.
  std::vector<std::int64_t> costs_;
  /// All vertices at the cut, and some that were.
  std::vector<Vertex> frontier_;
  std::priority_queue<Candidate> candidates_;
  std::vector<Vertex> moves_;
  std::size_t best_moves_ = 0;
  double best_ratio_ = 0;
  std::size_t patience_ = 0;
};

/// The best of some sides that are grown from one vertex.
Sides cut_coarsest(const CoarseGraph& graph, bool cuts_vertices, double least_share, Random& random,
                   WorkCounter& counter) {
  constexpr int tries = 3;
  std::pair<double, Sides> best;
  for (int done = 0; done < tries; ++done) {
    Sides sides(graph.vertex_count());
    sides[random() % sides.size()] = 1;
    Refiner refiner(graph, std::move(sides), least_share, random, counter);
    cuts_vertices ? refiner.cut_vertices() : refiner.cut_edges();
    if (done == 0 || refiner.ratio() < best.first)
      best.first = refiner.ratio(), best.second = refiner.take_sides();
  }
  return best.second;
}

}  // namespace

Sides cut_by_coarsening(const Graph& graph, std::span<const Vertex> weights, double least_share,
                        Random& random, WorkCounter& counter) {
  constexpr std::size_t most_vertex_levels = 3;
  constexpr Vertex few_vertices = 60;
  std::deque<CoarseGraph> levels;
  levels.emplace_back(graph, weights);
  const Vertex largest_size = 2 + (graph.vertex_count() / 20);
  for (std::size_t before = SIZE_MAX / 10;
       levels.back().vertex_count() > few_vertices &&
       10 * std::size_t{levels.back().vertex_count()} < 9 * before;) {
    before = levels.back().vertex_count();
    levels.emplace_back(levels.back(), largest_size, random, counter);
  }
  const std::size_t vertex_levels =
      1 + (random() % std::min<std::size_t>(levels.size(), most_vertex_levels));
  Sides sides =
      cut_coarsest(levels.back(), vertex_levels == levels.size(), least_share, random, counter);
  while (levels.size() > 1) {
    Sides finer;
    finer.reserve(levels.back().cluster_of.size());
    for (const Vertex cluster : levels.back().cluster_of) finer.push_back(sides[cluster]);
    levels.pop_back();
    Refiner refiner(levels.back(), std::move(finer), least_share, random, counter);
    if (levels.size() >= vertex_levels) refiner.cut_edges();
    if (levels.size() <= vertex_levels) refiner.cut_vertices();
    sides = refiner.take_sides();
  }
  return sides;
}

}  // namespace freki::orders
