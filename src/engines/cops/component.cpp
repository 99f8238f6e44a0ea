// The teams are tried from the lower bound up, each by a short search for a dominating set of the
// core, and then by a table. Before a dear table come the upper bounds that may spare it: theorems,
// the helicopter game's decompositions, and a forward search.

#include "engines/cops/component.hpp"

#include <bit>
#include <cmath>

namespace freki::cops {
namespace {

/// With no cycle under 5, a cop guards at most one neighbour of the robber (Aigner and Fromme).
constexpr ProvenFor girth_proven_for{"lazy"};

bool has_short_cycle(const Graph& graph, Control& control) {
  std::vector<Vertex> seen_from(graph.vertex_count(), no_vertex);
  for (Vertex start = 0; start < graph.vertex_count(); ++start) {
    control.poll();
    for (const Vertex near : graph.neighbours(start)) seen_from[near] = start;
    for (const Vertex near : graph.neighbours(start)) {
      for (const Vertex far : graph.neighbours(near)) {
        if (far != start && std::exchange(seen_from[far], start) == start) return true;
      }
    }
  }
  return false;
}

Vertex least_degree(const Graph& graph) {
  Vertex least = no_vertex;
  for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
    least = std::min(least, graph.degree(vertex));
  }
  return least;
}

}  // namespace

