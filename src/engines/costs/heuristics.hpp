#pragma once

#include <array>
#include <memory>
#include <mutex>

#include "engines/costs/annealing.hpp"

namespace freki::costs {

/// Looks for ever cheaper orders, and keeps the best. Threads may share it.
class Heuristics {
 public:
  using Shared = std::shared_ptr<const Candidate>;

  /// No order is kept whose bags have more than `most_entries` vertices in all.
  Heuristics(const Problem& problem, Shared first, std::size_t most_entries, Control& control);

  /// On a graph so small, a few milliseconds are enough to try every way of making an order.
  static bool is_small(const Problem& problem) { return Candidate::work(problem) < 600'000; }

  [[nodiscard]] Shared best() const;

  /// Measures an order, once it has been made to end with the last vertices, and keeps it if it is
  /// no worse than the best.
  Shared offer(Order order);

  /// Anneals the best order for about so many steps.
  void improve_best(std::int64_t steps, std::uint32_t stream);

  /// Makes new orders for a dear part of the graph, and anneals the best of them.
  void start_afresh(std::int64_t steps, std::uint32_t stream);

 private:
  class Stream;

  /// Of making an order. Encoders often number their variables along a good sweep.
  enum class Way : std::uint8_t { by_levels, by_number, by_sweep, by_degree, by_dissection };

  /// What has come of a way.
  struct Record {
    std::int64_t steps = 0;
    /// The least log of a total that it gave, over that of the best order at the time.
    double ratio = 1;
  };

  /// The way that is owed the most steps. One that has come close to the best is owed more.
  [[nodiscard]] Way choose_way() const;
  [[nodiscard]] bool has_tried_all_ways() const;
  void record(Way way, std::int64_t steps, double ratio);

  const Problem& problem_;
  std::size_t most_entries_;
  Control& control_;
  /// Guards what follows.
  mutable std::mutex mutex_;
  Shared best_;
  std::array<Record, 5> records_;
};

/// A greedy order by degree.
Order greedy_order(const Problem& problem, orders::Scoring scoring, orders::Random& random,
                   WorkCounter& counter);

}  // namespace freki::costs
