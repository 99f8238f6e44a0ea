// From a way to win to its turns. Only the positions that can arise are listed.
#pragma once

#include "rules/rulebook.hpp"
#include "runtime/control.hpp"

namespace freki::generic {

struct Plan {
  Turns turns{};
  std::size_t rounds = 0;
};

struct Decision {
  Move move;
  /// The rounds that are left after it, at most. They must fall from turn to turn.
  std::size_t rounds_left = 0;
};

/// A decision for each observation of a turn, or none where the capture is implied.
using Policy = std::function<std::vector<std::optional<Decision>>(const std::vector<Observation>&)>;

/// The ways that lead to one decision share a turn, unless the pursuers must remember them.
Plan unfold(const Arena& arena, const Move& opening, const Policy& policy, Control& control);

}  // namespace freki::generic
