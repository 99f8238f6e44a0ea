#pragma once

#include <mutex>

#include "engines/contraction/network.hpp"
#include "engines/orders/local_search.hpp"

namespace freki::contraction {

/// Makes trees from nothing, mostly by the heuristics for treewidth. Threads may share it.
class Starts {
 public:
  explicit Starts(const Network& network);

  /// The first is the quickest. A start may take about so many steps to improve an earlier one.
  Tree next(std::uint32_t seed, std::int64_t steps, WorkCounter& counter);

 private:
  const Network& network_;
  Graph graph_;

  /// Guards what follows.
  std::mutex mutex_;
  std::size_t made_ = 0;
  Order narrowest_;
  orders::Rating rating_;
};

}  // namespace freki::contraction
