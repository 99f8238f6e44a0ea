#pragma once

#include "engines/generic/teams.hpp"

namespace freki::generic {

/// One team, against an evader of which it knows only a territory. territory_search.hpp is the
/// method.
class TerritoryGame {
 public:
  virtual ~TerritoryGame() = default;

  virtual void play(Goal goal, Finding<Plan>& finding) = 0;

  /// That the team needs so many rounds or, with none, that it loses. That must be true.
  virtual Certificate refute(std::optional<std::size_t> rounds) = 0;

  /// The observation, by its index, in which the evader lasts longest.
  virtual std::size_t choose(std::span<const Observation> observations) = 0;
};

}  // namespace freki::generic
