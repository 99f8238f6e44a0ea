// A connected piece of an elimination forest can be reordered without a change to any bag outside
// it, once each region that hangs from it is contracted to a vertex. So one pass cuts the whole
// forest into pieces, the dearest bags first, and keeps what annealing gains on each. Gains in
// distant parts of a large graph then add up, and no piece needs more than a few megabytes.

#include <queue>

#include "engines/costs/annealing.hpp"
#include "graph/forest_parts.hpp"

namespace freki::costs {
namespace {

/// The vertices of a piece, by those of the largest bag, and at most.
constexpr double smallest_piece = 1.5;
constexpr double largest_piece = 40;
constexpr double most_piece_vertices = 4000;
/// A piece's share of the steps is its cost to this power, times its size.
constexpr double share_power = 0.7;
/// A piece with fewer steps for each vertex is left as it is, and more than the most gain nothing.
constexpr double least_steps_per_vertex = 2'000;
constexpr double most_steps_per_vertex = 300'000;
/// A vertex of size 1 is given this logarithm, so that it doesn't drift into bags for nothing.
constexpr double least_log = 0.01;
/// The bits of all borders of a piece: 32 MB.
constexpr std::size_t most_border_bits = std::size_t{1} << 28U;

class PiecePass {
 public:
  PiecePass(const Problem& problem, const Candidate& candidate, const Aim& aim,
            orders::Random& random, WorkCounter& counter)
      : problem_(problem),
        candidate_(candidate),
        forest_(candidate.forest),
        aim_(aim),
        random_(random),
        counter_(counter),
        tops_(problem.graph.vertex_count(), no_vertex),
        shares_(tops_.size()),
        local_(tops_.size(), no_vertex) {}

  Order run(std::int64_t steps) {
    cut(static_cast<double>(steps));
    Order order;
    for_each_part(problem_.graph, forest_, tops_, [&](const ForestPart& part) {
      counter_.count((15 * part.members.size()) + part.border.size());
      const Vertex top = part.members.front();
      if (is_fixed_[top]) return;
      Order members(part.members.rbegin(), part.members.rend());
      const auto size = static_cast<double>(members.size());
      const double share = static_cast<double>(steps) * shares_[top] / all_shares_;
      if (size > 1 && shares_[top] > 0)
        reorder(members, part, std::min(share, most_steps_per_vertex * size));
      order.insert(order.end(), members.begin(), members.end());
    });
    order.insert(order.end(), problem_.last.begin(), problem_.last.end());
    return order;
  }

 private:
  /// Pieces are grown until the next would get too few steps. The rest of the forest is cut into as
  /// few parts as can be.
  void cut(double steps) {
    is_fixed_.assign(problem_.count, false);
    is_fixed_.resize(tops_.size(), true);
    for (const Vertex vertex : problem_.last) is_fixed_[vertex] = true;
    // The logarithms are blurred by about one vertex's, so that each pass cuts elsewhere.
    const double blur = 1 + (candidate_.score.largest / candidate_.score.largest_bag);
    std::vector<std::pair<float, Vertex>> seeds;
    for (Vertex vertex = 0; vertex < tops_.size(); ++vertex) {
      if (is_fixed_[vertex]) {
        tops_[vertex] = vertex;
      } else {
        seeds.emplace_back(candidate_.bag_logs[vertex] + (blur * orders::random_share(random_)),
                           vertex);
      }
    }
    counter_.count(10 * seeds.size());
    std::ranges::make_heap(seeds);
    const double bag = candidate_.score.largest_bag;
    const double size = std::min(
        most_piece_vertices, 10 + random_scale(smallest_piece * bag, largest_piece * bag, random_));
    const double loss_per_step = random_scale(0.01, 0.5, random_) * blur;
    for (; !seeds.empty(); seeds.pop_back()) {
      std::ranges::pop_heap(seeds);
      const Vertex seed = seeds.back().second;
      if (tops_[seed] != no_vertex) continue;
      if (steps * share_of(candidate_.bag_logs[seed]) < least_steps_per_vertex * all_shares_) break;
      grow(seed, size, loss_per_step);
    }
    for (const Vertex vertex : forest_.top_down) {
      if (tops_[vertex] != no_vertex) continue;
      const Vertex parent = forest_.parent[vertex];
      const bool joins = parent != no_vertex && !is_fixed_[parent] && shares_[tops_[parent]] == 0;
      tops_[vertex] = joins ? tops_[parent] : vertex;
    }
  }

