#include "freki/cops.hpp"

#include <algorithm>
#include <memory>

#include "io/json_reader.hpp"
#include "io/json_writer.hpp"
#include "table/answer.hpp"
#include "table/words.hpp"

namespace freki::table::cops_game {
namespace {

using cops::Reply;
using cops::Step;
using cops::Strategy;

std::string explain(const Rules& rules) {
  return fmt::format(
      "The cops pick their vertices, and then the robber does. Each round, {}\n"
      "       may step to a neighbouring vertex, and then the robber, in plain sight, may too.",
      rules.lazy ? "one cop" : "every cop");
}

std::string describe_replies(const Graph& graph, const Step& step) {
  constexpr std::size_t most_named = 6;
  constexpr std::size_t most_replies = 6;
  std::string text;
  for (std::size_t shown = 0; const Reply& reply : step.next) {
    if (shown > 0) text += "; ";
    if (shown++ == most_replies) return text + "...";
    const std::string_view rest = shown == 1 ? "anywhere" : "elsewhere";
    text += reply.when.empty() ? rest : "on " + names_of(graph, reply.when, " ", most_named);
    text += fmt::format(": {}", reply.step);
  }
  return text.empty() ? "it is next to a cop, wherever it goes" : text;
}

void describe_strategy(io::Output& output, const Graph& graph, const Strategy& strategy) {
  if (strategy.empty()) return;
  output.write(
      "\nA cop next to the robber steps onto it. Otherwise the cops go to the next step.\n");
  std::vector<std::vector<std::string>> rows{
      {"Step", "Cops on", "The next step, if the robber is"}};
  for (std::size_t index = 0; index < std::min(strategy.size(), most_lines_shown); ++index) {
    rows.push_back({std::to_string(index),
                    names_of(graph, strategy[index].cops, " ", most_lines_shown),
                    describe_replies(graph, strategy[index])});
  }
  write_table(output, rows, strategy.size());
}

void write_strategy(io::JsonWriter& json, const Strategy& strategy) {
  json.list(strategy, [&](const Step& step) {
    json.object([&] {
      json.key("cops").vertices(step.cops);
      json.key("next").list(step.next, [&](const Reply& reply) {
        json.object([&] {
          if (!reply.when.empty()) json.key("when").vertices(reply.when);
          json.key("step").number(reply.step);
        });
      });
    });
  });
}

Answer solve(const Graph& graph, const Rules& rules, const Options& options) {
  return answer_with(graph, cops::solve(graph, {.lazy = rules.lazy}, options), write_strategy,
                     describe_strategy);
}

Reply read_reply(const io::Json& json, const Labels& labels) {
  json.allow_only({"when", "step"});
  const std::size_t step = std::min<std::size_t>(json.require("step").number(), UINT32_MAX);
  Reply reply{.step = static_cast<std::uint32_t>(step)};
  if (const auto when = json.find("when")) {
    reply.when = when->vertices(labels);
    if (reply.when.empty()) when->fail("\"when\" lists no vertex");
  }
  return reply;
}

Strategy read_strategy(const io::Json& json, const Labels& labels) {
  Strategy strategy(json.size());
  for (std::uint32_t index = 0; index < strategy.size(); ++index) {
    Step& step = strategy[index];
    if (json[index].is_array()) {
      step.cops = json[index].vertices(labels);
      if (index + 1 < strategy.size()) step.next = {{.step = index + 1}};
      continue;
    }
    json[index].allow_only({"cops", "next"});
    step.cops = json[index].require("cops").vertices(labels);
    const auto next = json[index].find("next");
    for (std::size_t reply = 0; next && reply < next->size(); ++reply) {
      step.next.push_back(read_reply((*next)[reply], labels));
    }
  }
  return strategy;
}

Replayed verify(const Graph& graph, const Rules& rules, std::size_t pursuers,
                const io::Json& json) {
  const auto strategy = std::make_shared<Strategy>(read_strategy(json, graph.labels()));
  const auto verdict = std::make_shared<cops::Verdict>(
      json.blame([&] { return cops::verify(graph, {.lazy = rules.lazy}, pursuers, *strategy); }));
  return {static_cast<const Check&>(*verdict),
          [verdict](io::JsonWriter& writer) { writer.vertices(verdict->escape); },
          [verdict, &graph](io::Output& output) {
            output.print(
                "It takes this walk, one vertex a round:\n  {}\n"
                "There no cop is next to it, and the strategy has no reply.\n",
                names_of(graph, verdict->escape, " "));
          },
          [strategy](io::JsonWriter& writer) { write_strategy(writer, *strategy); },
          [strategy, &graph] { return view::tell(graph, *strategy); }};
}

}  // namespace

Game row() {
  return {.name = "cops",
          .rule_names = {"lazy"},
          .pursuer = "cop",
          .evader = "robber",
          .round = "round",
          .floor_rounds = 1,
          .explain = explain,
          .solve = solve,
          .verify = verify};
}

}  // namespace freki::table::cops_game
