#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <algorithm>
#include <numeric>
#include <set>
#include <stdexcept>
#include <thread>

#include "freki/freki.hpp"
#include "graph/vertex_set.hpp"
#include "runtime/effort.hpp"
#include "runtime/set_symmetry.hpp"
#include "runtime/subset_index.hpp"
#include "support/graphs.hpp"

namespace freki::test {
namespace {

using Set = VertexSet<2>;

/// Runs on each instruction set that this processor has, down to the portable one.
class Kernels : public testing::TestWithParam<std::int64_t> {
 protected:
  void SetUp() override { hwy::SetSupportedTargetsForTest(GetParam()); }
  void TearDown() override { hwy::SetSupportedTargetsForTest(0); }
};

TEST_P(Kernels, TheIndexFindsExactlyTheSubsets) {
  Random random(1);
  SubsetIndex<Set> index(70);
  EXPECT_FALSE(index.has_subset_of(Set::below(70)));
  std::vector<Set> stored;
  int hits = 0;
  for (int i = 0; i < 1500; ++i) {
    index.insert(stored.emplace_back(random.sample(12, 70)));
    const Set query(random.sample(random.between(20, 55), 70));
    const bool has_subset =
        std::ranges::any_of(stored, [&](const Set& set) { return set.is_within(query); });
    ASSERT_EQ(index.has_subset_of(query), has_subset);
    hits += has_subset ? 1 : 0;
  }
  EXPECT_TRUE(hits > 300 && hits < 1200);
}

TEST_P(Kernels, StandardImagesCountTheOrbits) {
  const SetSymmetry<Set> symmetry(family("cycle:70"));
  SetSymmetry<Set>::Images images;
  std::set<Set> standards;
  for (Vertex first = 0; first < 70; ++first) {
    for (Vertex second = 0; second < first; ++second) {
      standards.insert(symmetry.standard(Set(std::array{first, second}), images));
    }
  }
  EXPECT_EQ(standards.size(), 35U);
}

INSTANTIATE_TEST_SUITE_P(On, Kernels, testing::ValuesIn(hwy::SupportedAndGeneratedTargets()),
                         [](const auto& each) { return std::string(hwy::TargetName(each.param)); });

TEST(SetSymmetry, NamesTheVerticesOfAnImageUnderSmallAndLargeGroups) {
  Random random(2);
  for (const char* name : {"petersen", "hypercube:6", "star:30"}) {
    const Graph graph = relabelled(family(name), random);
    const SetSymmetry<Set> symmetry(graph);
    SetSymmetry<Set>::Images images;
    const Set set(random.sample(5, graph.vertex_count()));
    std::vector<Vertex> names(graph.vertex_count());
    std::iota(names.begin(), names.end(), 0);
    const Set standard = symmetry.standard(set, images, &names);
    EXPECT_TRUE(standard < set && standard.size() == 5) << name;
    for (const Vertex vertex : standard) EXPECT_TRUE(set.contains(names[vertex]));
    for (const auto [from, to] : graph.edges()) EXPECT_TRUE(graph.has_edge(names[from], names[to]));
  }
}

TEST(Control, SharesWorkOutOnceAndPassesAFailureOn) {
  const Options options{.threads = 3};
  const Control control(options);
  std::vector<int> done(200);
  const auto work = [&](std::size_t index, unsigned /*worker*/) {
    std::this_thread::sleep_for(std::chrono::microseconds(100));
    ++done.at(index);
  };
  control.for_each(200, work);
  EXPECT_EQ(done, std::vector<int>(200, 1));
  EXPECT_THROW(control.for_each(300, work), std::out_of_range);
}

TEST(Control, RefusesAnAllocationPastTheLimit) {
  const Options options{.memory_limit = std::size_t{1} << 40U};
  Control control(options);
  Outcome outcome;
  control.run(outcome, [&] { control.make_room(std::size_t{1} << 30U); });
  EXPECT_TRUE(outcome.complete);
  control.run(outcome, [&] { control.make_room(std::size_t{1} << 41U); });
  EXPECT_EQ(outcome.limit, Limit::memory);
}

}  // namespace
}  // namespace freki::test
