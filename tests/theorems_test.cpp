// Bounds that stand on a theorem: the engines find the premise, and the checker takes no false one.

#include <gtest/gtest.h>

#include "engines/cops/forward_search.hpp"
#include "freki/freki.hpp"
#include "graph/elimination.hpp"
#include "graph/grids.hpp"
#include "support/graphs.hpp"
#include "support/plain_cops.hpp"

namespace freki::test::of_theorems {
namespace {

const Options no_limits{.threads = 1};

std::vector<Graph> connected_graphs(Vertex count) {
  std::vector<Graph> graphs = all_graphs(count);
  std::erase_if(graphs, [](const Graph& graph) { return components(graph).size() > 1; });
  return graphs;
}

bool holds(const Graph& graph, const Certificate& premise, bool is_lazy = false) {
  return cops::verify_premises(graph, {is_lazy}, premise.team, {{premise}}).illegal.empty();
}

bool is_planar(const Graph& graph) {
  Control control(no_limits);
  const auto premise =
      cops::premise_of_plane({graph, first_vertices(graph.vertex_count())}, {}, control);
  if (!premise) return false;
  EXPECT_TRUE(holds(graph, *premise)) << show(graph);
  EXPECT_FALSE(holds(graph, *premise, true));
  return true;
}

TEST(Planarity, FindsAsManyConnectedPlanarGraphsAsAreKnown) {
  Random random(1);
  // OEIS A003094.
  for (Vertex count = 2; const int expected : {1, 2, 6, 20, 99, 646, 5974}) {
    int found = 0;
    for (const Graph& graph : connected_graphs(count++))
      found += is_planar(relabelled(graph, random)) ? 1 : 0;
    EXPECT_EQ(found, expected);
  }
}

TEST(Planarity, EmbedsLargeGraphsAndRefusesOthers) {
  Random random(2);
  for (int i = 0; i < 100; ++i) {
    std::vector<Edge> edges = family("hex:12x12").edges();
    std::erase_if(edges, [&](Edge /*edge*/) { return random.chance(static_cast<Vertex>(i / 2)); });
    const Graph all = relabelled({144, edges}, random);
    EXPECT_TRUE(is_planar(Subgraphs(all).induced_by(components(all)[0]).graph));
  }
  EXPECT_TRUE(is_planar(family("cycle:50000")));
  for (const char* name : {"petersen", "torus:9x9", "king:5x5", "bipartite:3x3", "regular:500,3"})
    EXPECT_FALSE(is_planar(relabelled(family(name), random))) << name;
}

TEST(Premises, NoOrderOfNeighboursEmbedsAGraphThatIsNotPlanar) {
  Random random(3);
  for (const char* name : {"complete:5", "bipartite:3x3", "petersen"}) {
    const Graph graph = family(name);
    for (int i = 0; i < 300; ++i) {
      Certificate premise{.kind = CertificateKind::embedding,
                          .team = 3,
                          .values = first_vertices(graph.vertex_count())};
      for (const Vertex vertex : premise.values) {
        std::vector<Vertex> around =
            random.sample(graph.degree(vertex) - (i % 50 == 0 ? 1 : 0), graph.degree(vertex));
        for (Vertex& place : around) place = graph.neighbours(vertex)[place];
        premise.lists.push_back(around);
      }
      EXPECT_FALSE(holds(graph, premise)) << name;
    }
  }
}

void expect_true_to_its_width(const Graph& graph, bool is_lazy, Random& random) {
  const Order order = random.sample(graph.vertex_count(), graph.vertex_count());
  const std::size_t width = EliminationForest(graph, order).largest_bag - 1;
  const std::size_t team = (is_lazy ? width : width / 2) + 1;
  EXPECT_TRUE(holds(
      graph, {.kind = CertificateKind::elimination_order, .team = team, .values = order}, is_lazy));
  EXPECT_FALSE(
      holds(graph, {.kind = CertificateKind::elimination_order, .team = team - 1, .values = order},
            is_lazy));
  EXPECT_TRUE(team >= 3 || plain_capture_time(graph, team, is_lazy)) << show(graph);
}

TEST(Premises, AnOrderBacksTheTeamOfItsWidthAndNoSmallerOne) {
  Random random(4);
  for (const Graph& graph : connected_graphs(6)) {
    for (int i = 0; i < 6; ++i) expect_true_to_its_width(graph, i % 2 == 0, random);
  }
}

TEST(Premises, CornersHoldOnlyWhereOneCopWins) {
  Control control(no_limits);
  const std::vector<Graph> graphs = connected_graphs(5);
  for (const Graph& graph : graphs) {
    const cops::Folding folding = cops::fold_corners(graph, {}, control);
    if (folding.core.original.size() > 1) continue;
    const Certificate premise = cops::premise_of_corners({graph, first_vertices(5)}, folding);
    EXPECT_TRUE(holds(graph, premise)) << show(graph);
    for (const Graph& other : graphs)
      EXPECT_TRUE(!holds(other, premise) || plain_capture_time(other, 1, false)) << show(other);
  }
}

TEST(Premises, CoverEachComponentOnceAndOnlyInTheClassicGame) {
  std::vector<Edge> edges = family("cycle:9000").edges();
  for (const auto [from, to] : family("petersen").edges())
    edges.push_back({from + 9000, to + 9000});
  const Graph graph(9011, edges);
  const cops::Result result = cops::solve(graph);
  EXPECT_EQ(result.number, 6U);
  EXPECT_TRUE(result.complete && result.capture == true && !result.rounds);
  const cops::Premises premises = result.premises.value();
  const auto fault = [&](const cops::Premises& own, std::size_t team = 6,
                         const cops::Rules& rules = {}) {
    return cops::verify_premises(graph, rules, team, own).illegal;
  };
  EXPECT_EQ(fault(premises), "");
  EXPECT_NE(fault(premises, 5), "");
  EXPECT_NE(fault(premises, 6, {.speed = 2}), "");
  EXPECT_NE(fault({premises.certificates}), "");
  EXPECT_NE(fault({{}, premises.strategy}), "");
  cops::Premises changed = premises;
  changed.certificates.push_back(premises.certificates[0]);
  EXPECT_NE(fault(changed, 100), "");
  changed = premises;
  changed.certificates[0].values.back() = 9010;
  EXPECT_NE(fault(changed), "");
  changed.certificates[0].values.pop_back();
  EXPECT_NE(fault(changed), "");
}

TEST(ForwardSearch, FindsOnlyWinsAndMostOfThem) {
  Random random(5);
  Control control(no_limits);
  int missed = 0;
  for (int i = 0; i < 80; ++i) {
    const Graph graph = random_graph(random.between(6, 12), 30, random);
    if (components(graph).size() > 1) continue;
    const cops::Rules rules{i % 2 == 0};
    cops::ForwardSearch search(graph, rules, control);
    for (const std::size_t team : {1U, 2U}) {
      const auto winning = search.find(team, 200'000);
      missed += !winning && plain_capture_time(graph, team, rules.lazy) ? 1 : 0;
      if (!winning) continue;
      const cops::Plan plan = follow(graph, *winning, control);
      EXPECT_EQ(cops::verify(graph, rules, team, plan.steps).rounds, plan.rounds) << show(graph);
    }
  }
  EXPECT_LE(missed, 2);
}

TEST(ForwardSearch, SettlesAProjectivePlaneWithoutATable) {
  // A difference set gives the plane of order 7.
  std::vector<Edge> edges;
  for (Vertex point = 0; point < 57; ++point) {
    for (const Vertex shift : {0U, 1U, 3U, 13U, 32U, 36U, 43U, 52U})
      edges.push_back({point, 57 + ((point + shift) % 57)});
  }
  Random random(6);
  const Graph graph = relabelled({114, edges}, random);
  const cops::Result result = cops::solve(graph);
  EXPECT_EQ(result.number, 8U);
  EXPECT_EQ(cops::verify(graph, {}, 8, result.strategy).rounds, result.rounds.value());
}

/// The largest team that the checker takes to lose by a certificate of the kind.
template <class Rules>
std::size_t most_refuted(const Graph& graph, const Rules& rules, const CertificateKind kind) {
  std::size_t team = 0;
  while (verify_proof(graph, rules, 0, {team + 2, std::nullopt, {{kind, team + 1}}}).fault.empty())
    ++team;
  return team;
}

TEST(KnownSubgraphs, TheCheckersNumbersAreThoseOfTheSearch) {
  for (const char* name :
       {"grid:1x1", "grid:2x2", "grid:3x3", "grid:4x4", "grid:5x5", "grid:6x6"}) {
    const Graph grid = family(name);
    EXPECT_EQ(most_refuted(grid, hunters::Rules(), CertificateKind::grid) + 1,
              hunters::solve(grid).number)
        << name;
    EXPECT_EQ(most_refuted(grid, helicopter::Rules(), CertificateKind::grid) + 1,
              helicopter::solve(grid).number)
        << name;
    EXPECT_EQ(most_refuted(grid, search::Rules(), CertificateKind::grid) + 1,
              search::solve(grid).number)
        << name;
  }
  for (int dimension = 1; dimension <= 5; ++dimension) {
    const Graph cube = family("hypercube:" + std::to_string(dimension));
    EXPECT_EQ(most_refuted(cube, hunters::Rules(), CertificateKind::cube) + 1,
              hunters::solve(cube).number);
  }
}

TEST(KnownSubgraphs, EachEdgeAndEachStartIsNeeded) {
  for (const auto& [name, kind] :
       {std::pair("grid:4x4", CertificateKind::grid), {"hypercube:4", CertificateKind::cube}}) {
    const std::vector<Edge> edges = family(name).edges();
    for (const Edge gone : edges) {
      std::vector<Edge> rest = edges;
      std::erase(rest, gone);
      EXPECT_EQ(most_refuted({16, rest}, hunters::Rules(), kind), 0U);
      EXPECT_EQ(most_refuted({16, rest}, helicopter::Rules(), kind), 0U);
    }
    EXPECT_EQ(most_refuted({16, edges, Direction::directed}, hunters::Rules(), kind), 0U);
    EXPECT_EQ(most_refuted({16, edges}, hunters::Rules{.evader = {0}}, kind), 0U);
  }
}

template <class Rules>
void expect_proven(const Graph& graph, const Rules& rules, std::size_t number) {
  const auto result = solve(graph, rules, {.threads = 1, .prove = true});
  EXPECT_EQ(result.number, number);
  EXPECT_EQ(verify_proof(graph, rules, number, result.proof.value()).lower, number);
}

TEST(KnownSubgraphs, SettleGridsAndCubesBeyondTheSearch) {
  Random random(7);
  Control control(no_limits);
  EXPECT_EQ(find_square_grid(relabelled(family("grid:13x40"), random), control).side, 13U);
  EXPECT_EQ(find_square_grid(family("tree:200"), control).side, 1U);
  expect_proven(relabelled(family("grid:20x20"), random), hunters::Rules(), 11);
  expect_proven(relabelled(family("hypercube:7"), random), hunters::Rules(), 24);
  expect_proven(relabelled(family("grid:16x16"), random), helicopter::Rules(), 17);
  expect_proven(relabelled(family("grid:16x16"), random), search::Rules(), 17);
}

}  // namespace
}  // namespace freki::test::of_theorems
