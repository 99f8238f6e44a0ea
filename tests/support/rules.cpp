#include "support/rules.hpp"

#include <fmt/ranges.h>

#include "arguments/cops.hpp"
#include "freki/error.hpp"
#include "graph/checks.hpp"
#include "report/words.hpp"
#include "support/plain_cops.hpp"
#include "support/plain_helicopter.hpp"
#include "support/plain_hunters.hpp"
#include "support/plain_search.hpp"
#include "support/plain_variants.hpp"

namespace freki::test {
namespace {

std::optional<std::size_t> rounds_of(const Graph& graph, const hunters::Rules& rules,
                                     std::size_t team) {
  const auto plan = plain_plan(graph, rules, team);
  return plan ? std::optional(plan->size()) : std::nullopt;
}

std::optional<std::size_t> rounds_of(const Graph& graph, const helicopter::Rules& rules,
                                     std::size_t team) {
  return team < rules.start.size() ? std::nullopt : PlainHelicopter(graph, team).flights(rules);
}

std::optional<std::size_t> rounds_of(const Graph& graph, const cops::Rules& rules,
                                     std::size_t team) {
  return ProvenFor{"lazy"}.covers(graph, rules) ? plain_capture_time(graph, team, rules.lazy)
                                                : plain_variant_rounds(graph, rules, team);
}

std::optional<std::size_t> rounds_of(const Graph& graph, const locate::Rules& /*rules*/,
                                     std::size_t team) {
  return plain_locating_rounds(graph, team);
}

std::optional<std::size_t> rounds_of(const Graph& graph, const search::Rules& rules,
                                     std::size_t team) {
  if (rules.edges || rules.mixed) return plain_edge_moves(graph, rules.mixed, team);
  return team < plain_search_number(graph) ? std::nullopt
                                           : std::optional<std::size_t>(graph.vertex_count());
}

bool combines(const api::Game& game, const Choice& choice) {
  const Graph graph(4, {});
  Random random(1);
  const api::Rules rules = random_rules(game, choice, graph, random);
  try {
    if (const auto* own = std::get_if<cops::Rules>(&rules)) require_playable(graph, *own, {});
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

std::optional<std::size_t> literal_rounds(const Graph& graph, const api::Rules& rules,
                                          std::size_t team) {
  return std::visit([&](const auto& own) { return rounds_of(graph, own, team); }, rules);
}

std::vector<Choice> options_alone_and_in_pairs(const api::Game& game) {
  std::vector<Choice> choices{{}};
  Choice earlier;
  api::visit_options(game.defaults,
                     [&](const RuleOption& option, const auto& /*field*/, bool /*is_in_force*/) {
                       choices.push_back({option.name});
                       for (const std::string_view other : earlier)
                         choices.push_back({other, option.name});
                       earlier.push_back(option.name);
                     });
  std::erase_if(choices, [&](const Choice& choice) { return !combines(game, choice); });
  return choices;
}

api::Rules random_rules(const api::Game& game, const Choice& choice, const Graph& graph,
                        Random& random) {
  api::Rules rules = game.defaults;
  std::vector<Vertex> unused = random.sample(graph.vertex_count(), graph.vertex_count());
  api::visit_options(
      rules, [&]<class Field>(const RuleOption& option, Field& field, bool /*is_in_force*/) {
        if (std::ranges::count(choice, option.name) == 0) return;
        if constexpr (std::is_same_v<Field, bool>) {
          field = true;
        } else if constexpr (std::is_same_v<Field, std::size_t>) {
          // A distance next to the default, or one that has no end.
          const std::size_t near = (field == infinite ? 0 : field + 1) + random.below(2);
          field = field != infinite && random.chance(20) ? infinite : near;
        } else {
          field.assign(unused.end() - (unused.size() > 2 ? random.between(1, 2) : 1), unused.end());
          unused.resize(unused.size() - field.size());
        }
      });
  return rules;
}

std::string show(const Graph& graph, const api::Rules& rules) {
  return fmt::format("{}\n{}", show(graph), fmt::join(report::state_rules(graph, rules), "\n"));
}

}  // namespace freki::test
