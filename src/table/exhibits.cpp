#include "table/exhibits.hpp"

#include "graph/checks.hpp"
#include "graph/structure.hpp"
#include "graph/text.hpp"
#include "io/json_writer.hpp"
#include "table/result_json.hpp"
#include "table/words.hpp"

namespace freki::table {
namespace {

constexpr std::size_t most_exhibits = 1000;

std::string write_headline(const Claim& claim, const view::Exhibit& exhibit) {
  const Game& game = *claim.game;
  const std::string team = counted(claim.pursuers, game.pursuer);
  if (exhibit.rounds) return catches(game, claim.pursuers, *exhibit.rounds);
  if (claim.strategy) return fmt::format("The {} escapes this plan for {}", game.evader, team);
  if (claim.capture == false) return fmt::format("The {} escapes {}", game.evader, team);
  return fmt::format("Can {} catch the {}?", team, game.evader);
}

view::Exhibit prepare(const Claim& claim, const io::Json& json, const view::Exhibit* before) {
  const Game& game = *claim.game;
  const Graph& graph = claim.graph;
  json.blame([&] { view::require_drawable(graph); });
  view::Exhibit exhibit{.graph = graph,
                        .pursuer = game.pursuer,
                        .evader = game.evader,
                        .round = game.round,
                        .shoots = game.shoots,
                        .team = claim.pursuers};
  Answer answer{{}, [](io::JsonWriter& writer) { writer.key("strategy").null(); }, {}};
  if (claim.strategy) {
    const Replayed replayed = game.verify(graph, claim.rules, claim.pursuers, *claim.strategy);
    if (!replayed.check.illegal.empty()) {
      json.fail(fmt::format("the strategy breaks the rules: {}", replayed.check.illegal));
    }
    exhibit.rounds = replayed.check.rounds;
    exhibit.is_fastest = claim.fastest && exhibit.rounds && claim.rounds == exhibit.rounds;
    exhibit.story = replayed.tell();
    answer.write_fields = [=](io::JsonWriter& writer) {
      replayed.write_strategy(writer.key("strategy"));
    };
  } else {
    const auto& starts = claim.rules.evader;
    exhibit.story = {
        {claim.rules.start, starts.empty() ? first_vertices(graph.vertex_count()) : starts}};
    for (const Vertex perch : claim.rules.start) std::erase(exhibit.story[0].region, perch);
  }
  answer.outcome.number = claim.number;
  answer.outcome.pursuers = claim.pursuers;
  answer.outcome.capture = claim.capture;
  answer.outcome.rounds = exhibit.rounds;
  answer.outcome.fastest = exhibit.is_fastest;
  io::Output output([&](std::string_view text) { exhibit.json += text; });
  write_result(output, game, graph, claim.rules, answer, claim.positions);
  output.flush();

  const bool is_same = before != nullptr && is_same_graph(before->graph, graph);
  exhibit.layout = is_same ? before->layout : view::lay_out(graph, claim.positions);
  exhibit.headline = write_headline(claim, exhibit);
  return exhibit;
}

}  // namespace

std::vector<view::Exhibit> read_exhibits(io::Input& input) {
  std::vector<view::Exhibit> exhibits;
  io::JsonReader reader(input);
  while (const auto json = reader.next()) {
    if (exhibits.size() == most_exhibits)
      json->fail(fmt::format("over {} results can't be shown", most_exhibits));
    exhibits.push_back(
        prepare(read_result(*json), *json, exhibits.empty() ? nullptr : &exhibits.back()));
  }
  if (exhibits.empty()) input.fail("there is no result here, so there is nothing to show");
  return exhibits;
}

}  // namespace freki::table
