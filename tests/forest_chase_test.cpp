#include <gtest/gtest.h>

#include <algorithm>

#include "freki/freki.hpp"
#include "support/graphs.hpp"
#include "support/plain_helicopter.hpp"

namespace freki::test::of_forest_chase {
namespace {

using helicopter::Rules;

void expect_plain_answer(const Graph& graph, const PlainHelicopter& plain, const Rules& rules) {
  const auto context = [&] {
    return show(graph) + " start " + testing::PrintToString(rules.start) + " evader " +
           testing::PrintToString(rules.evader);
  };
  const helicopter::Result result = helicopter::solve(graph, rules, {.pursuers = 2});
  ASSERT_EQ(result.rounds, plain.flights(rules)) << context();
  ASSERT_EQ(helicopter::verify(graph, rules, 2, result.strategy).rounds, result.rounds)
      << context();
  ASSERT_EQ(plain_flights(graph, rules, result.strategy), result.rounds) << context();
}

std::vector<std::vector<Vertex>> all_perches(Vertex vertices) {
  std::vector<std::vector<Vertex>> perches{{}};
  for (Vertex first = 0; first < vertices; ++first) {
    perches.push_back({first});
    for (Vertex second = 0; second < vertices; ++second) {
      if (second != first) perches.push_back({first, second});
    }
  }
  return perches;
}

TEST(ForestChase, MatchesTheGameOnEveryTreeUpTo9WithEveryStart) {
  Random random(1);
  for (Vertex vertices = 1; vertices <= 9; ++vertices) {
    for (const Graph& shape : all_trees(vertices)) {
      const Graph tree = relabelled(shape, random);
      const PlainHelicopter plain(tree, 2);
      for (const std::vector<Vertex>& perches : all_perches(vertices)) {
        expect_plain_answer(tree, plain, {.start = perches});
        for (Vertex evader = 0; evader < vertices; ++evader) {
          if (std::ranges::count(perches, evader) > 0) continue;
          expect_plain_answer(tree, plain, {.start = perches, .evader = {evader}});
        }
      }
    }
  }
}

TEST(ForestChase, MatchesTheGameOnRandomForestsWithSeveralEvaderStarts) {
  Random random(2);
  for (int i = 0; i < 200; ++i) {
    const Graph forest = random_forest(random.between(5, 14), random);
    const PlainHelicopter alone(forest, 1);
    const PlainHelicopter pair(forest, 2);
    for (int j = 0; j < 10; ++j) {
      const std::vector<Vertex> picks = random.sample(5, forest.vertex_count());
      const Rules rules{.start = {picks.begin(), picks.begin() + random.below(3)},
                        .evader = {picks.end() - random.below(4), picks.end()}};
      expect_plain_answer(forest, pair, rules);
      const std::size_t number = rules.start.size() < 2 && alone.flights(rules) ? 1 : 2;
      EXPECT_EQ(helicopter::solve(forest, rules, {.pursuers = 2}).number, number) << show(forest);
    }
  }
}

TEST(ForestChase, ChasesDownALongPathWithoutRecursion) {
  const Graph path = family("path:300001");
  const Rules rules{.start = {0, 7}, .evader = {9}};
  const helicopter::Result result = helicopter::solve(path, rules, {.pursuers = 2});
  EXPECT_EQ(result.rounds, 150001U);
  EXPECT_EQ(helicopter::verify(path, rules, 2, result.strategy).rounds, 150001U);
}

TEST(ForestChase, RefusesStartsThatDoNotFit) {
  const Graph path = family("path:5");
  for (const Rules& rules : {Rules{.start = {1, 1}}, Rules{.start = {0, 1, 2}}, Rules{.start = {5}},
                             Rules{.start = {1}, .evader = {1}}, Rules{.evader = {5}}}) {
    EXPECT_THROW(helicopter::solve(path, rules, {.pursuers = 2}), InputError);
  }
}

}  // namespace
}  // namespace freki::test::of_forest_chase
