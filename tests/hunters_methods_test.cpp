// On small graphs the first method that runs settles everything, so here each is tried by itself.

#include <gtest/gtest.h>

#include <algorithm>

#include "engines/hunters/exact.hpp"
#include "engines/hunters/expansion.hpp"
#include "engines/hunters/methods.hpp"
#include "freki/freki.hpp"
#include "structures/vertex_set.hpp"
#include "support/graphs.hpp"
#include "support/plain_hunters.hpp"

namespace freki::test::of_hunters_methods {
namespace {

using hunters::ExactSearch;

const Options defaults;

/// Strongly connected, and often bipartite or symmetric.
Graph random_jumps(Random& random) {
  constexpr std::array shapes{"petersen", "hypercube:3", "torus:3x4", "grid:3x4",
                              "star:9",   "cycle:11",    "complete:8"};
  if (random.chance(10)) return relabelled(family(shapes[random.below(shapes.size())]), random);
  while (true) {
    const Vertex vertices = random.between(4, 13);
    const Direction direction = random.chance(30) ? Direction::directed : Direction::undirected;
    Graph graph = random.chance(40) ? random_bipartite(vertices, 55, random, direction)
                                    : random_graph(vertices, 30, random, direction, 5);
    if (components(graph).size() == 1) return graph;
  }
}

TEST(HuntersMethods, ExpansionIsExactUpToItsCap) {
  using Set = VertexSet<1>;
  Random random(1);
  Control control(defaults);
  WorkBudget budget(control);
  for (int i = 0; i < 300; ++i) {
    const Graph graph = random_jumps(random);
    const hunters::JumpSets<Set> jump_sets(graph);
    hunters::ExpansionMeasure<Set> measure(jump_sets);
    const Vertex cap = random.between(0, 6);
    measure.measure(cap, budget);
    for (std::size_t side = 0; side < jump_sets.side_count(); ++side) {
      std::vector<Vertex> least(jump_sets.sides[side].size() + 1, graph.vertex_count());
      for (std::uint64_t bits = 0; bits >> graph.vertex_count() == 0; ++bits) {
        const Set survivors = Set::from_words(&bits) & jump_sets.sides[side];
        least[survivors.size()] =
            std::min(least[survivors.size()], jump_sets.after_jump(survivors).size());
      }
      for (Vertex size = 0; size < least.size(); ++size) {
        ASSERT_LE(measure.known()[side].least_next[size], least[size]) << show(graph);
        ASSERT_GE(measure.known()[side].least_next[size], std::min(least[size], size + cap))
            << show(graph);
      }
    }
  }
}

struct Refutations {
  int by_sizes = 0;
  int by_bottleneck = 0;
};

void expect_plain_findings(ExactSearch& exact, const Graph& graph, const hunters::Rules& rules,
                           Vertex team, WorkBudget& budget, Refutations& refutations) {
  const auto plan = plain_plan(graph, rules, team);
  const bool is_stuck = exact.is_stuck_at_bottleneck(team, budget);
  ASSERT_FALSE(is_stuck && plan);
  refutations.by_bottleneck += is_stuck ? 1 : 0;

  const Finding<hunters::Plan> any = exact.find_any(team, ExactSearch::unlimited_tries, budget);
  ASSERT_EQ(any.plan.has_value(), plan.has_value());
  ASSERT_TRUE(plan ? plain_rounds(graph, rules, *any.plan).has_value() : any.is_exhaustive);
  const Finding<hunters::Plan> hasty = exact.find_any(team, 1, budget);
  ASSERT_FALSE(plan && !hasty.plan && hasty.is_exhaustive);

  const auto least = exact.least_rounds(team);
  refutations.by_sizes += least ? 0 : 1;
  if (!plan) return;
  ASSERT_TRUE(least && *least <= plan->size());
  for (const std::size_t width : {1U, 3U, 1000000U}) {
    const Finding<hunters::Plan> found = exact.find_within(team, plan->size() + 2, width, budget);
    ASSERT_TRUE(found.is_exhaustive || width < 10);
    ASSERT_TRUE(!found.plan || plain_rounds(graph, rules, *found.plan) == found.plan->size());
    ASSERT_TRUE(!found.is_exhaustive || (found.plan && found.plan->size() == plan->size()));
  }
}

TEST(HuntersMethods, EachAgreesWithAPlainSearch) {
  Random random(2);
  Control control(defaults);
  WorkBudget budget(control);
  Refutations refutations;
  for (int i = 0; i < 600; ++i) {
    const Graph graph = random_jumps(random);
    const Vertex count = graph.vertex_count();
    const hunters::Rules rules{
        .evader = random.sample(random.chance(25) ? random.between(2, count) : 0, count)};
    const auto exact = ExactSearch::on(graph, rules.evader, control);
    for (Vertex team = 1; team <= 5; ++team) {
      if (i % 3 > 0) exact->measure(team, budget);
      if (i % 2 == 0) exact->measure_tight_pairs(team, budget);
      SCOPED_TRACE(std::to_string(team) + " on " + show(graph));
      expect_plain_findings(*exact, graph, rules, team, budget, refutations);
    }
  }
  EXPECT_GT(refutations.by_sizes, 200);
  EXPECT_GT(refutations.by_bottleneck, 200);
}

TEST(HuntersMethods, EveryWidthOfSetGivesTheSameRounds) {
  Random random(3);
  Control control(defaults);
  WorkBudget budget(control);
  for (const Vertex size : {100U, 200U, 600U, 1000U}) {
    // A small graph is scattered among the vertices of a ring that the rabbit can't reach.
    const Graph small = family("grid:3x4");
    const std::vector<Vertex> place = random.sample(size, size);
    std::vector<Edge> edges = small.edges();
    for (Vertex vertex = 12; vertex < size; ++vertex)
      edges.push_back({vertex, vertex == 12 ? size - 1 : vertex - 1});
    for (Edge& edge : edges) edge = {place[edge.from], place[edge.to]};
    const Graph graph(size, edges);
    const hunters::Rules rules{.evader = {place.begin(), place.begin() + 12}};
    const auto exact = ExactSearch::on(graph, rules.evader, control);
    EXPECT_FALSE(exact->find_any(1, ExactSearch::unlimited_tries, budget).plan);
    const auto plan = exact->find_within(2, 100, 100000, budget).plan;
    EXPECT_EQ(hunters::verify(graph, rules, 2, plan.value()).rounds,
              plain_plan(small, {}, 2)->size());
  }
}

TEST(HuntersMethods, SweepsWin) {
  Random random(4);
  Control control(defaults);
  for (int i = 0; i < 1000; ++i) {
    const Graph graph = random_jumps(random);
    ASSERT_TRUE(plain_rounds(graph, {}, hunters::sweep(graph, random.between(1, 3), control)))
        << show(graph);
  }
}

}  // namespace
}  // namespace freki::test::of_hunters_methods
