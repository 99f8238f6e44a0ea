#include "freki/search.hpp"

#include <algorithm>
#include <memory>

#include "io/json_reader.hpp"
#include "io/json_writer.hpp"
#include "table/answer.hpp"
#include "table/words.hpp"

namespace freki::table::search_game {
namespace {

using search::Landing;
using search::Strategy;

std::string explain(const Rules& /*rules*/) {
  return "Each round, one pursuer flies to any vertex. While it is in the air the evader,\n"
         "       which is never seen, runs as far as it likes, but not past a sitting pursuer.";
}

void describe_strategy(io::Output& output, const Graph& graph, const Strategy& strategy) {
  if (strategy.empty()) return;
  std::vector<std::vector<std::string>> rows{{"Round", "Land on", "From"}};
  for (std::size_t round = 0; round < std::min(strategy.size(), most_lines_shown); ++round) {
    const auto& [from, to] = strategy[round];
    rows.push_back({std::to_string(round + 1), name_of(graph, to),
                    from ? name_of(graph, *from) : "(a new pursuer)"});
  }
  output.put('\n');
  write_table(output, rows, strategy.size());
}

void write_strategy(io::JsonWriter& json, const Strategy& strategy) {
  json.list(strategy, [&](const Landing& landing) {
    json.object([&] {
      json.key("from").vertex(landing.from);
      json.key("to").vertex(landing.to);
    });
  });
}

Answer solve(const Graph& graph, const Rules& /*rules*/, const Options& options) {
  return answer_with(graph, search::solve(graph, {}, options), write_strategy, describe_strategy);
}

Landing read_landing(const io::Json& json, const Labels& labels) {
  if (!json.is_object()) return {.to = json.vertex(labels)};
  json.allow_only({"from", "to"});
  Landing landing{.to = json.require("to").vertex(labels)};
  if (const auto from = json.find("from")) landing.from = from->vertex(labels);
  return landing;
}

void write_escape(io::JsonWriter& json, const search::Verdict& verdict) {
  json.object([&] {
    json.key("start").vertex(verdict.escape_start);
    json.key("paths").array([&] {
      for (std::size_t i = 0; i < verdict.escape.size(); ++i) json.vertices(verdict.escape[i]);
    });
  });
}

void describe_escape(io::Output& output, const Graph& graph, const search::Verdict& verdict) {
  output.print("It starts on {}.\n", name_of(graph, verdict.escape_start));
  for (std::size_t round = 0; round < verdict.escape.size(); ++round) {
    if (verdict.escape[round].size() == 1) continue;
    output.print("  In round {} it runs {}\n", round + 1,
                 names_of(graph, verdict.escape[round], " - "));
  }
  output.write("There it sits still, and no pursuer lands on it.\n");
}

Replayed verify(const Graph& graph, const Rules& /*rules*/, std::size_t pursuers,
                const io::Json& json) {
  const auto strategy = std::make_shared<Strategy>();
  for (std::size_t round = 0; round < json.size(); ++round) {
    strategy->push_back(read_landing(json[round], graph.labels()));
  }
  const auto verdict = std::make_shared<search::Verdict>(
      json.blame([&] { return search::verify(graph, {}, pursuers, *strategy); }));
  return {static_cast<const Check&>(*verdict),
          [verdict](io::JsonWriter& writer) { write_escape(writer, *verdict); },
          [verdict, &graph](io::Output& output) { describe_escape(output, graph, *verdict); },
          [strategy](io::JsonWriter& writer) { write_strategy(writer, *strategy); },
          [strategy, &graph, pursuers] { return view::tell(graph, pursuers, *strategy); }};
}

}  // namespace

Game row() {
  return {.name = "search",
          .rule_names = {},
          .pursuer = "pursuer",
          .evader = "evader",
          .round = "landing",
          .floor_rounds = std::nullopt,
          .explain = explain,
          .solve = solve,
          .verify = verify};
}

}  // namespace freki::table::search_game
