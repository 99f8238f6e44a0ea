#pragma once

#include "engines/contraction/parts.hpp"
#include "engines/contraction/population.hpp"

namespace freki::contraction {

/// Looks for ever better plans for a network of three tensors or more. Whenever a limit ends it,
/// the best plan so far stands.
class TreeSearch {
 public:
  TreeSearch(const Network& network, const Target& target, Control& control);

  /// Makes the quick plans, in near-linear time.
  void start();

  /// A few short runs, which is enough for a small network.
  void warm_up();

  /// Works on all threads until a plan is as good as `enough`, or more search no longer pays.
  void run(Rating enough);

  void offer(Plan plan) { whole_.offer(std::move(plan)); }
  [[nodiscard]] Population::Member best() const { return whole_.best(); }

 private:
  void take_turn(Worker& worker);
  void import_from_core();
  bool goes_on(Rating enough);

  const Network& network_;
  const Target& target_;
  Control& control_;
  Population whole_;
  /// What absorption leaves, where that is much less than the whole.
  std::optional<Part> core_part_;
  std::optional<Population> core_;
  std::atomic<std::int64_t> core_steps_ = 0;
  std::atomic<std::int64_t> whole_steps_ = 0;

  /// Guards what follows.
  std::mutex mutex_;
  Population::Member imported_;
  /// Whether the core has nearly all of the cost.
  std::atomic<bool> core_decides_ = true;
  /// At the last gain that was worth the wait.
  Rating last_gain_;
  std::int64_t last_gain_at_ = 0;
};

}  // namespace freki::contraction
