#pragma once

#include "engines/cops/plans.hpp"

namespace freki::cops {

inline constexpr ProvenFor forward_proven_for{"lazy"};

/// Looks for wins without a table. The graph is connected, and has an edge but no loop.
class ForwardSearch {
 public:
  static bool suits(const Graph& graph, const Rules& rules);

  ForwardSearch(const Graph& graph, const Rules& rules, Control& control);

  /// Works for so many steps on each thread. The result must not outlast this search.
  std::optional<Winning> find(std::size_t team, std::int64_t steps);

 private:
  const Graph& graph_;
  bool is_lazy_;
  Control& control_;
  std::vector<std::vector<std::uint8_t>> distances_;
  std::uint32_t seeds_used_ = 0;
};

}  // namespace freki::cops
