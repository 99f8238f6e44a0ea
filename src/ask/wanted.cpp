#include "ask/wanted.hpp"

#include <fmt/format.h>

#include "ask/inquiry.hpp"
#include "freki/error.hpp"
#include "graph/text.hpp"

namespace freki::api {
namespace {

using enum Inquiry::Detail;

bool is_within(Bounds range, std::size_t value) {
  return range.lower <= value && value <= range.upper;
}

/// Only the teams at the ends of the range matter.
std::optional<bool> has_number_within(Inquiry& inquiry, const Graph& graph, const Rules& rules,
                                      Bounds wanted) {
  if (fixes_team(rules)) {
    const auto number = number_of(inquiry.ask(std::nullopt, winner).outcome);
    return number ? std::optional(is_within(wanted, *number)) : std::nullopt;
  }
  Bounds known{0, graph.vertex_count()};
  const auto count_start = [&](const auto& own) {
    if constexpr (requires { own.start; }) known.lower = own.start.size();
  };
  std::visit(count_start, rules);
  for (const std::size_t team : {wanted.lower - 1, wanted.upper}) {
    if (team < known.lower || team >= known.upper || known.upper < wanted.lower) continue;
    const Bounds found = inquiry.ask(team, winner).outcome.bounds;
    known = {std::max(known.lower, found.lower), std::min(known.upper, found.upper)};
  }
  if (known.upper < wanted.lower || known.lower > wanted.upper) return false;
  if (known.lower >= wanted.lower && known.upper <= wanted.upper) return true;
  return std::nullopt;
}

std::optional<bool> needs_each_edge(Inquiry& whole, const Graph& graph, const Rules& rules,
                                    std::size_t number) {
  const std::vector<Edge> edges = graph.edges();
  std::optional<bool> needs_all = number > 0 || edges.empty();
  for (std::size_t gone = 0; gone < edges.size() && needs_all == true; ++gone) {
    std::vector<Edge> rest = edges;
    rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(gone));
    const Graph smaller(graph.labels(), rest,
                        graph.directed() ? Direction::directed : Direction::undirected);
    Inquiry inquiry(smaller, rules, whole.options_for(std::nullopt));
    needs_all = has_number_within(inquiry, smaller, rules, {0, number - 1});
    whole.spend(inquiry.spent());
  }
  return needs_all;
}

}  // namespace

std::optional<std::size_t> number_of(const Outcome& outcome) {
  return outcome.complete && outcome.bounds.upper == infinite ? infinite : outcome.number;
}

void require_fewest_rounds(const Rules& rules, const std::string& asker) {
  if (game_of(rules).minimizes_rounds) return;
  throw InputError(fmt::format("{} is not for {} or {}, which minimise only the team", asker,
                               option("edges"), option("mixed")));
}

std::optional<bool> is_wanted(const Graph& graph, const Rules& rules, const Wanted& wanted,
                              Options options) {
  if (wanted.rounds) require_fewest_rounds(rules, option("rounds"));
  options.with_strategy = false;
  Inquiry inquiry(graph, rules, options);
  const auto has_number = has_number_within(inquiry, graph, rules, wanted.number);
  if (has_number != true || (!wanted.rounds && !wanted.is_critical)) return has_number;
  const Outcome& outcome =
      (wanted.rounds ? inquiry.ask_fewest_rounds(std::nullopt) : inquiry.ask(std::nullopt, winner))
          .outcome;
  const auto number = number_of(outcome);
  if (!number) return std::nullopt;
  if (wanted.rounds) {
    if (number == infinite) return false;
    if (!outcome.fastest) return std::nullopt;
    if (!is_within(*wanted.rounds, outcome.rounds.value())) return false;
  }
  return wanted.is_critical ? needs_each_edge(inquiry, graph, rules, *number) : true;
}

}  // namespace freki::api
