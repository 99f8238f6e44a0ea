#pragma once

#include <cstddef>
#include <optional>

namespace freki {

/// What to ask of a game's solve().
struct Options {
  /// With a value: does this team win, and in how few rounds? Without: how few pursuers win?
  std::optional<std::size_t> pursuers{};

  /// False lets an engine skip building the strategy when only the numbers are wanted.
  bool with_strategy = true;
};

}  // namespace freki
