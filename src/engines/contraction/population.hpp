#pragma once

#include <memory>

#include "engines/contraction/annealing.hpp"
#include "engines/contraction/starts.hpp"

namespace freki::contraction {

/// One thread's means of work.
struct Worker {
  Worker(Control& control, std::uint64_t seed) : budget(control), counter(budget), random(seed) {}

  WorkBudget budget;
  WorkCounter counter;
  RandomBits random;
};

/// The plans that are being improved for one network of three tensors or more. Any number of
/// threads may take turns at once. Whenever a limit ends a turn, the best plan so far stands.
class Population {
 public:
  using Member = std::shared_ptr<const Candidate>;

  Population(const Network& network, const Target& target, Plan first);

  /// Rates a plan, and keeps it if it is the best.
  Member offer(Plan plan);

  [[nodiscard]] Member best() const;

  /// Offers a new start as it is, which is the quickest way to a fair plan.
  Member add_start(Worker& worker);

  /// One run of annealing: on a new start, on a promising plan, or on the best.
  void take_turn(Worker& worker);

  /// One run on the best.
  void polish(Worker& worker);

 private:
  /// The plans that have had the same runs.
  struct Rung {
    /// The best first.
    std::vector<Member> waiting;
    std::size_t arrivals = 0;
    std::size_t promotions = 0;
  };

  void explore(Worker& worker);
  Member improve(Member start, std::size_t rung, Worker& worker);
  Member improve_part(const Member& start, Cooling cooling, Worker& worker);
  Member combine(const Member& one, const Member& other);

  const Network& network_;
  const Target& target_;
  std::size_t length_;
  std::optional<Starts> starts_;
  std::atomic<std::int64_t> exploring_steps_ = 0;
  std::atomic<std::int64_t> polishing_steps_ = 0;

  /// Guards what follows.
  mutable std::mutex mutex_;
  Member best_;
  std::vector<Rung> rungs_{1};
};

}  // namespace freki::contraction
