// The one way in which the commands reach a game. A game's row joins its engine, its checker and
// the two forms of its strategy: JSON, and words.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "freki/graph.hpp"
#include "freki/options.hpp"
#include "freki/outcome.hpp"
#include "view/story.hpp"

namespace freki::io {
class Json;
class JsonWriter;
class Output;
}  // namespace freki::io

namespace freki::table {

/// The rule flags of all games. Each game takes only some.
struct Rules {
  bool may_stay = false;
  bool lazy = false;
  std::vector<Vertex> start;
  std::vector<Vertex> evader;
};

/// A result, with its game's own part behind functions. They refer to the graph that was solved.
struct Answer {
  Outcome outcome;
  /// Writes the field "strategy", and any field of the game's own.
  std::function<void(io::JsonWriter&)> write_fields;
  /// Shows the strategy, or why there is none.
  std::function<void(io::Output&)> describe;
};

/// A verdict, likewise. An escape is there for a legal strategy that loses.
struct Replayed {
  Check check;
  std::function<void(io::JsonWriter&)> write_escape;
  std::function<void(io::Output&)> describe_escape;
  /// Writes the strategy as solve() would, without the shorthands of a plan written by hand.
  std::function<void(io::JsonWriter&)> write_strategy;
  /// For a legal strategy.
  std::function<view::Story()> tell;
};

struct Game {
  std::string_view name;
  /// The rules that it takes, by their names in JSON.
  std::vector<std::string_view> rule_names;
  /// What the text calls one pursuer, the evader and one round.
  std::string_view pursuer;
  std::string_view evader;
  std::string_view round;
  bool takes_arcs = false;
  /// Its pursuers are shots, and not on the graph.
  bool shoots = false;
  /// The rounds at which a tradeoff ends. Empty means those of a team as large as the graph.
  std::optional<std::size_t> floor_rounds;
  std::string (*explain)(const Rules& rules);
  Answer (*solve)(const Graph& graph, const Rules& rules, const Options& options);
  Replayed (*verify)(const Graph& graph, const Rules& rules, std::size_t pursuers,
                     const io::Json& strategy);
};

std::span<const Game> games();

/// Throws InputError for an unknown name.
const Game& find_game(std::string_view name);

/// Throws InputError unless the game takes the rule.
void require_rule(const Game& game, std::string_view rule_name);

namespace hunters_game {
Game row();
}
namespace helicopter_game {
Game row();
}
namespace cops_game {
Game row();
}
namespace search_game {
Game row();
}

}  // namespace freki::table
