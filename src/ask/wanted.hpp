#pragma once

#include "api/games.hpp"

namespace freki::api {

/// Which graphs to pick.
struct Wanted {
  Bounds number{0, infinite};
  /// The fewest of the smallest team.
  std::optional<Bounds> rounds{};
  /// The number drops when any one edge goes.
  bool is_critical = false;
};

/// Decides no more than it has to, within one set of limits. Empty when a limit came first.
std::optional<bool> is_wanted(const Graph& graph, const Rules& rules, const Wanted& wanted,
                              Options options);

/// The fewest pursuers, or `infinite` where no team wins. Empty when a limit came first.
std::optional<std::size_t> number_of(const Outcome& outcome);

/// Throws InputError under rules that minimise only the team. `asker` is the option that asks.
void require_fewest_rounds(const Rules& rules, const std::string& asker);

}  // namespace freki::api
