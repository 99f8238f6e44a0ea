#pragma once

#include "engines/finding.hpp"
#include "freki/hunters.hpp"
#include "runtime/work.hpp"

namespace freki::hunters {

/// The exact methods on one graph of jumps, whatever the width of its vertex sets.
class ExactSearch {
 public:
  static constexpr std::size_t unlimited_tries = SIZE_MAX / 2;

  /// No starts mean anywhere. Throws LimitReached for a graph too large for any width.
  static std::unique_ptr<ExactSearch> on(const Graph& jumps, std::span<const Vertex> starts,
                                         Control& control);

  ExactSearch() = default;
  ExactSearch(const ExactSearch&) = delete;
  ExactSearch& operator=(const ExactSearch&) = delete;
  virtual ~ExactSearch() = default;

  /// Learns as much of the graph's expansion as matters to this team, for all the other methods.
  /// What it has learned stays when the budget runs out.
  virtual void measure(Vertex hunters, WorkBudget& budget) = 0;

  /// Sharpens the bound on rounds further, after measure().
  virtual void measure_tight_pairs(Vertex hunters, WorkBudget& budget) = 0;

  /// A lower bound on the rounds. Empty when sizes alone show that the team loses.
  virtual std::optional<std::size_t> least_rounds(Vertex hunters) = 0;

  virtual Finding<Plan> find_any(Vertex hunters, std::size_t most_tries, WorkBudget& budget) = 0;

  /// True proves that the team loses. False proves nothing.
  virtual bool is_stuck_at_bottleneck(Vertex hunters, WorkBudget& budget) = 0;

  virtual Finding<Plan> find_within(Vertex hunters, std::size_t most_rounds, std::size_t width,
                                    WorkBudget& budget) = 0;
};

/// On a bipartite graph, turns a plan against a rabbit that starts on one side into a plan against
/// any. The other rabbit is on that side after an odd number of rounds.
Plan for_both_sides(const Plan& plan);

}  // namespace freki::hunters
