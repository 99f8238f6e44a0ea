// The rule options as a user gives them, before there is a graph.
#pragma once

#include <map>

#include "api/games.hpp"
#include "io/json_reader.hpp"
#include "io/json_writer.hpp"

namespace freki::api {

using LabelList = std::vector<std::string>;
/// A number is a distance, and may be `infinite`.
using RuleValue = std::variant<bool, std::size_t, LabelList>;

/// By name, and only those that are in force.
using GivenRules = std::map<std::string, RuleValue, std::less<>>;

/// An option, and the games that take it.
struct KnownOption : RuleOption {
  RuleValue default_value;
  std::vector<std::string_view> games{};
};

std::span<const KnownOption> known_options();

/// "--may-stay"
std::string flag_of(std::string_view name);

/// An InputError::Spelling: "--no-header", or "--format matrix".
std::string spell_flag(std::string_view name, std::string_view value);

/// "cops --lazy --speed 2"
std::string describe_question(const Game& game, const GivenRules& rules);

/// "3", or "inf"
std::string distance_in_text(std::size_t distance);

/// Throws InputError for an option that the game doesn't take.
void require_options(const Game& game, const GivenRules& given);

/// Throws InputError for an unknown vertex. Labels that were typed were split at their commas, and
/// may have spaces around them. What is no label may be one of the `ids`, which are by vertex.
Rules resolve(const Game& game, const GivenRules& given, const Graph& graph, bool is_typed = true,
              std::span<const std::string> ids = {});
GivenRules given_of(const Rules& rules, const Labels& labels);

void write_rules(io::JsonWriter& json, const Game& game, const GivenRules& given);
GivenRules read_rules(const io::Json& json, const Game& game);

}  // namespace freki::api
