#include <gtest/gtest.h>

#include <map>
#include <set>

#include "engines/costs/clique_atoms.hpp"
#include "freki/error.hpp"
#include "freki/families.hpp"
#include "support/graphs.hpp"

namespace freki::test::of_costs {
namespace {

using costs::Count;
using Bag = std::set<Vertex>;
constexpr std::array all_costs{Minimize::width, Minimize::largest, Minimize::total};

std::vector<Bag> sets_of(const VertexLists& lists) {
  std::vector<Bag> sets(lists.size());
  for (std::size_t index = 0; index < lists.size(); ++index)
    sets[index].insert(lists[index].begin(), lists[index].end());
  return sets;
}

/// The maximal bags of an order, by the definition.
std::set<Bag> plain_bags(const Hypergraph& input, std::span<const Vertex> order) {
  std::vector<Bag> sets = sets_of(input.edges);
  std::set<Bag> bags;
  for (const Vertex vertex : order) {
    Bag bag{vertex};
    std::erase_if(sets, [&](const Bag& set) {
      if (set.contains(vertex)) bag.insert(set.begin(), set.end());
      return set.contains(vertex);
    });
    if (std::ranges::none_of(bags, [&](const Bag& old) { return std::ranges::includes(old, bag); }))
      bags.insert(bag);
    bag.erase(vertex);
    sets.push_back(bag);
  }
  return bags;
}

/// The width, the largest cost and the total.
using PlainCosts = std::array<Count, 3>;

PlainCosts plain_costs(const Hypergraph& input, const std::set<Bag>& bags) {
  PlainCosts costs{-1, 0, 0};
  for (const Bag& bag : bags) {
    Count cost = 1;
    for (const Vertex vertex : bag) cost *= input.size_of(vertex);
    costs = {std::max(costs[0], Count(bag.size() - 1)), std::max(costs[1], cost), costs[2] + cost};
  }
  return costs;
}

/// Tries all orders that end with `last`.
PlainCosts plain_optima(const Hypergraph& input, const std::vector<Vertex>& last) {
  Order order = first_vertices(input.vertex_count());
  std::erase_if(order, [&](Vertex vertex) { return std::ranges::count(last, vertex) > 0; });
  order.insert(order.end(), last.begin(), last.end());
  PlainCosts least = plain_costs(input, plain_bags(input, order));
  while (std::next_permutation(order.begin(), order.end() - std::ssize(last))) {
    const PlainCosts costs = plain_costs(input, plain_bags(input, order));
    for (std::size_t index = 0; index < 3; ++index)
      least[index] = std::min(least[index], costs[index]);
  }
  return least;
}

std::vector<Edge> edges_of(const RootedTree& tree) {
  std::vector<Edge> edges;
  for (Vertex bag = 0; bag < tree.parents.size(); ++bag) {
    EXPECT_EQ(tree.parents[bag] > bag, bag + 1 < tree.parents.size());
    if (tree.parents[bag]) edges.push_back({bag, *tree.parents[bag]});
  }
  return edges;
}

Hypergraph with_edge(Hypergraph input, const std::vector<Vertex>& edge) {
  input.edges.push_back(edge);
  return input;
}

/// All that the header promises of any result.
void expect_sound(const Hypergraph& input, const DecompositionGoal& goal,
                  const Decomposition& found) {
  const Hypergraph joined = with_edge(input, goal.last);
  const DecompositionVerdict verdict = verify_decomposition(joined, found.bags, edges_of(found));
  ASSERT_EQ(verdict.fault, "");
  EXPECT_EQ(std::tie(verdict.width, verdict.largest, verdict.total),
            std::tie(found.width, found.largest, found.total));
  std::set<Bag> bags;
  for (std::size_t index = 0; index < found.bags.size(); ++index)
    bags.emplace(found.bags[index].begin(), found.bags[index].end());
  EXPECT_EQ(bags.size(), found.bags.size());
  ASSERT_EQ(found.order.size(), input.vertex_count());
  EXPECT_EQ(bags, plain_bags(joined, found.order));
  EXPECT_TRUE(std::ranges::equal(std::span(found.order).last(goal.last.size()), goal.last));
  for (const Vertex vertex : goal.last)
    EXPECT_TRUE(std::ranges::binary_search(found.bags[found.bags.size() - 1], vertex));
  EXPECT_EQ(found.bounds.upper,
            plain_costs(input, bags).at(static_cast<std::size_t>(goal.minimize)).str());
  EXPECT_LE(Count(found.bounds.lower), Count(found.bounds.upper));
  EXPECT_EQ(found.complete, found.bounds.lower == found.bounds.upper);
}

void expect_optimal(const Hypergraph& input, const std::vector<Vertex>& last) {
  const PlainCosts least = plain_optima(with_edge(input, last), last);
  for (const Minimize minimize : all_costs) {
    const Decomposition found = decompose(input, {minimize, last}, {.threads = 1});
    expect_sound(input, {minimize, last}, found);
    EXPECT_TRUE(found.complete);
    EXPECT_EQ(found.bounds.upper, least.at(static_cast<std::size_t>(minimize)).str());
  }
}

Hypergraph with_sizes(const Graph& graph, Vertex least, Vertex most, Random& random) {
  Hypergraph input = Hypergraph::of(graph);
  while (input.sizes.size() < graph.vertex_count())
    input.sizes.push_back(random.between(least, most));
  return input;
}

TEST(Costs, AreLeastOnAllSmallGraphs) {
  Random random(1);
  expect_optimal({}, {});
  for (Vertex count = 1; count <= 5; ++count) {
    for (const Graph& graph : all_graphs(count)) {
      SCOPED_TRACE(show(graph));
      expect_optimal(Hypergraph::of(graph), {});
      expect_optimal(with_sizes(relabelled(graph, random), 1, 5, random), {});
    }
  }
}

TEST(Costs, AreLeastOnRandomHypergraphsWithLastVerticesAndHugeSizes) {
  Random random(2);
  for (Vertex trial = 0; trial < 45; ++trial) {
    SCOPED_TRACE(trial);
    Hypergraph input = with_sizes(random_graph(7, 35, random), trial % 3 == 0 ? 1 : 2, 6, random);
    input.edges.push_back(random.sample(3, 7));
    // Sizes that differ by less than floating point can tell.
    for (std::uint64_t& size : input.sizes) size += trial % 3 == 1 ? std::uint64_t{1} << 62U : 0;
    expect_optimal(input, random.sample(random.between(1, 3), 7));
  }
}

/// The least cost by a recurrence over the sets of vertices that are eliminated first.
Count least_by_subsets(const Graph& graph, const Hypergraph& input, Minimize minimize) {
  const Vertex count = graph.vertex_count();
  std::vector<Vertex> around(count);
  for (const Edge edge : graph.edges()) {
    around[edge.from] |= 1U << edge.to;
    around[edge.to] |= 1U << edge.from;
  }
  const auto border_of = [&](Vertex start, Vertex ground) {
    Vertex reached = (1U << start) | around[start];
    for (Vertex done = 1U << start; (reached & ground & ~done) != 0;) {
      const int next = std::countr_zero(reached & ground & ~done);
      done |= 1U << static_cast<Vertex>(next);
      reached |= around[static_cast<Vertex>(next)];
    }
    return reached & ~ground;
  };
  std::vector<std::uint64_t> least(std::size_t{1} << count, UINT64_MAX);
  least[0] = 0;
  for (Vertex gone = 0; gone + 1 < least.size(); ++gone) {
    std::set<Vertex> borders;
    for (Vertex vertex = 0; vertex < count; ++vertex) {
      if (((gone >> vertex) & 1U) != 0) borders.insert(border_of(vertex, gone));
    }
    for (Vertex vertex = 0; vertex < count; ++vertex) {
      const Vertex bag = border_of(vertex, gone);
      std::uint64_t cost = borders.contains(bag) ? 0 : 1;
      for (Vertex each = 0; each < count; ++each)
        cost *= ((bag >> each) & 1U) != 0 ? input.sizes[each] : 1;
      std::uint64_t& next = least[gone | (1U << vertex)];
      next = std::min(
          next, minimize == Minimize::total ? least[gone] + cost : std::max(least[gone], cost));
    }
  }
  return least.back();
}

/// The heuristics would hand the exact search the answer, so here it starts from a random order.
TEST(Costs, BlocksFindTheOptimumWithoutHeuristics) {
  Random random(3);
  const Options options{.threads = 1};
  Control control(options);
  WorkBudget budget(control);
  WorkCounter counter(budget);
  for (Vertex trial = 0; trial < 150; ++trial) {
    const Vertex count = random.between(6, 11);
    const Graph graph = random_graph(count, random.between(15, 55), random);
    const Hypergraph input = with_sizes(graph, 2, random.between(2, 9), random);
    const Minimize minimize = trial % 3 == 0 ? Minimize::largest : Minimize::total;
    const costs::Problem problem(input, minimize, {});
    const costs::Candidate start(
        problem, trial % 2 == 0 ? random.sample(count, count)
                                : decompose(input, {Minimize::width}, {.work_limit = 0}).order);
    costs::CliqueAtoms atoms(problem, start, counter);
    const std::optional<Order> order = atoms.take_turn(start.order, control, 1'000'000'000);
    ASSERT_TRUE(order && atoms.is_solved());
    const Count least = least_by_subsets(graph, input, minimize);
    EXPECT_EQ(atoms.lower_bound(), least) << show(graph);
    EXPECT_EQ(costs::ExactCosts(problem, {problem, *order}).of(minimize), least) << show(graph);
  }
}

TEST(Costs, AreProvenAlikeOnALongLadderHoweverItIsLabelled) {
  Random random(4);
  // A ladder of n rungs has 2n - 2 triangles, and one that is closed to a ring has no clique
  // separator.
  EXPECT_EQ(decompose(Hypergraph::of(relabelled(family("grid:2x300"), random))).total, "4784");
  const Decomposition ring = decompose(Hypergraph::of(relabelled(family("cycle:33"), random)));
  EXPECT_EQ(ring.bounds.lower, std::to_string(31 * 8));
  EXPECT_TRUE(ring.complete);
}

TEST(Costs, LimitsGiveSoundResultsThatRepeatAndNeverLoseToTheStart) {
  Random random(5);
  const Hypergraph input = with_sizes(random_graph(90, 7, random), 1, 4, random);
  for (const Minimize minimize : all_costs) {
    DecompositionGoal goal{minimize, {7, 3, 50}};
    const Options options{.threads = 1, .seed = 9, .work_limit = 3'000'000};
    const Decomposition found = decompose(input, goal, options);
    expect_sound(input, goal, found);
    EXPECT_EQ(found.limit, Limit::work);
    EXPECT_EQ(decompose(input, goal, options).order, found.order);
    const Decomposition greedy = decompose(input, goal, {.time_limit = 0.0});
    expect_sound(input, goal, greedy);
    EXPECT_LT(Count(found.total), Count(greedy.total));
    goal.start_order = found.order;
    EXPECT_LE(Count(decompose(input, goal, {.work_limit = 0}).bounds.upper),
              Count(found.bounds.upper));
  }
  expect_sound(input, {}, decompose(input, {}, {.threads = 3, .work_limit = 15'000'000}));
  const std::atomic<bool> interrupt = true;
  EXPECT_EQ(decompose(input, {}, {.interrupt = &interrupt}).limit, Limit::interrupt);
}

TEST(Costs, AHugeHyperedgeNeverBecomesAClique) {
  Random random(6);
  constexpr Vertex count = 2'300;
  Hypergraph input = Hypergraph::of(random_forest(count, random));
  input.edges.push_back(random.sample(count - 60, count));
  ASSERT_TRUE(costs::Problem(input, Minimize::total, {}).has_stand_ins());
  const DecompositionGoal goal{Minimize::total, {5, 6}};
  const Decomposition found = decompose(input, goal, {.threads = 1, .work_limit = 5'000'000});
  const auto verdict =
      verify_decomposition(with_edge(input, goal.last), found.bags, edges_of(found));
  EXPECT_EQ(verdict.total, found.total);
  EXPECT_GE(Count(found.bounds.lower), Count(1) << (count - 60));
  EXPECT_EQ(found.order.back(), 6U);
}

TEST(Costs, AVertexOfSizeOneLeavesTheRestsLowerBound) {
  Hypergraph ring = Hypergraph::of(family("cycle:70"));
  ring.sizes.assign(70, 3);
  ring.sizes[0] = 1;
  // A fan from that vertex costs as much as the path of the others.
  const Decomposition found = decompose(ring, {}, {.threads = 1, .work_limit = 50'000'000});
  EXPECT_EQ(found.bounds.lower, std::to_string(68 * 9));
  EXPECT_TRUE(found.complete);
}

TEST(Costs, RefuseBadInput) {
  const Hypergraph path = Hypergraph::of(family("path:3"));
  EXPECT_THROW(decompose({path.labels, path.edges, {2, 0, 2}}), InputError);
  EXPECT_THROW(decompose({path.labels, path.edges, {2, 2}}), InputError);
  EXPECT_THROW(decompose(with_edge(path, {3})), InputError);
  EXPECT_THROW(decompose(path, {.last = {3}}), InputError);
  EXPECT_THROW(decompose(path, {.last = {1, 1}}), InputError);
  EXPECT_THROW(decompose(path, {.start_order = {0, 1, 1}}), InputError);
}

/// The checker must reject exactly the damaged decompositions that break the definition.
TEST(Costs, TheCheckerAgreesWithTheDefinition) {
  Random random(7);
  std::map<bool, int> outcomes;
  for (int trial = 0; trial < 400; ++trial) {
    const Hypergraph input =
        with_edge(Hypergraph::of(random_graph(7, 25, random)), random.sample(3, 7));
    const Decomposition found = decompose(input, {}, {.work_limit = 0});
    std::vector<Bag> bags = sets_of(found.bags);
    Bag& damaged = bags[random.below(bags.size())];
    if (const Vertex vertex = random.below(7); damaged.erase(vertex) == 0) damaged.insert(vertex);
    const std::vector<Edge> edges = edges_of(found);
    bool is_valid = true;
    for (Vertex vertex = 0; vertex < 7; ++vertex) {
      const auto has = [&](const Bag& bag) { return bag.contains(vertex); };
      const auto joins = [&](Edge edge) { return has(bags[edge.from]) && has(bags[edge.to]); };
      is_valid &= std::ranges::count_if(bags, has) == std::ranges::count_if(edges, joins) + 1;
    }
    for (const Bag& set : sets_of(input.edges)) {
      is_valid &= std::ranges::any_of(
          bags, [&](const Bag& bag) { return std::ranges::includes(bag, set); });
    }
    VertexLists lists;
    for (const Bag& bag : bags) lists.push_back(std::vector(bag.begin(), bag.end()));
    EXPECT_EQ(verify_decomposition(input, lists, edges).fault.empty(), is_valid) << trial;
    ++outcomes[is_valid];
  }
  EXPECT_GT(std::min(outcomes[false], outcomes[true]), 50);
}

}  // namespace
}  // namespace freki::test::of_costs
