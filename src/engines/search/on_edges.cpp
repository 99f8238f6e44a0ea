// Node search comes first. It needs at most one pursuer more or fewer (Kirousis and Papadimitriou;
// Bienstock and Seymour), so its bounds leave only a team or two to be searched.
//
// A forest needs no search. The edge search number is the pathwidth with each edge subdivided twice
// (Ellis, Sudborough and Turner), and the mixed search number is the pathwidth with a leaf added to
// each vertex.

#include "engines/search/on_edges.hpp"

#include "engines/outcome.hpp"
#include "engines/proving.hpp"
#include "engines/search/components.hpp"

namespace freki::search {
namespace {

/// The new vertices follow the old ones: a leaf for each vertex, or two vertices for each edge.
Graph expand(const Graph& graph, bool is_mixed) {
  Vertex count = graph.vertex_count();
  std::vector<Edge> edges = is_mixed ? graph.edges() : std::vector<Edge>();
  if (is_mixed) {
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex)
      edges.push_back({vertex, count++});
    return {count, edges};
  }
  for (const auto [from, to] : graph.edges()) {
    edges.insert(edges.end(), {{from, count}, {count, count + 1}, {count + 1, to}});
    count += 2;
  }
  return {count, edges};
}

/// From node search's landings. An edge is due when both its ends are landed on or, if it is
/// subdivided, when one of its ends and one of its inner vertices are.
Clearing clearing_of(const Graph& graph, std::span<const Vertex> order, bool is_subdivided) {
  const Vertex count = graph.vertex_count();
  Clearing clearing;
  std::ranges::copy_if(order, std::back_inserter(clearing.vertices),
                       [&](Vertex vertex) { return vertex < count; });
  std::vector<Vertex> time(order.size());
  for (Vertex place = 0; place < order.size(); ++place) time[order[place]] = place;
  std::vector<std::tuple<Vertex, Vertex, Vertex>> by_time;
  for (Vertex inner = count; auto [from, to] : graph.edges()) {
    if (time[to] < time[from]) std::swap(from, to);
    const Vertex due =
        is_subdivided ? std::max(time[from], std::min(time[inner], time[inner + 1])) : time[to];
    by_time.emplace_back(due, from, to);
    inner += 2;
  }
  std::ranges::sort(by_time);
  for (const auto& [due, from, to] : by_time) clearing.edges.push_back({from, to});
  return clearing;
}

Reason by_visited_sets(bool is_mixed) {
  return Reason::by_search(
      "every way to clear the graph gets stuck",
      [is_mixed](const Graph& graph, VertexLists minor, std::size_t team, Control& control) {
        Certificate certificate{CertificateKind::visited, team, std::nullopt, std::move(minor)};
        WorkBudget budget(control);
        find_clearing(quotient(graph, certificate.minor), is_mixed, team, budget,
                      &certificate.sets);
        return certificate;
      });
}

class EdgeSolver {
 public:
  EdgeSolver(const Graph& graph, bool is_mixed, Control& control)
      : graph_(without_loops(graph)),
        is_mixed_(is_mixed),
        is_forest_(SpanningForest(graph_).cycle.empty()),
        expanded_(is_forest_ ? expand(graph_, is_mixed) : Graph()),
        control_(control),
        nodes_(node_graph(), control) {
    take_node_search();
  }

  void tighten_bounds(std::optional<std::size_t> team) {
    control_.show({lower_.team, best.team});
    try {
      nodes_.tighten_bounds(team ? std::optional(*team + 1) : team, false);
    } catch (...) {
      take_node_search();
      throw;
    }
    take_node_search();
    while (team ? lower_.team <= team && team < best.team : lower_.team < best.team) {
      control_.show({lower_.team, best.team});
      decide(team.value_or(lower_.team));
    }
  }

  [[nodiscard]] const LowerBound& lower_bound() const { return lower_; }

