// The search for the smallest team: first with made-up methods, and then through the games.

#include "engines/driver.hpp"

#include <gtest/gtest.h>

#include "api/result_json.hpp"
#include "ask/solve.hpp"
#include "engines/cops/methods.hpp"
#include "freki/freki.hpp"
#include "support/plain_cops.hpp"
#include "support/rules.hpp"
#include "support/texts.hpp"

namespace freki::test::of_driver {
namespace {

const Graph no_graph;

/// One of its methods only burns its allowance. The other proves `number` after so many steps.
class MadeUpPart final : public PartWith<int> {
 public:
  MadeUpPart(TeamSearch& search, std::size_t team, std::size_t number, std::int64_t steps)
      : PartWith(search, no_graph), number_(number), steps_left_(steps) {
    offer(team, 0);
    search.add(*this);
  }

 private:
  struct Idle final : MethodOn<MadeUpPart> {
    using MethodOn::MethodOn;
    [[nodiscard]] Cost cost() const override { return {16, 0, true}; }
    void run(std::int64_t allowance) override { control.count_steps(allowance); }
  };

  struct Proving final : MethodOn<MadeUpPart> {
    using MethodOn::MethodOn;
    [[nodiscard]] Cost cost() const override { return {}; }
    void run(std::int64_t allowance) override {
      control.count_steps(allowance);
      part.steps_left_ -= allowance;
      if (part.steps_left_ > 0) return;
      part.raise({part.number_});
      part.offer(part.number_, 1);
    }
  };

  Methods list_methods() override {
    Methods methods;
    methods.push_back(std::make_unique<Idle>(*this));
    methods.push_back(std::make_unique<Proving>(*this));
    return methods;
  }

  std::size_t number_;
  std::int64_t steps_left_;
};

TEST(Driver, NeitherAMethodNorAPartIsStarvedByOneThatNeverEnds) {
  for (const auto total : {TeamSearch::Total::largest, TeamSearch::Total::sum}) {
    const Options options{.work_limit = 1'000'000'000'000};
    Control control(options);
    TeamSearch search(total, Limit::size, control);
    const MadeUpPart endless(search, 9, 9, WorkBudget::unlimited);
    const MadeUpPart easy(search, 8, 7, 10'000'000);
    Outcome outcome;
    control.run(outcome, [&] { search.tighten_bounds(6); });
    EXPECT_TRUE(outcome.complete);
    EXPECT_EQ(search.bounds(), (Bounds{7, total == TeamSearch::Total::sum ? 16U : 9U}));
  }
}

TEST(Driver, APartsBoundsOnlyTighten) {
  const Options options;
  Control control(options);
  TeamSearch search(TeamSearch::Total::sum, Limit::size, control);
  MadeUpPart part(search, 9, 5, 0);
  part.raise({4, {"first"}});
  part.raise({3, {"second"}});
  part.offer(7, 1);
  part.offer(8, 2, true);
  EXPECT_EQ(search.bounds(), (Bounds{4, 7}));
  EXPECT_EQ(search.lower_bound().in_words(), "first");
  EXPECT_EQ(part.witness(), 1);
}

TEST(Driver, ALargeTableDoesNotStarveTheForwardSearch) {
  const Graph graph = family("projective-plane:5");
  const cops::Result result = cops::solve(graph, {}, {.threads = 1, .work_limit = 100'000'000});
  EXPECT_TRUE(result.complete && result.number == 6U);
  EXPECT_EQ(cops::verify(graph, {}, 6, result.strategy).rounds, result.rounds);
}

std::string bytes_of(const Graph& graph, const api::Rules& rules, const Options& options) {
  const Answer answer = api::solve(graph, rules, options);
  EXPECT_EQ(answer.outcome.limit, Limit::work);
  EXPECT_GT(answer.outcome.steps, *options.work_limit / (options.prove ? 2 : 1));
  EXPECT_LT(answer.outcome.steps, 2 * *options.work_limit);
  return written([&](io::Output& output) { api::write_result(output, graph, rules, answer); });
}

TEST(WorkLimit, EndsEveryGameAtTheSamePointForTheSameSeed) {
  const Graph graph = family("regular:200,5");
  int changed_by_seed = 0;
  for (const api::Game& game : api::games()) {
    SCOPED_TRACE(game.name);
    Options options{.threads = 1, .seed = 7, .work_limit = 20'000'000};
    const std::string first = bytes_of(graph, game.defaults, options);
    EXPECT_EQ(bytes_of(graph, game.defaults, options), first);
    options.seed = 8;
    changed_by_seed += bytes_of(graph, game.defaults, options) == first ? 0 : 1;
    options.prove = true;
    EXPECT_EQ(bytes_of(graph, game.defaults, options), bytes_of(graph, game.defaults, options));
  }
  EXPECT_GE(changed_by_seed, 2);
}

TEST(Cops, TheSearchOfACensusAgreesWithTheLiteralGame) {
  Random random(3);
  std::array<int, 4> seen{};
  for (int i = 0; i < 300; ++i) {
    const Graph graph = i < 4 ? relabelled(family(i < 2 ? "petersen" : "torus:3x3"), random)
                              : random_graph(random.between(8, 17), random.between(17, 35), random);
    const bool is_lazy = i % 2 == 0;
    const std::size_t number = cops::solve_small(graph, is_lazy).value_or(0);
    ++seen.at(number);
    if (number == 0) continue;
    ASSERT_FALSE(plain_capture_time(graph, number - 1, is_lazy)) << show(graph);
    ASSERT_TRUE(plain_capture_time(graph, number, is_lazy)) << show(graph);
  }
  EXPECT_TRUE(seen[1] > 0 && seen[2] > 50 && seen[3] > 10);
}

}  // namespace
}  // namespace freki::test::of_driver
