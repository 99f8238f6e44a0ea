// The three widths, each as what it is in a game.
#pragma once

#include "api/games.hpp"
#include "freki/widths.hpp"

namespace freki::api {

struct WidthKind {
  /// The width that a game's bounds amount to: its team less one, or else its rounds.
  [[nodiscard]] WidthBounds bounds_from(Bounds team, Bounds rounds) const {
    const auto [lower, upper] = counts_rounds ? rounds : team;
    const std::int64_t less = counts_rounds ? 0 : 1;
    return {static_cast<std::int64_t>(lower) - less,
            static_cast<std::int64_t>(std::min(upper, max_vertices + 2)) - less};
  }

  std::string_view name;
  /// It is played under its default rules.
  std::string_view game;
  /// The width is the fewest rounds of a team as large as the graph.
  bool counts_rounds = false;
};

inline constexpr std::array width_kinds{WidthKind{"treewidth", "helicopter"},
                                        WidthKind{"pathwidth", "search"},
                                        WidthKind{"treedepth", "helicopter", true}};

/// The name is one of the three.
inline const WidthKind& width_kind(std::string_view name) {
  return *std::ranges::find(width_kinds, name, &WidthKind::name);
}

}  // namespace freki::api
