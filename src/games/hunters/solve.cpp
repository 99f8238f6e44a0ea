#include <algorithm>
#include <numeric>

#include "freki/hunters.hpp"
#include "games/hunters/glance.hpp"
#include "games/hunters/lobster.hpp"
#include "games/hunters/rounds.hpp"
#include "games/hunters/team.hpp"
#include "graph/checks.hpp"
#include "graph/spanning_forest.hpp"
#include "graph/structure.hpp"
#include "runtime/outcome.hpp"

namespace freki::hunters {
namespace {

/// The game with its rules built in: staying is a loop, and what the rabbit can't reach is gone.
struct Setup {
  Setup(const Graph& graph, const Rules& rules) {
    std::vector<Edge> edges = graph.edges();
    const bool has_one_way = std::ranges::any_of(
        edges, [&](Edge edge) { return graph.directed() && !graph.has_edge(edge.to, edge.from); });
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
      if (rules.may_stay || graph.degree(vertex) == 0) edges.push_back({vertex, vertex});
    }
    jumps.graph = Graph(graph.vertex_count(), edges,
                        has_one_way ? Direction::directed : Direction::undirected);
    if (rules.evader.empty()) return;

    std::vector<Vertex> distinct = rules.evader;
    std::ranges::sort(distinct);
    distinct.erase(std::ranges::unique(distinct).begin(), distinct.end());
    jumps = Subgraphs(jumps.graph).induced_by(breadth_first(jumps.graph, distinct));
    if (distinct.size() == jumps.graph.vertex_count()) return;
    starts.resize(distinct.size());
    std::iota(starts.begin(), starts.end(), 0);
  }

  [[nodiscard]] Plan in_original_vertices(const Plan& plan) const {
    Plan renamed;
    std::vector<Vertex> volley;
    for (std::size_t round = 0; round < plan.size(); ++round) {
      volley.assign(plan[round].begin(), plan[round].end());
      for (Vertex& vertex : volley)
        vertex = jumps.original.empty() ? vertex : jumps.original[vertex];
      std::ranges::sort(volley);
      renamed.push_back(volley);
    }
    return renamed;
  }

  /// Cuts off the rounds after the last rabbit is hit.
  [[nodiscard]] Plan without_idle_end(const Plan& plan, std::size_t team) const {
    const std::size_t rounds = verify(jumps.graph, {.evader = starts}, team, plan).rounds.value();
    Plan cut;
    for (std::size_t round = 0; round < rounds; ++round) cut.push_back(plan[round]);
    return cut;
  }

  [[nodiscard]] Plan shoot_all_starts() const {
    std::vector<Vertex> volley(start_count());
    std::iota(volley.begin(), volley.end(), 0);
    Plan plan;
    if (!volley.empty()) plan.push_back(volley);
    return plan;
  }

  [[nodiscard]] std::size_t start_count() const {
    return starts.empty() ? jumps.graph.vertex_count() : starts.size();
  }

  /// `original` is empty where the vertices are the graph's own.
  Subgraph jumps;
  /// The first vertices, or none for all.
  std::vector<Vertex> starts;
};

/// One hunter on a tree has an answer of its own, the smallest in the graph's vertex order.
std::optional<Result> win_on_tree(const Graph& graph) {
  if (graph.has_loop() || graph.edge_count() + 1 != graph.vertex_count() ||
      SpanningForest(graph).trees > 1) {
    return std::nullopt;
  }
  Result result;
  LoneHunter hunter;
  for (const Vertex& shot : hunter.shots(graph.edges())) result.strategy.push_back({&shot, 1});
  if (result.strategy.empty()) return std::nullopt;
  set_bounds(result, {1, 1}, "the rabbit must be hit");
  set_win(result, 1, result.strategy.size(), result.strategy.size());
  return result;
}

std::optional<Obstacle> find_obstacle(const Graph& graph) {
  const SpanningForest forest(graph);
  if (!forest.cycle.empty()) return Obstacle{Obstacle::Kind::cycle, forest.cycle};
  return graph.has_loop() ? std::nullopt : find_spider(graph);
}

}  // namespace

Result solve(const Graph& graph, const Rules& rules, const Options& options) {
  require_vertices(graph, rules.evader);
  const std::optional<std::size_t> asked = options.pursuers;
  if (const auto number = options.with_rounds ? std::nullopt : number_at_a_glance(graph, rules)) {
    return result_of_number<Result>(*number, asked);
  }
  Control control(options);
  const bool is_plain = !graph.directed() && rules.evader.empty();
  if (is_plain && !rules.may_stay && asked.value_or(1) == 1) {
    if (auto result = win_on_tree(graph)) return std::move(*result);
  }

  const Setup setup(graph, rules);
  TeamSearch search(setup.jumps.graph, setup.starts, control);
  Result result;
  control.run(result, [&] { search.narrow(asked); });
  set_bounds(result, search.bounds(), search.proof());
  if (!set_team(result, asked)) {
    if (is_plain && asked == 1) result.obstacle = find_obstacle(graph);
    return result;
  }
  if (!options.with_rounds) return result;

  const bool takes_one_volley = result.pursuers >= setup.start_count();
  Plan plan = takes_one_volley ? setup.shoot_all_starts()
                               : setup.without_idle_end(search.plan(), result.pursuers);
  std::size_t least_rounds = takes_one_volley ? plan.size() : 2;
  if (asked && result.complete && least_rounds < plan.size()) {
    control.run(result, [&] {
      shorten(setup.jumps.graph, setup.starts, *asked, plan, least_rounds, control);
    });
  }
  set_win(result, result.pursuers, least_rounds, plan.size());
  result.strategy = setup.in_original_vertices(plan);
  return result;
}

}  // namespace freki::hunters
