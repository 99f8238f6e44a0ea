// The bounds that pass between games, against the plain searches and through the checker.

#include "engines/inequalities.hpp"

#include <gtest/gtest.h>

#include "engines/cops/components.hpp"
#include "engines/cops/prove.hpp"
#include "engines/proving.hpp"
#include "freki/freki.hpp"
#include "support/plain_variants.hpp"
#include "support/rules.hpp"

namespace freki::test::of_inequalities {
namespace {

const Options one_thread{.threads = 1};

std::vector<Graph> connected_graphs(Vertex most_vertices) {
  std::vector<Graph> graphs;
  for (Vertex size = 2; size <= most_vertices; ++size)
    std::ranges::copy_if(all_graphs(size), std::back_inserter(graphs),
                         [](const Graph& graph) { return components(graph).size() == 1; });
  return graphs;
}

/// Whether the row applies to the question. If so, it must hold there.
bool expect_true_of(const Inequality& row, const Graph& graph, const api::Rules& rules) {
  const Parameter parameter =
      std::visit([&](const auto& own) { return Parameter::of(graph, own); }, rules);
  Control control(one_thread);
  const Graph undirected = without_directions(graph);
  const auto source =
      row.holds_for(parameter) ? row.start(undirected, parameter, control) : nullptr;
  if (!source) return false;
  source->tighten_bounds(std::nullopt);
  const std::size_t bound = std::min<std::size_t>(
      row.bound(source->bounds().upper, graph.vertex_count()), graph.vertex_count());
  const bool is_upper = row.side == Inequality::Side::upper;
  // The plain search of a large team is slow, and a smaller team that wins shows as much.
  std::size_t number = 1;
  while (number < bound && !literal_rounds(graph, rules, number)) ++number;
  EXPECT_TRUE(is_upper ? literal_rounds(graph, rules, number).has_value() : number == bound)
      << row.statement << " on " << show(graph, rules);
  return true;
}

TEST(Inequalities, EachHoldsOnAllSmallGraphsUnderEachOfItsRules) {
  Random random(1);
  const std::vector<Graph> graphs = connected_graphs(6);
  for (const Inequality& row : inequalities()) {
    const api::Game& game = api::find_game(row.game);
    std::size_t tried = 0;
    for (const Choice& choice : options_alone_and_in_pairs(game)) {
      for (const Graph& graph : graphs) {
        if (graph.vertex_count() + choice.size() > 7) break;  // Options make the plain search slow.
        tried += expect_true_of(row, graph, random_rules(game, choice, graph, random)) ? 1U : 0U;
      }
    }
    for (int i = 0; i < 100; ++i) {
      const Graph graph = random_graph(6, 40, random, Direction::directed, 10);
      if (components(graph).size() == 1) expect_true_of(row, graph, game.defaults);
    }
    EXPECT_GE(tried, 50U) << row.statement;
    EXPECT_FALSE(row.reference.empty());
  }
}

/// Each is wrong unless the plain search agrees with it.
std::size_t count_accepted(const Graph& graph, const cops::Rules& rules,
                           const std::vector<Certificate>& certificates) {
  std::size_t accepted = 0;
  const std::size_t team = std::max<std::size_t>(rules.start.size(), 1);
  for (const Certificate& certificate : certificates) {
    const Proof proof{certificate.team + 1, std::nullopt, {certificate}};
    if (!cops::verify_proof(graph, rules, team, proof).fault.empty()) continue;
    ++accepted;
    if (!rules.start.empty() && rules.start.size() != certificate.team) continue;
    EXPECT_FALSE(plain_variant_rounds(graph, rules, certificate.team))
        << name_of(certificate.kind) << " on " << show(graph, rules);
  }
  return accepted;
}

TEST(Inequalities, TheCheckerTakesAnImportedCertificateOnlyWhereItIsTrue) {
  Random random(2);
  Control control(one_thread);
  const api::Game& game = api::find_game("cops");
  std::vector<Graph> graphs = connected_graphs(5);
  graphs.push_back(family("cycle:7"));
  graphs.emplace_back(6, family("cycle:5").edges());
  std::size_t accepted = 0;
  for (const Graph& graph : graphs) {
    std::vector<Certificate> certificates;
    for (std::size_t team = 1; team <= 2; ++team) {
      using enum CertificateKind;
      for (const CertificateKind kind : {no_corner, girth, degeneracy})
        certificates.push_back({kind, team});
      if (auto table = cops::list_safe_positions(graph, {}, team, std::nullopt, control)) {
        table->kind = classic_positions;
        certificates.push_back(*table);
      }
    }
    for (const Choice& choice : options_alone_and_in_pairs(game)) {
      accepted += count_accepted(
          graph, std::get<cops::Rules>(random_rules(game, choice, graph, random)), certificates);
    }
  }
  EXPECT_GT(accepted, 300U);
}

/// Solves without a table, and checks both halves of the answer.
cops::Result expect_settled(const Graph& graph, const cops::Rules& rules, std::size_t number) {
  cops::Result result = cops::solve(graph, rules, {.prove = true, .work_limit = 100'000'000});
  EXPECT_TRUE(result.complete && result.number == number);
  EXPECT_EQ(cops::verify_proof(graph, rules, number, result.proof.value()).lower, number);
  if (result.premises) {
    EXPECT_EQ(cops::verify_premises(graph, rules, number, *result.premises).illegal, "");
  } else {
    EXPECT_TRUE(cops::verify(graph, rules, number, result.strategy).rounds);
  }
  return result;
}

TEST(Inequalities, SettleVariantsThatNoTableReaches) {
  EXPECT_TRUE(expect_settled(family("path:9000"), {.radius = 2}, 1).premises);
  expect_settled(family("complete:30"), {.surround = true}, 29);
}

TEST(Inequalities, APremiseLeavesTheOtherComponentsToTheVariantsOwnStrategy) {
  std::vector<Edge> edges = family("petersen").edges();
  for (const auto [from, to] : family("path:9000").edges()) edges.push_back({from + 10, to + 10});
  const Graph graph(9010, edges);
  const cops::Premises premises = expect_settled(graph, {.radius = 2}, 2).premises.value();
  EXPECT_NE(cops::verify_premises(graph, {}, 2, premises).illegal, "");
  EXPECT_NE(cops::verify_premises(graph, {.radius = 2}, 2, {premises.certificates}).illegal, "");
  EXPECT_NE(cops::verify_premises(graph, {.speed = 2, .radius = 2}, 2, premises).illegal, "");
}

TEST(Inequalities, AHarderVariantGetsTheClassicBoundWithItsCertificate) {
  for (const auto& [name, lower, kind] :
       {std::tuple("projective-plane:7", 8U, CertificateKind::girth),
        {"torus:9x9", 3U, CertificateKind::classic_positions}}) {
    const Graph graph = family(name);
    const cops::Rules rules{.speed = 2, .sight = 3};
    Control control(one_thread);
    struct Whole final : Part {
      Whole(TeamSearch& search, const Graph& whole) : Part(search, whole) {}
      Methods list_methods() override { return {}; }
    };
    TeamSearch search(TeamSearch::Total::sum, Limit::size, control);
    Whole part(search, graph);
    BoundSources sources(part, Parameter::of(graph, rules));
    while (part.lower() < lower && sources.is_open()) sources.work(1'000'000, {});
    Outcome outcome;
    Proof proof;
    proof.certificates = {
        prove_lower_bound(part.lower_bound(), graph, proof.lower, 1, control, outcome).value()};
    EXPECT_EQ(proof.certificates[0].kind, kind) << name;
    EXPECT_EQ(cops::verify_proof(graph, rules, lower, proof).lower, lower) << name;
  }
}

}  // namespace
}  // namespace freki::test::of_inequalities
