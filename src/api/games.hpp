// The games by name, with their words and their checkers. Nothing here links an engine.
#pragma once

#include "freki/ask.hpp"
#include "rules/cops/rules.hpp"
#include "rules/helicopter/rules.hpp"
#include "rules/hunters/rules.hpp"
#include "rules/locate/rules.hpp"
#include "rules/search/rules.hpp"

namespace freki::api {

using Rules = AnyRules;
using Strategy = AnyStrategy;

template <class... Each>
auto verdict_type_of(const std::variant<Each...>& rules)
    -> std::variant<decltype(verify(Graph(), Each(), 0, {}))...>;

/// The Verdict of the game whose strategy was replayed.
using Replay = decltype(verdict_type_of(Rules()));

template <class GameRules>
using StrategyOf = decltype(solve(Graph(), GameRules()).strategy);

/// for_each_option() on any game's rules.
template <class AnyRules, class Visit>
void visit_options(AnyRules& rules, const Visit& visit) {
  std::visit([&](auto& own) { for_each_option(own, visit); }, rules);
}

struct Game : GameInfo {
  Rules defaults;
};

std::span<const Game> games();

/// With the words that these rules call for.
const Game& game_of(const Rules& rules);

/// Whether the rules allow only one team, so that there is no smallest to look for.
bool fixes_team(const Rules& rules);

/// Throws InputError for an unknown name.
const Game& find_game(std::string_view name);

/// Whether its upper bound stands on a theorem, and not on a strategy.
bool has_premises(const Answer& answer);

Replay replay(const Graph& graph, const Rules& rules, std::size_t pursuers,
              const Strategy& strategy, const Options& options = {});

Proven verify_proof(const Graph& graph, const Rules& rules, std::size_t pursuers,
                    const Proof& proof, const Options& options);

/// Whether the evader chooses what the pursuers learn. Otherwise it is all that it can reach.
bool has_choices(const Rules& rules);

/// "1 hunter catches the rabbit in 10 rounds"
std::string catches(const Game& game, std::size_t pursuers, std::size_t rounds);

}  // namespace freki::api
