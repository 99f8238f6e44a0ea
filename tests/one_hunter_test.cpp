#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <set>

#include "freki/freki.hpp"
#include "support/graphs.hpp"
#include "support/plain_hunters.hpp"

namespace freki::test::of_one_hunter {
namespace {

using hunters::Obstacle;

hunters::Result solve_for_one(const Graph& graph) {
  return hunters::solve(graph, {}, {.pursuers = 1});
}

bool is_in_graph(const Obstacle& obstacle, const Graph& graph) {
  const std::vector<Vertex>& vertices = obstacle.vertices;
  const bool is_cycle = obstacle.kind == Obstacle::Kind::cycle;
  if (is_cycle ? vertices.size() < 3 : vertices.size() != 10) return false;
  if (is_cycle && !graph.has_edge(vertices.front(), vertices.back())) return false;
  for (std::size_t i = 1; i < vertices.size(); ++i) {
    if (!graph.has_edge(vertices[!is_cycle && i % 3 == 1 ? 0 : i - 1], vertices[i])) return false;
  }
  return std::set(vertices.begin(), vertices.end()).size() == vertices.size();
}

void expect_plain_answer(const Graph& graph) {
  const hunters::Result result = solve_for_one(graph);
  const auto plan = plain_plan(graph, {}, 1);
  ASSERT_EQ(result.capture, plan.has_value()) << show(graph);
  if (!plan) {
    EXPECT_TRUE(result.obstacle && is_in_graph(*result.obstacle, graph)) << show(graph);
    return;
  }
  EXPECT_TRUE(result.strategy == *plan) << show(graph);
  EXPECT_EQ(result.rounds, plan->size());
  EXPECT_TRUE(result.fastest);
  EXPECT_EQ(hunters::verify(graph, {}, 1, result.strategy).rounds, plan->size());
}

TEST(OneHunter, FindsTheSmallestShortestPlanOnEveryTreeUpTo12) {
  Random random(1);
  for (Vertex vertices = 1; vertices <= 12; ++vertices) {
    for (const Graph& tree : all_trees(vertices)) {
      expect_plain_answer(tree);
      for (int i = 0; i < 5; ++i) expect_plain_answer(relabelled(tree, random));
    }
  }
}

TEST(OneHunter, FindsTheSmallestShortestPlanOnLobstersUpTo60) {
  Random random(2);
  for (int i = 0; i < 300; ++i) expect_plain_answer(random_lobster(random.between(13, 60), random));
}

TEST(OneHunter, ShowsACycleOfEveryGraphThatHasOne) {
  Random random(3);
  for (Vertex vertices = 3; vertices <= 7; ++vertices) {
    for (const Graph& graph : all_graphs(vertices)) {
      if (graph.edge_count() >= vertices) expect_plain_answer(relabelled(graph, random));
    }
  }
}

TEST(OneHunter, WinsOnAsManyTreesAsOeisA130131Says) {
  constexpr std::array lobsters{1, 1, 1, 2, 3, 6, 11, 23, 47, 105, 231, 532, 1224};
  for (Vertex vertices = 1; vertices <= lobsters.size(); ++vertices) {
    const auto wins = [](const Graph& tree) { return solve_for_one(tree).capture == true; };
    EXPECT_EQ(std::ranges::count_if(all_trees(vertices), wins), lobsters[vertices - 1]);
  }
}

TEST(OneHunter, SweepsALongPathWithoutRecursion) {
  const Graph path = family("path:300000");
  const hunters::Result result = solve_for_one(path);
  EXPECT_EQ(result.rounds, 599996U);
  EXPECT_EQ(hunters::verify(path, {}, 1, result.strategy).rounds, 599996U);
}

}  // namespace
}  // namespace freki::test::of_one_hunter
