#include <gtest/gtest.h>

#include <algorithm>

#include "freki/freki.hpp"
#include "support/graphs.hpp"
#include "support/plain_hunters.hpp"

namespace freki::test::of_verify_hunters {
namespace {

bool is_true_escape(const Graph& graph, const hunters::Rules& rules, const hunters::Plan& plan,
                    const std::vector<Vertex>& walk) {
  if (walk.size() != std::max<std::size_t>(plan.size(), 1)) return false;
  if (!rules.evader.empty() && std::ranges::count(rules.evader, walk[0]) == 0) return false;
  for (std::size_t round = 0; round < plan.size(); ++round) {
    if (std::ranges::count(plan[round], walk[round]) > 0) return false;
    if (round == 0 || graph.has_edge(walk[round - 1], walk[round])) continue;
    const bool may_stay = rules.may_stay || graph.degree(walk[round]) == 0;
    if (walk[round - 1] != walk[round] || !may_stay) return false;
  }
  return true;
}

TEST(VerifyHunters, AgreesWithAPlainReplayOfRandomPlans) {
  Random random(1);
  int wins = 0;
  int losses = 0;
  for (int i = 0; i < 20000; ++i) {
    const Vertex vertices = random.between(1, 8);
    const Direction direction = random.chance(40) ? Direction::directed : Direction::undirected;
    const Graph graph = random_graph(vertices, random.between(10, 40), random, direction, 10);
    const hunters::Rules rules{.may_stay = random.chance(20),
                               .evader = random.sample(random.below(vertices), vertices)};
    hunters::Plan plan;
    for (Vertex round = random.below(12); round > 0; --round) {
      plan.push_back(random.sample(random.below(vertices), vertices));
    }
    const hunters::Verdict verdict = hunters::verify(graph, rules, vertices, plan);
    ASSERT_EQ(verdict.rounds, plain_rounds(graph, rules, plan)) << show(graph);
    ASSERT_TRUE(verdict.rounds || is_true_escape(graph, rules, plan, verdict.escape))
        << show(graph);
    ++(verdict.rounds ? wins : losses);
  }
  EXPECT_GT(wins, 2000);
  EXPECT_GT(losses, 2000);
}

TEST(VerifyHunters, RefusesAVolleyLargerThanTheTeam) {
  hunters::Plan plan;
  plan.push_back(std::vector<Vertex>{0, 1});
  const hunters::Verdict verdict = hunters::verify(family("path:2"), {}, 1, plan);
  EXPECT_EQ(verdict.illegal, "round 1 has 2 shots for 1 hunter");
  EXPECT_FALSE(verdict.rounds);
  EXPECT_THROW(hunters::verify(family("path:1"), {}, 2, plan), InputError);
}

}  // namespace
}  // namespace freki::test::of_verify_hunters
