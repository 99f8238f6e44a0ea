// Simulated annealing on an elimination forest, by the cost of its maximal bags (annealing for this
// cost is from Kjaerulff 1992, who swaps vertices in the order).
//
// A rotation changes the bags of two vertices, and whether each lies within a child's border, and
// nothing else. A move lifts one vertex or sinks it by a run of rotations, which carries it across
// the many forests that have the same bags. The run is then taken back to the furthest point that
// is within a random allowance of its best point.

#include "engines/costs/annealing.hpp"

#include "engines/orders/rotating_forest.hpp"

namespace freki::costs {
namespace {

/// The last temperature, as a share of the mean energy of a vertex.
constexpr double last_heat = 0.01;
/// How many rotations a run may climb past its allowance, as it may fall again.
constexpr int most_climbs = 3;
/// Splitting a bag can leave the cost as it is. This much more sharpness prefers the split, which
/// lays open the clique separators.
constexpr double preference_for_splits = 1e-7;
/// The energy of a bag that the aim forbids.
constexpr double forbidden = 1e200;

class CostAnnealing {
 public:
  CostAnnealing(const orders::Piece& piece, std::span<const double> logs, const Aim& aim,
                orders::Random& random, WorkCounter& counter)
      : logs_(logs),
        aim_(aim),
        random_(random),
        counter_(counter),
        forest_(piece),
        nodes_(forest_.nodes),
        bags_(piece.free_count),
        has_equal_sizes_(std::ranges::count(logs, logs.front()) == std::ssize(logs)) {
    for (Vertex vertex = 0; vertex < bags_.size(); ++vertex) {
      bags_[vertex].log = weigh_border(vertex) + logs_[vertex];
      unit_log_ = std::max(unit_log_, bags_[vertex].log);
    }
  }

  Order run(std::int64_t steps) {
    Order best = first_vertices(bags_.size());
    set_sharpness(1);
    std::pair<double, double> least = measure();
    const double last = last_heat / static_cast<double>(bags_.size());
    const double soft = aim_.sharpness;
    while (work_ < steps) {
      const double done = static_cast<double>(work_) / static_cast<double>(steps);
      // A soft energy grows sharp in the course of the run.
      const double energy = set_sharpness(soft < 1 ? std::pow(soft, 1 - (done * done)) : soft);
      const double coldest = std::min(aim_.heat, last * energy);
      const double temperature = aim_.heat * std::pow(coldest / aim_.heat, done);
      for (std::size_t moves = 0; moves < bags_.size() && work_ < steps; ++moves)
        try_move(temperature);
      if (const auto cost = measure(); cost <= least) {
        least = cost;
        best = forest_.order();
      }
    }
    return best;
  }

 private:
  struct Bag {
    /// log2 of the cost.
    double log = 0;
    /// 0 for a bag that lies within another.
    double energy = 0;
  };

  /// A rotation that has been made, and the bags from before it.
  struct Rotation {
    Vertex lifted;
    Vertex lowered;
    Bag of_lifted;
    Bag of_lowered;
  };

  void count(std::size_t steps) {
    work_ += static_cast<std::int64_t>(steps);
    counter_.count(steps);
  }

  [[nodiscard]] double weigh_border(Vertex vertex) const {
    if (has_equal_sizes_) return nodes_[vertex].border_size * logs_.front();
    double sum = 0;
    for (std::size_t word = 0; word < forest_.neighbours.words(); ++word) {
      for (std::uint64_t bits = nodes_[vertex].border[word]; bits != 0; bits &= bits - 1)
        sum += logs_[(64 * word) + static_cast<std::size_t>(std::countr_zero(bits))];
    }
    return sum;
  }

  [[nodiscard]] bool is_maximal(Vertex vertex) const {
    const Vertex size = nodes_[vertex].border_size;
    for (Vertex child = nodes_[vertex].first_child; child != no_vertex;
         child = nodes_[child].next_sibling) {
      if (nodes_[child].border_size > size) return false;
    }
    return true;
  }

  [[nodiscard]] double energy_of(double log, double sharpness) const {
    constexpr double largest_exponent = 500;  // Sums of such energies stay below `forbidden`.
    return std::exp2(std::min(sharpness * (log - unit_log_), largest_exponent));
  }

  void set_bag(Vertex vertex, double log) {
    double energy = 0;
    if (nodes_[vertex].border_size >= aim_.most_vertices || log > aim_.most_log) {
      energy = forbidden;
    } else if (sharpness_ < 1 || is_maximal(vertex)) {
      // A soft energy would gain by merging bags, and so counts those within others too.
      double unshared = 0;
      double& known = has_equal_sizes_ ? energies_[nodes_[vertex].border_size] : unshared;
      if (known == 0) known = energy_of(log, sharpness_);
      energy = known;
    }
    bags_[vertex] = {log, energy};
  }

