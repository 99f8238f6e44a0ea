// The two exact searches, apart from the width of their vertex sets.
#pragma once

#include "engines/finding.hpp"
#include "graph/elimination.hpp"
#include "runtime/work.hpp"

namespace freki::helicopter {

/// In steps. On most small graphs an exact search ends before the heuristics have this share.
inline constexpr double first_cost_of_orders = 5e5;

/// Does a team win at all?
class TreewidthSearch {
 public:
  /// The graph is connected. Throws LimitReached when it is too large.
  static std::unique_ptr<TreewidthSearch> on(const Graph& graph, Control& control);

  virtual ~TreewidthSearch() = default;

  /// Goes on for about so many steps from where the last call for this team left off.
  virtual Finding<Order> advance(Vertex team, std::int64_t steps) = 0;

  /// Frees the searches for teams outside of the range.
  virtual void keep_only(Vertex least_team, Vertex most_team) = 0;
};

/// Does a team win in so many flights, never giving ground?
class TreedepthSearch {
 public:
  static constexpr std::size_t whole_beam = std::numeric_limits<std::size_t>::max();

  /// The last vertices are the perches, and the others are connected. Throws LimitReached when the
  /// graph is too large.
  static std::unique_ptr<TreedepthSearch> on(const Graph& graph, Vertex perch_count, Vertex team);

  virtual ~TreedepthSearch() = default;

  /// Of each depth and size of border, only the `beam` largest blocks at each vertex are kept.
  virtual Finding<Order> find(Vertex flights, std::size_t beam, WorkBudget& budget) = 0;
};

}  // namespace freki::helicopter
