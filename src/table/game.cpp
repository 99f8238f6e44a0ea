#include "table/game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "freki/error.hpp"
#include "graph/text.hpp"

namespace freki::table {

std::span<const Game> games() {
  static const std::array rows{hunters_game::row(), helicopter_game::row(), cops_game::row(),
                               search_game::row()};
  return rows;
}

const Game& find_game(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Game& game : games()) {
    if (game.name == name) return game;
    names.push_back(game.name);
  }
  throw InputError(
      fmt::format("there is no game {}; the games are {}", quote(name), fmt::join(names, ", ")));
}

void require_rule(const Game& game, std::string_view rule_name) {
  if (std::ranges::count(game.rule_names, rule_name) > 0) return;
  std::string flag(rule_name);
  std::ranges::replace(flag, '_', '-');
  throw InputError(fmt::format("{} doesn't take the rule --{}", game.name, flag));
}

}  // namespace freki::table
