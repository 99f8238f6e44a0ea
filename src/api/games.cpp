#include "api/games.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "engines/generic/analysis.hpp"
#include "freki/error.hpp"
#include "graph/text.hpp"

namespace freki::api {

namespace {

template <class Own>
auto result_of(const Answer& answer, const Own& rules) {
  decltype(solve(Graph(), rules)) result;
  static_cast<Outcome&>(result) = answer.outcome;
  if (answer.strategy) result.strategy = std::get<StrategyOf<Own>>(*answer.strategy);
  return result;
}

}  // namespace

std::span<const Game> games() {
  static const auto all = []<class... Each>(Registry<Each...>) {
    return std::array{Game{Declaration<Each>::info, Each()}...};
  }(Games());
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

Answer solve(const Graph& graph, const Rules& rules, const Options& options) {
  const auto solve_own = [&](const auto& own) {
    auto result = solve(graph, own, options);
    Answer answer{static_cast<Outcome&&>(result)};
    if (answer.outcome.rounds) answer.strategy = std::move(result.strategy);
    if constexpr (requires { result.obstacle; }) answer.obstacle = std::move(result.obstacle);
    if constexpr (requires { result.premises; }) answer.premises = std::move(result.premises);
    if (result.upper_strategy) answer.upper_strategy = std::move(*result.upper_strategy);
    return answer;
  };
  return std::visit(solve_own, rules);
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

std::optional<Move> pursuers_move(const Graph& graph, const Rules& rules, const Answer& answer,
                                  const Position& position) {
  const auto ask = [&](const auto& own) {
    return freki::pursuers_move(graph, own, result_of(answer, own), position);
  };
  return std::visit(ask, rules);
}

std::optional<Territory> evader_reply(const Graph& graph, const Rules& rules, const Answer& answer,
                                      const Move& move, const Territory& territory,
                                      const Options& options) {
  const auto ask = [&](const auto& own) {
    return freki::evader_reply(graph, own, result_of(answer, own), move, territory, options);
  };
  return std::visit(ask, rules);
}

bool has_choices(const Rules& rules) {
  return !std::holds_alternative<hunters::Rules>(rules) &&
         !std::holds_alternative<search::Rules>(rules);
}

std::optional<RatedPositions> rate_positions(const Graph& graph, const Rules& rules,
                                             std::size_t team, std::size_t most,
                                             std::int64_t& steps) {
  const Options options;
  Control control(options);
  std::optional<RatedPositions> rated;
  const auto rate = [&](const auto& own) {
    const auto rulebook = rulebook_for(graph, own);
    generic::Analysis analysis(rulebook, team, control, steps);
    analysis.run(true);
    rated = analysis.list_replies(most);
  };
  control.run_part(1, [&] {
    attempt(control, steps, [&](WorkBudget& /*budget*/) { std::visit(rate, rules); });
  });
  steps -= control.steps();
  return rated;
}

std::string catches(const Game& game, std::size_t pursuers, std::size_t rounds) {
  return fmt::format("{} {} the {} in {}", counted(pursuers, game.pursuer),
                     game.verb[pursuers == 1 ? 0 : 1], game.evader, counted(rounds, game.round));
}

}  // namespace freki::api
