#include "freki/hunters.hpp"

#include <algorithm>
#include <memory>
#include <numeric>
#include <set>

#include "graph/text.hpp"
#include "io/json_reader.hpp"
#include "io/json_writer.hpp"
#include "table/game.hpp"
#include "table/words.hpp"

namespace freki::table::hunters_game {
namespace {

using hunters::Obstacle;

hunters::Rules own_rules(const Rules& rules) {
  return {.may_stay = rules.may_stay, .evader = rules.evader};
}

std::string explain(const Rules& rules) {
  return fmt::format(
      "Each round, every hunter shoots at one vertex. The rabbit is never seen,\n"
      "       and if it is not hit, it {} to a neighbouring vertex.",
      rules.may_stay ? "stays or jumps" : "must jump");
}

std::vector<Vertex> after_round(const Graph& graph, const Rules& rules,
                                std::span<const Vertex> territory, std::span<const Vertex> volley) {
  std::set<Vertex> next;
  for (const Vertex vertex : territory) {
    if (std::ranges::count(volley, vertex) > 0) continue;
    next.insert(graph.neighbours(vertex).begin(), graph.neighbours(vertex).end());
    if (rules.may_stay || graph.degree(vertex) == 0) next.insert(vertex);
  }
  return {next.begin(), next.end()};
}

void describe_plan(io::Output& output, const Graph& graph, const Rules& rules,
                   const hunters::Plan& plan) {
  constexpr Vertex most_vertices_followed = 30;
  const bool follows_rabbit = graph.vertex_count() <= most_vertices_followed;
  std::vector<std::vector<std::string>> rows{{"Round", "Shoot"}};
  std::vector<Vertex> territory = rules.evader;
  if (follows_rabbit) {
    rows[0].emplace_back("Then the rabbit may be on");
    if (territory.empty()) {
      territory.resize(graph.vertex_count());
      std::iota(territory.begin(), territory.end(), 0);
    }
  }
  for (std::size_t round = 0; round < std::min(plan.size(), most_lines_shown); ++round) {
    rows.push_back(
        {std::to_string(round + 1),
         plan[round].empty() ? "(wait)" : names_of(graph, plan[round], " ", most_lines_shown)});
    if (!follows_rabbit) continue;
    territory = after_round(graph, rules, territory, plan[round]);
    rows.back().push_back(territory.empty() ? "nothing: it is caught"
                                            : names_of(graph, territory, " "));
  }
  output.put('\n');
  write_table(output, rows, plan.size());
}

void describe_obstacle(io::Output& output, const Graph& graph, const Obstacle& obstacle) {
  const std::span<const Vertex> vertices = obstacle.vertices;
  if (obstacle.kind == Obstacle::Kind::cycle) {
    output.print(
        "\nWhy: the graph has a cycle. On it the rabbit always has two vertices to jump to,\n"
        "and one shot covers only one of them.\n  Cycle: {}\n",
        names_of(graph, vertices, " - ", most_lines_shown));
    return;
  }
  output.print(
      "\nWhy: the graph has a spider with three legs of three edges. While the hunter clears\n"
      "one leg, the rabbit has time to slip from a second into the third.\n  Body: {}\n",
      name_of(graph, vertices[0]));
  for (std::size_t leg = 1; leg < vertices.size(); leg += 3) {
    output.print("  Leg:  {}\n", names_of(graph, vertices.subspan(leg, 3), " - "));
  }
}

void write_plan(io::JsonWriter& json, const hunters::Plan& plan) {
  json.array([&] {
    for (std::size_t round = 0; round < plan.size(); ++round) json.vertices(plan[round]);
  });
}

void write_fields(io::JsonWriter& json, const hunters::Result& result) {
  json.key("strategy");
  result.rounds ? write_plan(json, result.strategy) : json.null();
  if (const auto& obstacle = result.obstacle) {
    json.key("obstacle").object([&] {
      json.key("kind").text(obstacle->kind == Obstacle::Kind::cycle ? "cycle" : "spider");
      json.key("vertices").vertices(obstacle->vertices);
    });
  }
}

Answer solve(const Graph& graph, const Rules& rules, const Options& options) {
  const auto result =
      std::make_shared<hunters::Result>(hunters::solve(graph, own_rules(rules), options));
  return {static_cast<const Outcome&>(*result),
          [result](io::JsonWriter& json) { write_fields(json, *result); },
          [result, &graph, rules](io::Output& output) {
            if (result->obstacle) describe_obstacle(output, graph, *result->obstacle);
            if (!result->strategy.empty()) describe_plan(output, graph, rules, result->strategy);
          }};
}

hunters::Plan read_plan(const io::Json& strategy, const Labels& labels) {
  hunters::Plan plan;
  for (std::size_t round = 0; round < strategy.size(); ++round) {
    const io::Json volley = strategy[round];
    plan.push_back(volley.is_array() ? volley.vertices(labels)
                                     : std::vector{volley.vertex(labels)});
  }
  return plan;
}

Replayed verify(const Graph& graph, const Rules& rules, std::size_t pursuers,
                const io::Json& strategy) {
  const auto plan = std::make_shared<hunters::Plan>(read_plan(strategy, graph.labels()));
  const auto verdict =
      std::make_shared<hunters::Verdict>(hunters::verify(graph, own_rules(rules), pursuers, *plan));
  return {static_cast<const Check&>(*verdict),
          [verdict](io::JsonWriter& json) { json.vertices(verdict->escape); },
          [verdict, &graph](io::Output& output) {
            output.print("It is never hit on this walk, one vertex a round:\n  {}\n",
                         names_of(graph, verdict->escape, " "));
          },
          [plan](io::JsonWriter& json) { write_plan(json, *plan); },
          [plan, &graph, rules] { return view::tell(graph, own_rules(rules), *plan); }};
}

}  // namespace

Game row() {
  return {.name = "hunters",
          .rule_names = {"may_stay", "evader"},
          .pursuer = "hunter",
          .evader = "rabbit",
          .round = "round",
          .takes_arcs = true,
          .shoots = true,
          .floor_rounds = 1,
          .explain = explain,
          .solve = solve,
          .verify = verify};
}

}  // namespace freki::table::hunters_game
