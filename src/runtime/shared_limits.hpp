#pragma once

#include <algorithm>
#include <chrono>
#include <utility>

#include "freki/options.hpp"

namespace freki {

/// One time limit and one work limit for several calls in a row. The time counts from construction.
class SharedLimits {
 public:
  explicit SharedLimits(Options options) : options_(std::move(options)) {}

  /// The options for the next call, with a share of the time and the work that are left.
  [[nodiscard]] Options left(double share = 1) const {
    Options left = options_;
    if (left.time_limit) {
      const std::chrono::duration<double> spent = Clock::now() - start_;
      left.time_limit = share * std::max(0.0, *left.time_limit - spent.count());
    }
    if (left.work_limit && share < 1)
      left.work_limit = static_cast<std::uint64_t>(share * static_cast<double>(*left.work_limit));
    return left;
  }

  /// Takes the steps of a call off the work that is left.
  void spend(std::uint64_t steps) {
    if (options_.work_limit) *options_.work_limit -= std::min(steps, *options_.work_limit);
  }

 private:
  using Clock = std::chrono::steady_clock;

  Options options_;
  Clock::time_point start_ = options_.time_limit ? Clock::now() : Clock::time_point();
};

/// Reading a graph counts against its time limit, but a search keeps enough for its quick bounds.
inline Options less_reading_time(Options options, double seconds) {
  constexpr double seconds_for_quick_bounds = 0.3;
  if (auto& limit = options.time_limit)
    limit = std::max(std::min(*limit, seconds_for_quick_bounds), *limit - seconds);
  return options;
}

}  // namespace freki
