// Any game, under one set of functions. The rules' type says which game it is.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "freki/cops.hpp"
#include "freki/helicopter.hpp"
#include "freki/hunters.hpp"
#include "freki/locate.hpp"
#include "freki/search.hpp"

namespace freki {

/// The registry of games. A new game adds its types here.
using AnyRules =
    std::variant<hunters::Rules, helicopter::Rules, cops::Rules, search::Rules, locate::Rules>;
using AnyStrategy = std::variant<hunters::Plan, helicopter::Strategy, cops::Strategy,
                                 search::Strategy, locate::Strategy>;
/// What a game's Result holds besides its strategies.
using AnyEvidence = std::variant<std::monostate, hunters::Obstacle, cops::Premises>;

/// What is proven of another team's rounds.
struct TeamProof {
  std::size_t pursuers = 0;
  Proof proof{};
  std::optional<AnyStrategy> strategy{};
};

/// A game's Result, in a form that serves every game.
struct Answer {
  Outcome outcome;
  std::optional<AnyStrategy> strategy{};
  AnyEvidence evidence{};
  /// With a proof, unless `strategy` is already for them: how `outcome.bounds.upper` pursuers win.
  std::optional<AnyStrategy> upper_strategy{};
  /// On the last answer of a tradeoff: bounds on the least team + rounds.
  std::optional<Bounds> throttling{};
  /// With a proof: the other teams that the throttling number stands on.
  std::vector<TeamProof> other_teams{};
};

/// The game's solve(): the fewest pursuers or, with `options.pursuers`, that team's fewest rounds.
Answer ask(const Graph& graph, const AnyRules& rules, const Options& options = {});

/// The same, but without a team it finds the fewest pursuers and then their fewest rounds, within
/// one set of limits.
Answer ask_fewest_rounds(const Graph& graph, const AnyRules& rules, const Options& options = {});

/// Hands over an answer for each team, from the smallest that wins to the first that no larger one
/// beats, or to `largest_team`. The limits are for all teams together, and a limit makes its answer
/// the last. Where the rules fix the team, or only the team is minimised, there is one answer.
/// Returns the bounds on the smallest team.
Bounds tradeoff(const Graph& graph, const AnyRules& rules, const Options& options,
                const std::function<void(const Answer&)>& take,
                std::optional<std::size_t> largest_team = {});

/// One line, as docs/results.md describes it.
std::string to_json(const Graph& graph, const AnyRules& rules, const Answer& answer);

/// What the checker makes of one JSON result.
struct Verification {
  /// Empty when a limit ended the check before any fault was found.
  std::optional<bool> valid{};
  std::string fault{};
  /// The fields that nothing backs.
  std::vector<std::string> unchecked{};
  /// The game and the graph that the verdict is about. docs/commands.md defines the fingerprint.
  AnyRules rules{};
  std::string fingerprint{};
  Proven proven{};
  /// The strategy's true length, if it wins.
  std::optional<std::size_t> rounds{};
};

/// Checks each result of a text, as `freki verify` does. With `is_strict`, a claim that nothing
/// backs is a fault. Throws InputError for a text that isn't results, or has nothing to check.
std::vector<Verification> verify_results(std::string_view json, bool is_strict = true,
                                         const Options& options = {});

}  // namespace freki
