// From an elimination forest to the flights that follow it, in depth-first order.
//
// A pursuer is free to fly when its vertex has no neighbour in the evader's region. Regions are
// runs of that order, so each pursuer is known by the next place at which it is needed.

#include <bit>
#include <boost/unordered/unordered_flat_map.hpp>
#include <utility>

#include "engines/helicopter/regions.hpp"

namespace freki::helicopter {
namespace {

/// Numbers, for the question which is the first that reaches a bound.
class MaximumTree {
 public:
  explicit MaximumTree(std::size_t count) : leaves_(std::bit_ceil(count)), nodes_(2 * leaves_) {}

  void set(std::size_t index, Vertex value) {
    for (std::size_t node = leaves_ + index; node > 0 && nodes_[node] != value; node /= 2) {
      nodes_[node] = value;
      value = std::max(value, nodes_[node ^ 1U]);
    }
  }

  [[nodiscard]] std::size_t first_at_least(Vertex bound) const {
    std::size_t node = 1;
    while (node < leaves_) node = (2 * node) + (nodes_[2 * node] >= bound ? 0 : 1);
    return node - leaves_;
  }

 private:
  std::size_t leaves_;
  std::vector<Vertex> nodes_;
};

class FlightPlanner {
 public:
  FlightPlanner(const Subgraph& piece, const EliminationForest& forest,
                std::span<const Vertex> perches, std::size_t team)
      : piece_(piece),
        forest_(forest),
        team_(std::min(team, perches.size() + forest.depth)),
        next_need_(piece.graph.vertex_count()),
        guard_of_(piece.graph.vertex_count()),
        needed_at_(team_) {
    for (const Vertex perch : perches) {
      first_sitting_on_[perch] = pursuers_.size();
      pursuers_.emplace_back();
      move(pursuers_.size() - 1, {perch, no_vertex});
    }
    Vertex end = 0;
    for (Vertex vertex = 0; vertex < next_need_.size(); ++vertex) {
      end += piece.graph.degree(vertex) + 1;
      next_need_[vertex] = end - 1;
    }
    needs_.assign(end, no_vertex);
    for (auto place = static_cast<Vertex>(forest.top_down.size()); place-- > 0;) {
      for (const Vertex other : piece.graph.neighbours(forest.top_down[place]))
        needs_[--next_need_[other]] = place;
    }
  }

  Strategy run() {
    Strategy strategy;
    strategy.reserve(forest_.top_down.size());
    for (const Vertex head : forest_.top_down) {
      prefetch_along(piece_.graph, forest_.top_down, strategy.size(), next_need_.data(),
                     guard_of_.data());
      const Vertex parent = forest_.parent[head];
      while (!line_.empty() && line_.back().head != parent) take_back();
      Flight& flight = strategy.emplace_back(Flight{.to = piece_.original[head]});
      if (parent == no_vertex) {
        mark_guards(head);
      } else {
        flight.after = forest_.place[parent];
      }
      const std::size_t flyer =
          pursuers_.size() < team_
              ? pursuers_.size()
              : needed_at_.first_at_least(forest_.place[head] + forest_.size[head]);
      if (flyer == pursuers_.size()) pursuers_.emplace_back();
      line_.push_back({head, flyer, pursuers_[flyer]});
      flight.from = pursuers_[flyer].perch;
      move(flyer, {flight.to, head});
      pass(head);
    }
    return strategy;
  }

 private:
  struct Pursuer {
    std::optional<Vertex> perch{};
    /// The vertex of the piece that it holds, if any.
    Vertex guards = no_vertex;
  };

  struct Landing {
    Vertex head;
    std::size_t flyer;
    Pursuer before;
  };

  void move(std::size_t index, Pursuer pursuer) {
    pursuers_[index] = pursuer;
    const bool is_idle = pursuer.guards == no_vertex;
    if (!is_idle) guard_of_[pursuer.guards] = static_cast<Vertex>(index);
    needed_at_.set(index, is_idle ? no_vertex : needs_[next_need_[pursuer.guards]]);
  }

  void pass(Vertex head) {
    for (const Vertex other : piece_.graph.neighbours(head)) {
      const Vertex next = needs_[++next_need_[other]];
      const Vertex index = guard_of_[other];
      if (index < pursuers_.size() && pursuers_[index].guards == other) needed_at_.set(index, next);
    }
  }

  void take_back() {
    move(line_.back().flyer, line_.back().before);
    if (!line_.back().before.perch) pursuers_.pop_back();
    line_.pop_back();
  }

  void mark_guards(Vertex root) {
    if (first_sitting_on_.empty()) return;
    for (const Vertex vertex :
         std::span(forest_.top_down).subspan(forest_.place[root], forest_.size[root])) {
      for (const Vertex neighbour : piece_.graph.neighbours(vertex)) {
        if (forest_.place[neighbour] != no_vertex) continue;
        const Vertex perch = piece_.original[neighbour];
        move(first_sitting_on_.at(perch), {perch, neighbour});
      }
    }
  }

  const Subgraph& piece_;
  const EliminationForest& forest_;
  std::size_t team_;
  /// For each vertex the places of its neighbours, rising, and then no_vertex.
  std::vector<Vertex> needs_;
  /// By vertex: its first entry there that isn't passed yet, and the last pursuer to hold it.
  std::vector<Vertex> next_need_;
  std::vector<Vertex> guard_of_;
  MaximumTree needed_at_;
  boost::unordered_flat_map<Vertex, std::size_t> first_sitting_on_;
  std::vector<Pursuer> pursuers_;
  std::vector<Landing> line_;
};

}  // namespace

Strategy flights_by_order(const Subgraph& piece, const EliminationForest& forest,
                          std::span<const Vertex> perches, std::size_t team) {
  return FlightPlanner(piece, forest, perches, team).run();
}

}  // namespace freki::helicopter
