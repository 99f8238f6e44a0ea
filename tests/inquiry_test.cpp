#include "ask/inquiry.hpp"

#include <gtest/gtest.h>

#include "freki/families.hpp"

namespace freki::test::of_inquiry {
namespace {

using enum api::Inquiry::Detail;

/// The second question is stopped before it has found anything.
void expect_tightens(const Graph& graph, const AnyRules& rules, std::optional<std::size_t> more) {
  std::atomic<bool> interrupt = false;
  api::Inquiry inquiry(graph, rules, {.threads = 1, .interrupt = &interrupt, .prove = true});
  const Outcome first = inquiry.ask(std::nullopt, more ? proof : rounds).outcome;
  ASSERT_TRUE(first.number);
  interrupt = true;
  const Answer& second = inquiry.ask(more ? std::optional(*first.number + *more) : std::nullopt);
  EXPECT_EQ(second.outcome.number, first.number);
  EXPECT_EQ(second.outcome.pursuers, *first.number + more.value_or(0));
  EXPECT_LE(second.outcome.rounds.value(), first.rounds.value());
  const Verification checked = verify_results(to_json(graph, rules, second), false)[0];
  EXPECT_EQ(checked.fault, "");
  EXPECT_TRUE(!more || std::ranges::count(checked.unchecked, "number") == 0);
}

TEST(Inquiry, ALimitNeverWidensWhatAnEarlierAnswerHasShown) {
  for (const api::Game& game : api::games()) {
    for (const char* name : {"petersen", "regular:14,3", "grid:3x4"}) {
      SCOPED_TRACE(std::string(game.name) + " " + name);
      for (const auto more : {std::optional<std::size_t>(), {0}, {1}})
        expect_tightens(family(name), game.defaults, more);
    }
  }
}

TEST(Inquiry, TheQuestionsShareOneLimitOnWork) {
  const Graph graph = family("regular:200,5");
  const AnyRules rules = helicopter::Rules();
  api::Inquiry inquiry(graph, rules, {.threads = 1, .work_limit = 1'000'000});
  EXPECT_EQ(inquiry.ask(std::nullopt).outcome.limit, Limit::work);
  EXPECT_EQ(inquiry.options_for(std::nullopt).work_limit, 0U);
}

}  // namespace
}  // namespace freki::test::of_inquiry