  /// Returns the energy.
  double set_sharpness(double sharpness) {
    const bool is_new = std::exchange(sharpness_, sharpness + preference_for_splits) !=
                        sharpness + preference_for_splits;
    if (is_new) energies_.assign(logs_.size(), 0);
    double sum = 0;
    for (Vertex vertex = 0; vertex < bags_.size(); ++vertex) {
      if (is_new) set_bag(vertex, bags_[vertex].log);
      sum += bags_[vertex].energy;
    }
    return sum;
  }

  /// Lower is better.
  std::pair<double, double> measure() {
    count(6 * bags_.size());
    std::pair<double, double> cost;
    constexpr double true_sharpness = 1 + preference_for_splits;
    for (Vertex vertex = 0; const Bag& bag : bags_) {
      if (aim_.lowers_largest)
        cost.first = std::max<double>(cost.first, static_cast<float>(bag.log));
      if (sharpness_ == true_sharpness) {
        cost.second += bag.energy;
      } else if (is_maximal(vertex)) {
        cost.second += energy_of(bag.log, true_sharpness);
      }
      ++vertex;
    }
    return cost;
  }

  /// Returns the change of energy.
  double rotate(Vertex lifted) {
    const Vertex lowered = nodes_[lifted].parent;
    const Rotation before{lifted, lowered, bags_[lifted], bags_[lowered]};
    run_.push_back(before);
    count(8 + forest_.rotate(lifted));
    set_bag(lifted, has_equal_sizes_ ? before.of_lowered.log
                                     : before.of_lowered.log - logs_[lowered] + logs_[lifted]);
    set_bag(lowered, weigh_border(lowered) + logs_[lowered]);
    return (bags_[lifted].energy + bags_[lowered].energy) -
           (before.of_lifted.energy + before.of_lowered.energy);
  }

  void take_back(const Rotation& rotation) {
    count(forest_.rotate(rotation.lowered));
    bags_[rotation.lifted] = rotation.of_lifted;
    bags_[rotation.lowered] = rotation.of_lowered;
  }

  /// The free child with the largest border, or else any. no_vertex when there is none.
  Vertex choose_child(Vertex vertex, bool any) {
    std::pair<std::uint64_t, Vertex> best(0, no_vertex);
    forest_.for_each_child(vertex, [&](Vertex child) {
      if (child >= bags_.size()) return;
      const std::uint64_t key = any ? random_() : nodes_[child].border_size;
      if (key >= best.first) best = {key, child};
    });
    return best.second;
  }

  void try_move(double temperature) {
    const auto draw = static_cast<Vertex>(random_());
    const auto vertex = static_cast<Vertex>((draw >> 2U) % bags_.size());
    const bool lifts = (draw & 1U) != 0;
    const double allowance = -temperature * std::log(1 - orders::random_share(random_));
    count(10);
    run_.clear();
    std::size_t kept = 0;
    double least = 0;
    double energy = 0;
    for (int climbs = 0; climbs < most_climbs && energy < forbidden / 2;) {
      const Vertex lifted = lifts ? vertex : choose_child(vertex, run_.empty() && (draw & 2U) != 0);
      if (lifted == no_vertex || nodes_[lifted].parent == no_vertex) break;
      const double change = rotate(lifted);
      energy += change;
      least = std::min(least, energy);
      if (energy <= least + allowance) {
        kept = run_.size();
        climbs = 0;
      } else if (change > 0) {
        ++climbs;
      }
    }
    for (; run_.size() > kept; run_.pop_back()) take_back(run_.back());
  }

  std::span<const double> logs_;
  Aim aim_;
  orders::Random& random_;
  WorkCounter& counter_;
  orders::RotatingForest forest_;
  const std::vector<orders::RotatingForest::Node>& nodes_;
  /// By free vertex.
  std::vector<Bag> bags_;
  bool has_equal_sizes_;
  /// A bag with this logarithm has the energy 1.
  double unit_log_ = 0;
  double sharpness_ = 0;
  /// Where all sizes are equal: by the size of a border, the energy of its bag, or 0 if not known.
  std::vector<double> energies_;
  std::vector<Rotation> run_;
  std::int64_t work_ = 0;
};

}  // namespace

Order anneal_piece(const orders::Piece& piece, std::span<const double> logs, const Aim& aim,
                   std::int64_t steps, orders::Random& random, WorkCounter& counter) {
  return CostAnnealing(piece, logs, aim, random, counter).run(steps);
}

}  // namespace freki::costs
