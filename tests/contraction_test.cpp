// Contraction paths against a plain replay of their steps, and against all paths.

#include "freki/contraction.hpp"

#include <gtest/gtest.h>

#include <list>
#include <set>

#include "engines/contraction/crossover.hpp"
#include "engines/contraction/line_graph.hpp"
#include "engines/contraction/lower_bounds.hpp"
#include "engines/contraction/tree_search.hpp"
#include "freki/freki.hpp"
#include "support/graphs.hpp"

namespace freki::test::of_contraction {
namespace {

using contraction::Count;
using Term = std::set<std::uint32_t>;

/// A network part of the way through a contraction, by the literal definition.
struct Replay {
  explicit Replay(const TensorNetwork& given) : network(&given), holders(given.sizes.size()) {
    for (const auto& term : given.inputs) terms.emplace_back(term.begin(), term.end());
    for (const Term& term : terms)
      for (const auto index : term) ++holders[index];
    for (const auto index : given.output) ++holders[index];
    size = product(Term(given.output.begin(), given.output.end()));
  }

  [[nodiscard]] Count product(const Term& term) const {
    Count count = 1;
    for (const auto index : term) count *= network->sizes[index];
    return count;
  }

  void step(std::size_t first, std::size_t second) {
    ASSERT_TRUE(first < second && second < terms.size());
    Term both;
    for (const std::size_t place : {second, first}) {
      const auto term = std::next(terms.begin(), static_cast<std::ptrdiff_t>(place));
      both.insert(term->begin(), term->end());
      for (const auto index : *term) --holders[index];
      terms.erase(term);
    }
    flops += product(both);
    std::erase_if(both, [&](std::uint32_t index) { return holders[index] == 0; });
    for (const auto index : both) ++holders[index];
    size = std::max(size, product(both));
    terms.push_back(std::move(both));
  }