std::int64_t steps_beside_table(const Graph& graph, std::size_t team) {
  const double teams = Layout::estimate_row(graph.vertex_count(), team);
  return static_cast<std::int64_t>(std::min(20'000 + teams, 3e8));
}

ComponentSolver::ComponentSolver(Subgraph part, const Rules& rules, bool with_plan,
                                 Control& control)
    : part_(std::move(part)),
      rules_(&rules),
      with_plan_(with_plan),
      control_(&control),
      upper_(part_.graph.vertex_count()) {
  adopt_cover(dominate_greedily(part_.graph));
}

void ComponentSolver::show() const {
  control_->show({others.lower + lower_.team, others.upper + upper_});
}

void ComponentSolver::raise(std::size_t team, Reason reason) {
  lower_.raise({team, reason, Minor{searches_->folding.core.original}.renamed(part_.original)});
  show();
}

void ComponentSolver::adopt(std::size_t team, Plan plan, bool is_fastest) {
  if (team <= upper_) premise_.reset();
  upper_ = std::min(upper_, team);
  team_ = team;
  plan_ = std::move(plan);
  is_fastest_ = is_fastest;
}

void ComponentSolver::adopt_cover(Team cover) {
  const std::size_t team = cover.size();
  adopt(team, {{{std::move(cover)}}, 1}, true);
}

void ComponentSolver::adopt_premise(std::optional<Certificate> premise) {
  if (!premise || premise->team >= upper_) return;
  upper_ = premise->team;
  premise_ = std::make_unique<Certificate>(std::move(*premise));
  show();
}

void ComponentSolver::adopt_on_core(const Winning& winning, bool is_fastest) {
  const Folding& folding = searches_->folding;
  adopt(winning.opening.size(),
        with_plan_ ? follow_shadows(part_.graph, folding, winning, *control_) : Plan(),
        is_fastest && folding.corners.empty());
  show();
}

void ComponentSolver::find_quick_bounds() {
  const Graph& graph = part_.graph;
  searches_ = std::make_unique<Searches>(Searches{fold_corners(graph, *rules_, *control_)});
  const Graph& core = searches_->folding.core.graph;
  if (folding_proven_for.covers(graph, *rules_)) {
    core.vertex_count() == 1 ? adopt_premise(premise_of_corners(part_, searches_->folding))
                             : raise(2, Reason::not_dismantlable);
  }
  if (const Vertex degree = least_degree(core);
      degree > 2 && girth_proven_for.covers(graph, *rules_) && !has_short_cycle(core, *control_)) {
    raise(degree, Reason::girth);
  }
}

/// For the team of the lower bound, unless a cover settles it.
void ComponentSolver::prepare_table() {
  Searches& searches = *searches_;
  const Graph& core = searches.folding.core.graph;
  const std::size_t team = lower_.team;
  if (searches.team == team) return;
  std::optional<Team> cover;
  attempt(*control_, steps_beside_table(core, team),
          [&](WorkBudget& budget) { cover = find_cover(core, team, 1, budget); });
  if (cover) {
    adopt_on_core({std::move(*cover)}, true);
    return;
  }
  searches.team = team;
  searches.orbits = Orbits::of(core, team);
  // A chase takes about as many rounds as the graph is wide, and a step moves some four words.
  const double rounds = std::ranges::max(distances_from(core, std::array<Vertex, 1>{0}));
  const double degree = 1 + (2.0 * static_cast<double>(core.edge_count()) / core.vertex_count());
  searches.table_steps = Table::estimate_words(core.vertex_count(), team, searches.orbits) *
                         rounds * static_cast<double>(team) * degree / 4;
}

bool ComponentSolver::table_fits() const {
  const std::size_t bytes =
      Table::estimate_bytes(searches_->folding.core.graph.vertex_count(), lower_.team,
                            searches_->orbits, control_->threads());
  return control_->has_room(bytes);
}

void ComponentSolver::solve_table() {
  Table table(searches_->folding.core.graph, lower_.team, *rules_,
              std::exchange(searches_->orbits, {}), *control_);
  WorkBudget budget(*control_);
  const auto win = table.solve(with_plan_);
  win ? adopt_on_core(winning_by_table(table, win->opening, budget), true)
      : raise(lower_.team + 1, Reason::cops_table);
}

void ComponentSolver::try_theorems() {
  if (std::exchange(searches_->has_tried_theorems, true)) return;
  if (upper_ > 3) adopt_premise(premise_of_plane(part_, *rules_, *control_));
  if (lower_.team < upper_) borrow_width(1);
}

/// False once no decomposition can help.
bool ComponentSolver::borrow_width(std::int64_t steps) {
  std::unique_ptr<Lender>& lender = searches_->helicopter;
  if (!lender) lender = Lender::helicopter(part_.graph, *control_);
  const auto can_help = [&] { return cops_for_bag(lender->bounds().lower, *rules_) < upper_; };
  for (const std::int64_t end = control_->steps() + steps; can_help() && control_->steps() < end;) {
    lender->work(1, *control_);
    const std::size_t team = cops_for_bag(lender->bounds().upper, *rules_);
    if (team < upper_) adopt_premise(premise_of_order(part_, lender->order(), team));
  }
  return can_help();
}

/// First the lower bound, and then teams that halve the gap. False where it doesn't suit the graph.
bool ComponentSolver::search_forward(std::int64_t steps) {
  const Graph& core = searches_->folding.core.graph;
  if (!forward_proven_for.covers(core, *rules_) || !ForwardSearch::suits(core)) return false;
  std::unique_ptr<ForwardSearch>& forward = searches_->forward;
  if (!forward) forward = std::make_unique<ForwardSearch>(core, *rules_, *control_);
  const auto wins = [&](std::size_t team, std::int64_t allowance) {
    const auto winning = forward->find(team, allowance);
    if (winning) adopt_on_core(*winning, false);
    return winning.has_value();
  };
  if (wins(lower_.team, steps / 2)) return true;
  const auto halvings = static_cast<std::int64_t>(std::bit_width(upper_ - lower_.team));
  for (std::size_t failed = lower_.team; failed + 1 < upper_;) {
    if (const std::size_t team = (failed + upper_) / 2; !wins(team, steps / halvings))
      failed = team;
  }
  return true;
}

ComponentSolver::Prospect ComponentSolver::take_turn(std::size_t most, std::int64_t steps) {
  // In steps: some tens of milliseconds, next to which a near-linear method is cheap.
  constexpr double dear_table = 1e7;
  // So the upper bounds delay a table by about a tenth.
  constexpr double table_per_step = 32;
  const auto is_open = [&] { return lower_.team < upper_ && lower_.team <= most; };
  if (lower_.team < upper_ && !searches_) find_quick_bounds();
  while (is_open()) {
    prepare_table();
    if (is_open() && (searches_->table_steps > dear_table || !table_fits())) try_theorems();
    if (!is_open()) break;
    if (table_fits() && searches_->table_steps <= table_per_step * static_cast<double>(steps)) {
      solve_table();
      continue;
    }
    const bool can_search = search_forward(steps);
    const bool can_borrow = is_open() && borrow_width(can_search ? steps / 4 : steps);
    if (!is_open()) break;
    if (table_fits()) return Prospect::table;
    return can_search || can_borrow ? Prospect::upper_bound : Prospect::nothing;
  }
  if (lower_.team == team_) searches_.reset();
  return Prospect::nothing;
}

void ComponentSolver::write_plan(bool is_asked_for) {
  // In steps: a minute or two, and a quarter of a second.
  constexpr double longest_table = 3e10;
  constexpr double longest_search = 1e8;
  if (!premise_) return;
  const Graph& graph = part_.graph;
  searches_->helicopter.reset();
  if (graph.edge_count() + 1 == graph.vertex_count() &&
      tree_walk_proven_for.covers(graph, *rules_)) {
    searches_.reset();
    adopt(1, walk_down_tree(graph, *control_), true);
    return;
  }
  prepare_table();
  const bool is_affordable = table_fits() && searches_->table_steps < longest_table;
  if (premise_ && !is_affordable) search_forward(std::llround(longest_search));
  if (premise_ && (is_affordable || is_asked_for)) solve_table();
  searches_.reset();
}

void ComponentSolver::try_one_round(std::size_t team) {
  if (team_ <= team && plan_.rounds <= 1) return;
  attempt(*control_, steps_beside_table(part_.graph, team) / 4, [&](WorkBudget& budget) {
    if (auto cover = find_cover(part_.graph, team, 1, budget)) adopt_cover(std::move(*cover));
  });
}

bool ComponentSolver::cannot_be_faster(std::size_t team) const {
  bool is_refuted = false;
  attempt(*control_, steps_beside_table(part_.graph, team_), [&](WorkBudget& budget) {
    is_refuted = !find_cover(part_.graph, team, plan_.rounds - 1, budget);
  });
  return is_refuted;
}

void ComponentSolver::minimize_rounds() {
  const Graph& graph = part_.graph;
  const std::size_t team = team_;
  const auto settle_by_cover = [&](WorkBudget& budget) {
    if (auto cover = find_cover(graph, team, 1, budget)) adopt_cover(std::move(*cover));
  };
  if (plan_.rounds == 2 && attempt(*control_, WorkBudget::unlimited, settle_by_cover)) {
    is_fastest_ = true;
    return;
  }
  Table table(graph, team, *rules_, Orbits::of(graph, team), *control_);
  WorkBudget budget(*control_);
  const Winning winning = winning_by_table(table, table.solve(true).value().opening, budget);
  adopt(team, follow(graph, winning, *control_), true);
}

void ComponentSolver::add_cop() {
  ++team_;
  is_fastest_ = false;
}

void ComponentSolver::append_plan(Strategy& strategy, bool is_last) {
  const auto offset = static_cast<std::uint32_t>(strategy.size());
  Strategy steps = is_last ? std::exchange(plan_.steps, {}) : plan_.steps;
  for (Step& step : steps) {
    for (Vertex& cop : step.cops) cop = part_.original[cop];
    for (Reply& reply : step.next) {
      reply.step += offset;
      for (Vertex& robber : reply.when) robber = part_.original[robber];
      std::ranges::sort(reply.when);
    }
  }
  if (strategy.empty()) std::swap(strategy, steps);
  std::ranges::move(steps, std::back_inserter(strategy));
}

}  // namespace freki::cops
