// What every game must do, tried through its row of the table as the commands use it.

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>

#include "freki/freki.hpp"
#include "support/graphs.hpp"
#include "support/texts.hpp"
#include "table/result_json.hpp"

namespace freki::test::of_conformance {
namespace {

using table::Answer;

class EveryGame : public testing::TestWithParam<std::size_t> {
 protected:
  static const table::Game& game() { return table::games()[GetParam()]; }

  static Answer solve(const Graph& graph, const Options& options = {}) {
    return game().solve(graph, {}, options);
  }

  /// Goes through JSON, and replays on `board` with the given team.
  static Check replay(const Graph& graph, const Answer& answer, const Graph& board,
                      std::size_t team) {
    const std::string text =
        written([&](io::Output& output) { write_result(output, game(), graph, {}, answer); });
    io::Input input = input_of(text);
    io::JsonReader reader(input);
    const table::Claim claim = table::read_result(reader.next().value());
    return game().verify(board, claim.rules, team, claim.strategy.value()).check;
  }

  static void expect_verifies(const Graph& graph, const Answer& answer) {
    EXPECT_EQ(replay(graph, answer, graph, answer.outcome.pursuers).rounds,
              answer.outcome.rounds.value());
  }

  std::vector<Graph> samples() {
    std::vector<Graph> graphs{Graph(), Graph(1, {}), family("petersen"), family("grid:3x4")};
    for (Vertex i = 0; i < 40; ++i) {
      graphs.push_back(random_graph(2 + (i / 4), random.between(15, 70), random));
    }
    return graphs;
  }

  Random random{7};
};

TEST_P(EveryGame, RelabellingAndThreadsChangeNoAnswer) {
  std::vector<Graph> graphs = samples();
  graphs.push_back(family("dodecahedron"));
  for (const Graph& graph : graphs) {
    const Graph other = relabelled(graph, random);
    const auto number = solve(graph, {.threads = 1}).outcome.number;
    ASSERT_TRUE(number);
    EXPECT_EQ(solve(other, {.threads = 3}).outcome.number, number) << show(graph);
    EXPECT_EQ(solve(other, {.with_rounds = false}).outcome.number, number) << show(graph);
    EXPECT_EQ(solve(graph, {.pursuers = number, .threads = 1}).outcome.rounds,
              solve(other, {.pursuers = number, .threads = 3}).outcome.rounds);
  }
}

TEST_P(EveryGame, AskingOnlyWhoWinsChangesNoAnswer) {
  std::vector<Graph> graphs = all_graphs(7);
  for (Vertex i = 0; i < 300; ++i) {
    const auto direction =
        game().takes_arcs && i % 2 == 0 ? Direction::directed : Direction::undirected;
    graphs.push_back(random_graph(1 + (i % 14), random.between(15, 60), random, direction, 5));
  }
  for (const Graph& graph : graphs) {
    const auto tries = [&](std::string_view rule) {
      return std::ranges::count(game().rule_names, rule) > 0 && random.chance(30);
    };
    const table::Rules rules{tries("may_stay"),
                             tries("lazy"),
                             {},
                             random.sample(tries("evader") ? 1 : 0, graph.vertex_count())};
    const auto number = game().solve(graph, rules, {}).outcome.number;
    ASSERT_EQ(game().solve(graph, rules, {.with_rounds = false}).outcome.number, number)
        << show(graph);
    const std::size_t team = number.value() - random.below(2);
    ASSERT_EQ(game().solve(graph, rules, {.pursuers = team, .with_rounds = false}).outcome.capture,
              team == number)
        << show(graph);
  }
}

TEST_P(EveryGame, AnotherPursuerNeverHurtsAndEveryStrategyVerifies) {
  for (const Graph& graph : samples()) {
    SCOPED_TRACE(show(graph));
    const Answer smallest = solve(graph);
    expect_verifies(graph, smallest);
    std::optional<std::size_t> rounds = smallest.outcome.rounds;
    for (std::size_t team = 0; team <= graph.vertex_count() + 1; ++team) {
      const Answer answer = solve(graph, {.pursuers = team});
      ASSERT_EQ(answer.outcome.capture, team >= smallest.outcome.number);
      if (team < smallest.outcome.number) continue;
      EXPECT_TRUE(answer.outcome.fastest && answer.outcome.rounds <= rounds);
      rounds = answer.outcome.rounds;
      expect_verifies(graph, answer);
    }
  }
}

TEST_P(EveryGame, ADamagedResultDoesNotVerify) {
  for (const Graph& graph : samples()) {
    const Answer answer = solve(graph);
    const std::size_t team = answer.outcome.pursuers;
    if (team == 0) continue;
    EXPECT_EQ(replay(graph, answer, graph, team - 1).rounds, std::nullopt) << show(graph);
    std::vector<Edge> edges = graph.edges();
    const Vertex count = graph.vertex_count();
    edges.insert(edges.end(), {{0, count}, {count, count + 1}, {count + 1, count + 2}});
    edges.insert(edges.end(), {{count + 2, count}, {count + 2, count + 3}, {count + 3, count + 1}});
    EXPECT_EQ(replay(graph, answer, Graph(count + 4, edges), team).rounds, std::nullopt);
  }
}

TEST_P(EveryGame, LimitsGiveTrueBoundsAndAStrategy) {
  const Graph graph = relabelled(family("torus:5x6"), random);
  const auto number = solve(graph).outcome.number;
  const std::atomic<bool> interrupt = true;
  const Answer stopped = solve(graph, {.interrupt = &interrupt});
  EXPECT_EQ(stopped.outcome.limit, Limit::interrupt);
  for (const Answer& answer :
       {stopped, solve(graph, {.time_limit = 0.0}), solve(graph, {.time_limit = 0.002}),
        solve(graph, {.memory_limit = 1})}) {
    EXPECT_TRUE(answer.outcome.bounds.lower <= number && number <= answer.outcome.bounds.upper);
    EXPECT_EQ(answer.outcome.complete, !answer.outcome.limit);
    EXPECT_TRUE(!answer.outcome.number || answer.outcome.number == number);
    expect_verifies(graph, answer);
  }
}

INSTANTIATE_TEST_SUITE_P(Conformance, EveryGame,
                         testing::Range<std::size_t>(0, table::games().size()),
                         [](const auto& each) {
                           return std::string(table::games()[each.param].name);
                         });

}  // namespace
}  // namespace freki::test::of_conformance