  const TensorNetwork* network;
  std::list<Term> terms;
  /// By index, how many tensors hold it, and the output.
  std::vector<int> holders;
  Count flops;
  Count size;
};

/// Adds the size and the flops of every path.
void enumerate(const Replay& state, std::set<std::pair<Count, Count>>& costs) {
  if (state.terms.size() == 1) costs.emplace(state.size, state.flops);
  for (std::size_t second = 1; second < state.terms.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      Replay next = state;
      next.step(first, second);
      enumerate(next, costs);
    }
  }
}

void expect_true_costs(TensorNetwork network, const Contraction& found) {
  Count slices = 1;
  for (const auto index : found.sliced) {
    EXPECT_EQ(std::ranges::count(network.output, index), 0);
    slices *= std::exchange(network.sizes[index], 1);
  }
  Replay replay(network);
  for (const auto [first, second] : found.path) replay.step(first, second);
  EXPECT_EQ(replay.terms.size(), 1U);
  EXPECT_EQ(found.flops, (replay.flops * slices).str());
  EXPECT_EQ(found.size, replay.size.str());
}

/// Sizes are from `least` to `least` + 3, so a large one makes costs that differ only far down.
TensorNetwork random_network(Vertex tensors, Vertex indices, std::uint64_t least, Random& random) {
  TensorNetwork network;
  network.inputs.resize(tensors);
  for (Vertex index = 0; index < indices; ++index) {
    network.sizes.push_back(least + random.below(4));
    for (Vertex left = random.chance(60) ? 2 : random.between(1, 4); left > 0; --left)
      network.inputs[random.below(tensors)].push_back(index);
    if (random.below(indices) == 0) network.output.push_back(index);
  }
  return network;
}

TensorNetwork network_of(const Graph& graph) {
  TensorNetwork network;
  network.inputs.resize(graph.vertex_count());
  for (const auto [from, to] : graph.edges()) {
    for (const Vertex end : {from, to})
      network.inputs[end].push_back(static_cast<std::uint32_t>(network.sizes.size()));
    network.sizes.push_back(2);
  }
  return network;
}

TensorNetwork grid_network(Vertex rows, Vertex columns) {
  std::vector<Edge> edges;
  for (Vertex cell = 0; cell < rows * columns; ++cell) {
    if (cell % columns > 0) edges.push_back({cell - 1, cell});
    if (cell >= columns) edges.push_back({cell - columns, cell});
  }
  return network_of(Graph(std::size_t{rows} * columns, edges));
}

contraction::Network inner_form(const TensorNetwork& given) {
  contraction::Network network;
  for (const auto size : given.sizes) network.add_index(size);
  const Replay start(given);
  for (const Term& term : start.terms)
    network.terms.push_back(std::vector(term.begin(), term.end()));
  network.terms.push_back(given.output);
  return network;
}

contraction::Tree random_tree(const contraction::Network& network, Random& random) {
  return tree_of_order(network, random.sample(network.index_count(), network.index_count()));
}

constexpr ContractionGoal for_size{.minimize = ContractionCost::size};

TEST(Contraction, SmallNetworksGetTheBestOfAllPaths) {
  Random random(1);
  constexpr std::array<std::uint64_t, 4> least_sizes{1, 2, 1U << 20U, std::uint64_t{1} << 62U};
  for (int round = 0; round < 160; ++round) {
    const Vertex tensors = round % 20 == 0 ? 6 : random.between(1, 5);
    const auto network =
        random_network(tensors, random.between(0, 20), least_sizes.at(random.below(4)), random);
    std::set<std::pair<Count, Count>> costs;
    enumerate(Replay(network), costs);
    const auto fewest_flops = [&](const Count& cap) {
      Count flops = costs.begin()->second;
      for (const auto& [size, each] : costs)
        if (size <= cap) flops = std::min(flops, each);
      return flops.str();
    };
    const auto expect = [&](const ContractionGoal& goal, const Count& cap) {
      const Contraction found = contraction_path(network, goal);
      expect_true_costs(network, found);
      EXPECT_EQ(found.flops, fewest_flops(cap)) << round;
      EXPECT_LE(Count(found.size), cap) << round;
      EXPECT_TRUE(found.complete) << round;
    };
    expect({}, costs.rbegin()->first);
    expect(for_size, costs.begin()->first);
    const Count cap =
        std::next(costs.begin(), static_cast<std::ptrdiff_t>(random.below(costs.size())))->first;
    if (cap < (Count(1) << 53U))
      expect({.max_size = cap.convert_to<double>(), .may_slice = false}, cap);
  }
}

TEST(Contraction, LowerBoundsAreBelowTheOptimum) {
  Random random(2);
  const Options options;
  Control control(options);
  int raised = 0;
  for (int round = 0; round < 300; ++round) {
    const auto given = round % 2 == 0
                           ? random_network(random.between(2, 9), random.between(1, 25), 2, random)
                           : network_of(random_graph(random.between(2, 9), 70, random));
    const contraction::Network network = inner_form(given);
    contraction::LowerBounds lower(network);
    const contraction::LowerBounds first = lower;
    lower.add_minors(network, control);
    raised += lower.flops > first.flops && lower.size > first.size ? 1 : 0;
    EXPECT_LE(lower.flops, Count(contraction_path(given).flops)) << round;
    EXPECT_LE(lower.size, Count(contraction_path(given, for_size).size)) << round;
  }
  EXPECT_GT(raised, 30);
}

TEST(Contraction, SlidesAndSlicesKeepTheirCostsRight) {
  Random random(3);
  contraction::RandomBits bits(3);
  for (int round = 0; round < 60; ++round) {
    const auto network =
        inner_form(random_network(random.between(3, 60), random.between(1, 150), 2, random));
    contraction::SlidingTree tree(network, random_tree(network, random));
    for (int sweep = 0; sweep < 12; ++sweep) {
      tree.sweep({.temperature = 1, .floor = 0.01}, bits);
      if (const Vertex index = tree.best_slice(0, no_vertex, bits); index != no_vertex)
        tree.toggle_slice(sweep % 3 == 2 && !tree.sliced().empty() ? tree.sliced()[0] : index);
      const contraction::Counts counts(network, tree.tree(), tree.sliced());
      const double flops = contraction::weight_of_count(counts.flops);
      ASSERT_NEAR(tree.flops(), flops, 1e-4) << round;
      ASSERT_NEAR(contraction::Costs(network, tree.tree(), tree.sliced()).flops, flops, 1e-9);
    }
  }
}

TEST(Contraction, ACrossIsNoWorseThanEitherTreeAndOftenBetter) {
  Random random(4);
  contraction::RandomBits bits(4);
  int better = 0;
  for (int round = 0; round < 60; ++round) {
    const auto network = inner_form(random_network(40, 40, 2, random));
    const contraction::Tree one = random_tree(network, random);
    contraction::SlidingTree sliding(network, one);
    sliding.sweep({.temperature = 3}, bits);
    const contraction::Tree other = sliding.tree();
    const Count least = std::min(contraction::Counts(network, one).flops,
                                 contraction::Counts(network, other).flops);
    const auto child = contraction::cross(one, {network, one}, other, {network, other}, HUGE_VAL);
    const Count flops = contraction::Counts(network, child).flops;
    EXPECT_LE(flops, least) << round;
    better += flops < least ? 1 : 0;
  }
  EXPECT_GT(better, 10);
}

TEST(Contraction, APartCostsWhatItsStepsDo) {
  Random random(5);
  for (int round = 0; round < 100; ++round) {
    const auto network = inner_form(random_network(20, 30, 2, random));
    const contraction::Tree tree = random_tree(network, random);
    const contraction::Part part(
        network, tree,
        contraction::dear_steps_around(tree, contraction::Costs(network, tree).step_flops,
                                       random.below(tree.size()), random.between(1, 19)));
    const contraction::Tree other = random_tree(part.network, random);
    EXPECT_EQ(
        contraction::Counts(network, part.put_back(other)).flops +
            contraction::Counts(part.network, part.tree).flops,
        contraction::Counts(network, tree).flops + contraction::Counts(part.network, other).flops)
        << round;
  }
}

TEST(Contraction, AnnealingFindsTheOptimumOfSmallNetworks) {
  Random random(6);
  for (int round = 0; round < 10; ++round) {
    const TensorNetwork given = random_network(11, 22, 2, random);
    const contraction::Network network = inner_form(given);
    const contraction::Target target;
    const Options options{.threads = 1};
    Control control(options);
    contraction::TreeSearch search(network, target, control);
    search.start();
    search.run({0, 0, target});
    EXPECT_EQ(contraction::Counts(network, search.best()->tree).flops.str(),
              contraction_path(given).flops);
  }
}

TEST(Contraction, EachGoalIsMetOnAnyThreadsAndAtAnyLimit) {
  Random random(7);
  for (unsigned round = 0; round < 60; ++round) {
    const auto network = random_network(random.between(3, 70), random.between(0, 90), 1, random);
    const Count cap = Replay(network).size * random.between(1, 30);
    ContractionGoal goal = round % 3 == 0 ? for_size : ContractionGoal();
    if (random.chance(60)) goal.max_size = cap.convert_to<double>();
    const Contraction found = contraction_path(
        network, goal, {.threads = 1 + (round % 2), .work_limit = random.below(5) * 300'000U});
    expect_true_costs(network, found);
    EXPECT_TRUE(!goal.max_size || Count(found.size) <= cap) << round;
    const Count cost(round % 3 == 0 ? found.size : found.flops);
    EXPECT_LE(Count(found.lower_bound), cost) << round;
    EXPECT_EQ(found.complete, Count(found.lower_bound) == cost) << round;
    EXPECT_NE(found.complete, found.limit.has_value()) << round;
  }
}

TEST(Contraction, ALargeNetworkIsImprovedInParts) {
  const TensorNetwork network = grid_network(8, 400);
  const Contraction quick = contraction_path(network, {}, {.threads = 1, .work_limit = 3'000'000});
  const Contraction found = contraction_path(network, {}, {.threads = 1, .work_limit = 30'000'000});
  EXPECT_LT(Count(found.flops), Count(quick.flops));
  EXPECT_EQ(found.limit, Limit::work);
  expect_true_costs(network, found);
}

TEST(Contraction, AnInterruptLeavesAWholePath) {
  const std::atomic<bool> interrupt = true;
  const TensorNetwork network = grid_network(10, 10);
  const Contraction found = contraction_path(network, {.max_size = 8}, {.interrupt = &interrupt});
  EXPECT_EQ(found.limit, Limit::interrupt);
  EXPECT_LE(Count(found.size), 8);
  expect_true_costs(network, found);
}

TEST(Contraction, BadInputIsRefused) {
  EXPECT_THROW(contraction_path({}), InputError);
  EXPECT_THROW(contraction_path({{{1}}, {}, {2}}), InputError);
  EXPECT_THROW(contraction_path({{{0}}, {}, {0}}), InputError);
  EXPECT_THROW(contraction_path({{{0}}, {1}, {2, 2}}), InputError);
  EXPECT_THROW(contraction_path({{{0}}, {0, 0}, {2}}), InputError);
  EXPECT_THROW(contraction_path({{{0}}, {0}, {2}}, {.max_size = 1}), InputError);
  EXPECT_THROW(contraction_path({{{0}}, {}, {2}}, {.max_size = NAN}), InputError);
}

}  // namespace
}  // namespace freki::test::of_contraction
