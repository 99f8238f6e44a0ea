#pragma once

#include <string>
#include <vector>

#include "table/game.hpp"

namespace freki::table {

/// The rules as a user gives them, before there is a graph.
struct RuleFlags {
  bool may_stay = false;
  bool lazy = false;
  /// Labels, or the pieces of labels that have commas in them.
  std::vector<std::string> start{};
  std::vector<std::string> evader{};

  bool operator==(const RuleFlags&) const = default;

  /// Each throws InputError: for a rule that the game doesn't take, and for an unknown vertex.
  void require_for(const Game& game) const;
  [[nodiscard]] Rules resolve(const Graph& graph) const;
};

}  // namespace freki::table
