#include <gtest/gtest.h>

#include "freki/freki.hpp"
#include "support/graphs.hpp"
#include "support/plain_helicopter.hpp"

namespace freki::test::of_verify_helicopter {
namespace {

using helicopter::Flight;
using helicopter::Rules;
using helicopter::Strategy;

/// Legal, and unlike any engine's: it lands twice on a vertex, gives ground back and branches idly.
Strategy random_strategy(Vertex vertices, const Rules& rules, std::size_t team, Random& random) {
  Strategy strategy;
  std::vector<std::vector<Vertex>> perches_after;
  for (const Vertex count = random.between(0, 40); strategy.size() < count;) {
    Flight flight{.to = random.below(vertices)};
    if (!strategy.empty() && random.chance(95)) {
      flight.after = random.chance(80) ? static_cast<Vertex>(strategy.size() - 1)
                                       : random.below(strategy.size());
    }
    std::vector<Vertex> perches = flight.after ? perches_after[*flight.after] : rules.start;
    if (perches.size() == team || (!perches.empty() && random.chance(15))) {
      const auto flyer = perches.begin() + random.below(perches.size());
      flight.from = *flyer;
      perches.erase(flyer);
    }
    if (random.chance(8)) flight.when = random.sample(random.between(1, vertices), vertices);
    perches.push_back(flight.to);
    perches_after.push_back(perches);
    strategy.push_back(flight);
  }
  return strategy;
}

TEST(VerifyHelicopter, AgreesWithAPlainReplayOfRandomStrategies) {
  Random random(1);
  int wins = 0;
  int losses = 0;
  for (int i = 0; i < 30000; ++i) {
    const Vertex vertices = random.between(2, 6);
    const Graph graph =
        random_graph(vertices, random.between(20, 60), random, Direction::undirected, 5);
    const std::vector<Vertex> picks = random.sample(vertices, vertices);
    const Vertex perched = random.below(vertices);
    const Rules rules{.start = {picks.begin(), picks.begin() + perched},
                      .evader = {picks.end() - random.between(0, vertices - perched), picks.end()}};
    const std::size_t team = random.between(std::max(perched, 1U), vertices + 2);
    const Strategy strategy = random_strategy(vertices, rules, team, random);

    const helicopter::Verdict verdict = helicopter::verify(graph, rules, team, strategy);
    ASSERT_EQ(verdict.illegal, "");
    ASSERT_EQ(verdict.rounds, plain_flights(graph, rules, strategy)) << "case " << i;
    ASSERT_TRUE(verdict.rounds || is_true_escape(graph, rules, strategy, verdict)) << "case " << i;
    ++(verdict.rounds ? wins : losses);
  }
  EXPECT_GT(wins, 3000);
  EXPECT_GT(losses, 3000);
}

TEST(VerifyHelicopter, RefusesFlightsByPursuersThatAreNotThere) {
  const Graph path = family("path:3");
  EXPECT_EQ(helicopter::verify(path, {}, 2, {{.to = 1}, {.after = 0, .from = 0, .to = 2}}).illegal,
            "flight 1 leaves vertex \"0\", where no pursuer sits");
  EXPECT_EQ(helicopter::verify(path, {.start = {1}}, 1, {{.to = 0}}).illegal,
            "flight 0 has no \"from\", but a team of 1 has nobody off the graph then");
  EXPECT_THROW(helicopter::verify(path, {}, 2, {{.after = 0, .to = 1}}), InputError);
  EXPECT_THROW(helicopter::verify(path, {}, 2, {{.to = 3}}), InputError);
}

TEST(VerifyHelicopter, FindsOneWrongFlightDeepInALongChase) {
  const Graph path = family("path:200001");
  Strategy strategy = helicopter::solve(path, {}, {.pursuers = 2}).strategy;
  Flight& last = strategy.back();
  last.from = strategy[last.after.value_or(0)].to;
  const helicopter::Verdict verdict = helicopter::verify(path, {}, 2, strategy);
  EXPECT_FALSE(verdict.rounds);
  EXPECT_EQ(verdict.escape.size(), 100001U);
}

}  // namespace
}  // namespace freki::test::of_verify_helicopter
