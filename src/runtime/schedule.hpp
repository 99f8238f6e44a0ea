// How a search shares its work among its methods, and when it gives up.
#pragma once

#include <algorithm>
#include <cmath>

#include "runtime/work.hpp"

namespace freki {

/// No one method suits every graph, so methods take turns, each with a fixed share of the work.
class Schedule {
 public:
  struct Entry {
    /// The method's share of the work, against the others'. With 0 it is left out.
    double weight = 0;
    /// The method waits until its share comes to this many steps.
    double first_cost = 0;
    /// Gets an allowance of half the method's work so far, and may take more.
    std::function<void(std::int64_t)> run{};
  };

  /// What every turn is charged, so that a tiny one is not free.
  static constexpr std::int64_t steps_to_start = 5'000;

  /// Runs the method that is furthest behind its share. Each keeps its place in the list from call
  /// to call. False when all are left out.
  bool take(Control& control, const std::vector<Entry>& methods) {
    constexpr std::int64_t least_allowance = 200'000;  // About a millisecond.
    spent_.resize(methods.size());
    std::pair<double, std::size_t> behind(HUGE_VAL, methods.size());
    for (std::size_t index = 0; index < methods.size(); ++index) {
      const Entry& method = methods[index];
      const double cost = std::max(static_cast<double>(spent_[index]), method.first_cost);
      if (method.weight > 0) behind = std::min(behind, {cost / method.weight, index});
    }
    if (behind.second == methods.size()) return false;
    control.poll();
    std::int64_t& spent = spent_[behind.second];
    const std::int64_t before = control.steps();
    control.count_steps(steps_to_start);
    methods[behind.second].run(std::max(least_allowance, spent / 2));
    spent += control.steps() - before;
    return true;
  }

 private:
  std::vector<std::int64_t> spent_;
};

/// The weight of an exact search against the heuristics. It halves as the gap between the bounds
/// widens by `halving`, since the search is then ever less likely to end. On a small graph it
/// stays high, as the heuristics soon have their best there.
inline double weight_of_exact_search(Bounds bounds, double halving, double vertex_count) {
  const auto gap = static_cast<double>(bounds.upper - std::min(bounds.lower, bounds.upper));
  return std::clamp(std::max(std::exp2(4 - (gap / halving)), std::pow(300 / vertex_count, 2)), 0.03,
                    16.0);
}

/// Beyond exact reach a search has no end of its own. So without a limit on its time or its work,
/// it gives up once the bounds have stood still for as long as it took to get them, and for some
/// ten seconds more.
class StallCutoff {
 public:
  static constexpr std::int64_t least_steps = 4'000'000'000;

  [[nodiscard]] bool has_stalled(Bounds bounds, const Control& control) {
    if (bounds != bounds_) moved_at_ = control.steps();
    bounds_ = bounds;
    return !control.will_be_stopped() && control.steps() > (2 * moved_at_) + least_steps;
  }

 private:
  Bounds bounds_;
  std::int64_t moved_at_ = 0;
};

}  // namespace freki
