#include "api/games.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "freki/error.hpp"
#include "graph/text.hpp"

namespace freki::api {

std::span<const Game> games() {
  static const auto all = []<class... Each>(const std::variant<Each...>& /*any*/) {
    return std::array{Game{Declaration<Each>::info, Each()}...};
  }(Rules());
  return all;
}

const Game& game_of(const Rules& rules) {
  const auto choose = [&]<class Own>(const Own& own) -> const Game& {
    if constexpr (requires { Declaration<Own>::variant_info; }) {
      static const Game variant{Declaration<Own>::variant_info, Own()};
      if (Declaration<Own>::is_variant(own)) return variant;
    }
    return games()[rules.index()];
  };
  return std::visit(choose, rules);
}

bool fixes_team(const Rules& rules) {
  const auto* const own = std::get_if<cops::Rules>(&rules);
  return own != nullptr && !own->start.empty();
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

bool has_premises(const Answer& answer) {
  return std::holds_alternative<cops::Premises>(answer.evidence);
}

Replay replay(const Graph& graph, const Rules& rules, std::size_t pursuers,
              const Strategy& strategy, const Options& options) {
  const auto replay_own = [&]<class Own>(const Own& own) -> Replay {
    const auto& plan = std::get<StrategyOf<Own>>(strategy);
    // The other games replay in about linear time.
    if constexpr (requires { verify(graph, own, pursuers, plan, options); }) {
      return verify(graph, own, pursuers, plan, options);
    } else {
      return verify(graph, own, pursuers, plan);
    }
  };
  return std::visit(replay_own, rules);
}

Proven verify_proof(const Graph& graph, const Rules& rules, std::size_t pursuers,
                    const Proof& proof, const Options& options) {
  return std::visit(
      [&](const auto& own) { return verify_proof(graph, own, pursuers, proof, options); }, rules);
}

bool has_choices(const Rules& rules) {
  return !std::holds_alternative<hunters::Rules>(rules) &&
         !std::holds_alternative<search::Rules>(rules);
}

std::string catches(const Game& game, std::size_t pursuers, std::size_t rounds) {
  return fmt::format("{} {} the {} in {}", counted(pursuers, game.pursuer),
                     game.verb[pursuers == 1 ? 0 : 1], game.evader, counted(rounds, game.round));
}

}  // namespace freki::api