  /// For each vertex of a piece whose dearest bag has this logarithm.
  [[nodiscard]] double share_of(double log) const {
    return std::exp2(share_power * aim_.sharpness * (log - candidate_.score.largest));
  }

  /// Grows a piece towards the dearest of the bags that are near.
  void grow(Vertex seed, double size, double loss_per_step) {
    std::priority_queue<std::tuple<double, Vertex, Vertex>> waiting;
    const auto reach = [&](Vertex vertex, Vertex distance) {
      if (vertex == no_vertex || tops_[vertex] != no_vertex) return;
      counter_.count(15);
      waiting.emplace(
          candidate_.bag_logs[vertex] - (loss_per_step * distance) + orders::random_share(random_),
          vertex, distance);
    };
    std::vector<Vertex> members;
    Vertex top = seed;
    double dearest = 0;
    for (reach(seed, 0); !waiting.empty() && static_cast<double>(members.size()) < size;) {
      const auto [key, vertex, distance] = waiting.top();
      waiting.pop();
      members.push_back(vertex);
      tops_[vertex] = seed;
      dearest = std::max(dearest, candidate_.bag_logs[vertex]);
      if (vertex == forest_.parent[top]) top = vertex;
      reach(forest_.parent[vertex], distance + 1);
      forest_.for_each_child(vertex,
                             [&, next = distance + 1](Vertex child) { reach(child, next); });
    }
    for (const Vertex vertex : members) tops_[vertex] = top;
    shares_[top] = static_cast<double>(members.size()) * share_of(dearest);
    all_shares_ += shares_[top];
  }

  /// The distinct borders of the hanging regions, in the piece's numbers.
  [[nodiscard]] std::vector<std::vector<Vertex>> list_regions(const ForestPart& part) const {
    std::vector<std::vector<Vertex>> regions;
    for (const std::span<const Vertex> border : part.hanging) {
      if (border.size() < 2) continue;
      std::vector<Vertex>& region = regions.emplace_back();
      for (const Vertex vertex : border) region.push_back(local_[vertex]);
      std::ranges::sort(region);
    }
    std::ranges::sort(regions);
    regions.erase(std::ranges::unique(regions).begin(), regions.end());
    return regions;
  }

  void reorder(Order& members, const ForestPart& part, double steps) {
    std::vector<Vertex> all = members;
    all.insert(all.end(), part.border.begin(), part.border.end());
    if ((all.size() + part.hanging.size()) * all.size() > most_border_bits) return;
    std::vector<double> logs;
    for (const Vertex vertex : all) {
      local_[vertex] = static_cast<Vertex>(logs.size());
      logs.push_back(std::max(problem_.logs[vertex], aim_.lowers_largest ? 0 : least_log));
    }
    std::vector<Edge> edges;
    for (const Vertex vertex : members) {
      for (const Vertex next : problem_.graph.neighbours(vertex)) {
        if (local_[next] != no_vertex && local_[next] > local_[vertex])
          edges.push_back({local_[vertex], local_[next]});
      }
    }
    auto count = static_cast<Vertex>(all.size());
    for (const std::vector<Vertex>& region : list_regions(part)) {
      for (const Vertex vertex : region) edges.push_back({vertex, count});
      ++count;
    }
    for (const Vertex vertex : all) local_[vertex] = no_vertex;
    counter_.count(20 * (edges.size() + count));
    const Graph graph(count, edges);
    const std::vector<Vertex> depths(count - all.size());
    members = anneal_piece({graph, static_cast<Vertex>(members.size()), depths}, logs, aim_,
                           static_cast<std::int64_t>(steps), random_, counter_);
    for (Vertex& vertex : members) vertex = all[vertex];
  }

  const Problem& problem_;
  const Candidate& candidate_;
  const EliminationForest& forest_;
  const Aim& aim_;
  orders::Random& random_;
  WorkCounter& counter_;
  /// The stand-ins and the last vertices, each of which is a piece of its own.
  std::vector<bool> is_fixed_;
  std::vector<Vertex> tops_;
  /// By top.
  std::vector<double> shares_;
  double all_shares_ = 0;
  /// Each vertex's number in the piece that is being built.
  std::vector<Vertex> local_;
};

}  // namespace

Order improve_pieces(const Problem& problem, const Candidate& candidate, const Aim& aim,
                     std::int64_t steps, orders::Random& random, WorkCounter& counter) {
  return PiecePass(problem, candidate, aim, random, counter).run(steps);
}

}  // namespace freki::costs