  /// Each edge takes a slide after one placing or, in mixed search, each of their ends a visit.
  [[nodiscard]] std::size_t least_moves() const {
    if (!is_mixed_) return graph_.edge_count() + (graph_.edge_count() > 0 ? 1 : 0);
    return static_cast<std::size_t>(
        std::ranges::count_if(first_vertices(graph_.vertex_count()),
                              [&](Vertex each) { return graph_.degree(each) > 0; }));
  }

  void prove(Result& result) {
    const LowerBound of_nodes = nodes_.lower_bound();
    search::prove(node_graph(), of_nodes.team > 2 ? of_nodes : LowerBound(), result, control_);
    Proof& proof = *result.proof;
    proof.lower = std::max<std::size_t>(proof.lower, 2) - (graph_.vertex_count() > 0 ? 1 : 2);
    for (Certificate& certificate : proof.certificates) {
      --certificate.team;
      if (is_forest_) certificate.kind = CertificateKind::expanded_branches;
    }
    if (!lower_.reason.takes_search) return;
    if (auto found = prove_lower_bound(lower_, graph_, proof.lower, 1, control_, result))
      proof.certificates = {std::move(*found)};
  }

  Sweep best{{}, infinite};

 private:
  [[nodiscard]] const Graph& node_graph() const { return is_forest_ ? expanded_ : graph_; }

  void offer(const Clearing& clearing) {
    Sweep sweep = sweep_of(graph_, is_mixed_, clearing);
    if (graph_.vertex_count() == 0) sweep.team = 0;
    if (sweep.team < best.team) best = std::move(sweep);
  }

  void take_node_search() {
    if (std::exchange(team_of_nodes_, nodes_.bounds().upper) > nodes_.bounds().upper)
      offer(clearing_of(graph_, nodes_.order(), is_forest_ && !is_mixed_));
    if (graph_.vertex_count() > 0)
      lower_.raise({std::max<std::size_t>(nodes_.bounds().lower, 2) - 1,
                    {"one more would then win a node search that is known to be lost"}});
  }

  void decide(std::size_t team) {
    const VertexLists lists = components(graph_);
    Subgraphs subgraphs(graph_);
    WorkBudget budget(control_);
    Clearing all;
    for (std::size_t index = 0; index < lists.size(); ++index) {
      if (lists[index].size() == 1) continue;
      const auto [piece, original] = subgraphs.induced_by(lists[index]);
      const auto clearing = find_clearing(piece, is_mixed_, team, budget);
      if (!clearing) {
        lower_.raise({team + 1, by_visited_sets(is_mixed_), {original}});
        return;
      }
      for (const Vertex vertex : clearing->vertices) all.vertices.push_back(original[vertex]);
      for (const auto [from, to] : clearing->edges)
        all.edges.push_back({original[from], original[to]});
    }
    offer(all);
    if (best.team > team)
      throw std::logic_error("a clearing takes more pursuers than it was found for");
  }

  Graph graph_;
  bool is_mixed_;
  bool is_forest_;
  Graph expanded_;
  Control& control_;
  Components nodes_;
  /// That of the last order that was taken from node search.
  std::size_t team_of_nodes_ = infinite;
  LowerBound lower_;
};

}  // namespace

Result solve_on_edges(const Graph& graph, const Rules& rules, const Options& options) {
  Control control(options);
  EdgeSolver solver(graph, rules.mixed, control);
  Result result;
  control.run(result, [&] { solver.tighten_bounds(options.pursuers); });
  set_bounds(result, solver.lower_bound(), solver.best.team);
  if (set_team(result, options.pursuers)) {
    set_win(result, result.pursuers, solver.least_moves(), solver.best.moves.size());
    if (options.with_strategy) result.strategy = solver.best.moves;
  }
  if (!options.prove) return result;
  if (result.pursuers != result.bounds.upper) result.upper_strategy = solver.best.moves;
  solver.prove(result);
  return result;
}

}  // namespace freki::search
