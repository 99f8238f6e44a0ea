// Simulated annealing on a path decomposition. Backwards, the landings grow a clear set, and a team
// needs one more than its largest border. A move takes one vertex to an earlier or a later place,
// and so changes only the borders in between. The energy grows exponentially with each border.

#include <cmath>
#include <ranges>

#include "engines/orders/piece.hpp"

namespace freki::orders {
namespace {

/// Shares of the width: over which the energy grows by e, how much more that is at first, and the
/// first temperature at full heat.
constexpr double last_path_spread = 0.02;
constexpr double extra_path_spread = 0.1;
constexpr double path_temperature = 0.1;
/// How far a run may climb past its allowance, as it may fall again.
constexpr double path_slack = 5;

class PathAnnealing {
 public:
  PathAnnealing(const Graph& graph, std::span<const Vertex> landings, Random& random,
                WorkCounter& counter)
      : graph_(graph),
        random_(random),
        counter_(counter),
        order_(landings.rbegin(), landings.rend()),
        place_(order_.size()),
        opener_(order_.size(), no_vertex),
        borders_{0} {
    for (Vertex place = 0; const Vertex vertex : order_) {
      Vertex border = borders_.back();
      for_each_near(vertex, [&](Vertex near) {
        if (opener_[near] != no_vertex) return;
        opener_[near] = vertex;
        ++border;
      });
      borders_.push_back(border - 1);
      place_[vertex] = place++;
    }
  }

  void run(double heat, std::int64_t steps,
           const std::function<void(std::vector<Vertex>, std::size_t)>& improved) {
    for (Vertex least = no_vertex;;) {
      count(order_.size());
      const Vertex widest = std::ranges::max(borders_);
      if (widest < least) improved({order_.rbegin(), order_.rend()}, (least = widest) + 1);
      const double left = 1 - (static_cast<double>(work_) / static_cast<double>(steps));
      if (left <= 0) return;
      const double spread = 0.5 + (widest * (last_path_spread + (extra_path_spread * left)));
      energies_.clear();
      for (double border = 0; border < widest + (10 * spread); ++border)
        energies_.push_back(spread * std::exp((border - widest) / spread));
      longest_run_ = 30 + (3 * std::size_t{widest});
      const double temperature = heat * left * path_temperature * widest;
      for (std::size_t done = 0; done < order_.size() && work_ < steps; ++done)
        try_move(temperature);
    }
  }

 private:
  void count(std::size_t steps) {
    work_ += static_cast<std::int64_t>(steps);
    counter_.count(steps);
  }

  template <class Visit>
  void for_each_near(Vertex vertex, const Visit& visit) {
    count(2 + graph_.degree(vertex));
    visit(vertex);
    for (const Vertex next : graph_.neighbours(vertex)) visit(next);
  }

  /// The first place of the vertex or a neighbour, but for one of them.
  Vertex first_place_near(Vertex vertex, Vertex skipped) {
    auto first = static_cast<Vertex>(order_.size());
    for_each_near(vertex, [&](Vertex near) {
      if (near != skipped) first = std::min(first, place_[near]);
    });
    return first;
  }

  /// Lists how many places the vertex must move before it opens each near one, or no longer does.
  void list_changes(Vertex vertex, bool goes_back) {
    const Vertex place = place_[vertex];
    changes_.clear();
    for_each_near(vertex, [&](Vertex near) {
      if (goes_back) {
        changes_.emplace_back(place - place_[opener_[near]], near);
      } else if (opener_[near] == vertex) {
        changes_.emplace_back(first_place_near(near, vertex) - place, near);
      }
    });
    std::ranges::sort(changes_);
    count(15 + (4 * changes_.size()));
  }

  /// The run goes as far as a random allowance over its best point permits. Returns its length.
  std::size_t choose_run(Vertex place, bool goes_back, double allowance) {
    const std::size_t room = std::min(longest_run_, goes_back ? place : order_.size() - 1 - place);
    run_.clear();
    std::size_t chosen = 0;
    double energy = 0;
    double least = 0;
    for (std::size_t length = 1, passed = 0; length <= room; ++length) {
      while (passed < changes_.size() && changes_[passed].first <= length) ++passed;
      const std::size_t size = goes_back ? place + 1 - length : place + length;
      const std::size_t border = goes_back ? borders_[size - 1] + passed - 1
                                           : borders_[size + 1] + 1 - (changes_.size() - passed);
      if (border >= energies_.size() || borders_[size] >= energies_.size()) break;
      run_.push_back(static_cast<Vertex>(border));
      energy += energies_[border] - energies_[borders_[size]];
      least = std::min(least, energy);
      if (energy <= least + allowance) chosen = length;
      if (energy > least + allowance + path_slack) break;
    }
    count(run_.size() + chosen);
    return chosen;
  }

  void try_move(double temperature) {
    auto place = static_cast<Vertex>(random_() % order_.size());
    const Vertex vertex = order_[place];
    const bool goes_back = random_share(random_) < 0.5;
    list_changes(vertex, goes_back);
    const std::size_t length =
        choose_run(place, goes_back, -temperature * std::log(1 - random_share(random_)));
    for (const auto& [distance, near] : changes_) {
      if (distance <= length) opener_[near] = goes_back ? vertex : order_[place + distance];
    }
    for (const Vertex border : std::span(run_).first(length)) {
      const Vertex next = goes_back ? place - 1 : place + 1;
      order_[place] = order_[next];
      place_[order_[place]] = place;
      borders_[std::max(place, next)] = border;
      place = next;
    }
    order_[place] = vertex;
    place_[vertex] = place;
  }

  const Graph& graph_;
  Random& random_;
  WorkCounter& counter_;
  Order order_;
  std::vector<Vertex> place_;
  /// By vertex: the first in the order that is it or a neighbour.
  std::vector<Vertex> opener_;
  /// By the size of the clear set.
  std::vector<Vertex> borders_;
  std::vector<double> energies_;
  std::vector<std::pair<Vertex, Vertex>> changes_;
  /// The new borders along the move that is being tried.
  std::vector<Vertex> run_;
  std::size_t longest_run_ = 0;
  std::int64_t work_ = 0;
};

}  // namespace

void anneal_landings(const Graph& graph, std::span<const Vertex> landings, double heat,
                     std::int64_t steps, Random& random, WorkCounter& counter,
                     const std::function<void(std::vector<Vertex>, std::size_t)>& improved) {
  PathAnnealing(graph, landings, random, counter).run(heat, steps, improved);
}

}  // namespace freki::orders
