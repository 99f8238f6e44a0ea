// Greedy orders and a minor give the first bounds. Where they differ, the graph is reduced and
// split into atoms, and the widest atom so far gets the next turn. Three methods share its turns:
// the exact search, with greedy orders that may split it further; the heuristics for orders; and
// the exact search on ever larger minors, which raises the lower bound.

#include "engines/helicopter/team.hpp"

#include "engines/helicopter/dissection.hpp"
#include "graph/grids.hpp"
#include "graph/spanning_forest.hpp"
#include "structures/vertex_set.hpp"

namespace freki {

std::unique_ptr<Lender> Lender::helicopter(const Graph& graph, Control& control) {
  return std::make_unique<helicopter::TeamSearch>(graph, control);
}

}  // namespace freki

namespace freki::helicopter {

TeamSearch::TeamSearch(const Graph& graph, Control& control) : graph_(graph), control_(control) {
  if (graph.vertex_count() > 0) lower_ = {1, Reason::one_flyer};
  quick_order_ = first_vertices(graph.vertex_count());
  quick_team_ = EliminationForest(graph, quick_order_).largest_bag;
}

Bounds TeamSearch::bounds() const {
  if (!kernel_) return {lower_.team, quick_team_};
  const std::size_t by_parts = std::max({reduced_team_, waiting_.empty() ? 0 : waiting_.top().first,
                                         parts_.empty() ? 0 : parts_[widest_].atom.team});
  return {lower_.team, std::min(quick_team_, by_parts)};
}

Order TeamSearch::order() const {
  if (bounds().upper == quick_team_) return quick_order_;
  Order order = kernel_->eliminated;
  const auto append = [&](Vertex vertex) { order.push_back(kernel_->rest.original[vertex]); };
  VertexLists bags;
  std::vector<Vertex> bag;
  for (const Part& part : parts_) {
    const Subgraph& piece = part.atom.piece;
    if (!part.is_split_off) {
      for (const Vertex vertex : part.atom.order) append(piece.original[vertex]);
      continue;
    }
    const VertexLists own = decompose(piece.graph, {piece.graph, part.atom.order}).bags;
    for (std::size_t index = 0; index < own.size(); ++index) {
      bag.clear();
      for (const Vertex vertex : own[index]) bag.push_back(piece.original[vertex]);
      bags.push_back(bag);
    }
  }
  if (!bags.empty())
    std::ranges::for_each(order_of_bags(kernel_->rest.graph.vertex_count(), bags), append);
  return order;
}

bool TeamSearch::is_settled() const {
  return bounds().upper <= enough() || (asked_ && lower_.team > *asked_);
}

void TeamSearch::offer(Order order) {
  const std::size_t team = EliminationForest(graph_, order).largest_bag;
  if (team < quick_team_) {
    quick_order_ = std::move(order);
    quick_team_ = team;
  }
  control_.show(bounds());
  control_.poll();
}

void TeamSearch::find_quick_bounds() {
  has_quick_bounds_ = true;
  constexpr Vertex fewest_vertices = 100;  // A smaller grid is in easy reach of the search.
  if (graph_.vertex_count() >= fewest_vertices) {
    auto [side, grid] = find_square_grid(graph_, control_);
    if (side > 1) lower_.raise({side + 1, Reason::grid, {std::move(grid)}});
  }
  // On a graph that large, a short time limit may come before the dense minor.
  constexpr std::size_t many_edges = 100'000;
  if (graph_.edge_count() >= many_edges && lower_.team < 3) {
    std::vector<Vertex> cycle = SpanningForest(graph_).cycle;
    if (cycle.size() >= 3) lower_ = {3, Reason::least_degree, {std::move(cycle)}};
  }
  if (quick_team_ == lower_.team) return;
  WorkBudget budget(control_);
  WorkCounter counter(budget);
  orders::Random random = orders::random_from(control_.seed());
  offer(orders::order_by_degree({graph_, graph_.vertex_count()}, {}, random, counter));
  auto [minor, degree] = find_dense_minor(graph_, control_);
  if (degree > 0) lower_.raise({degree + 1, Reason::least_degree, std::move(minor)});
  if (quick_team_ > lower_.team) offer(dissect_by_levels(graph_, control_));
}

void TeamSearch::add_part(Part part) {
  waiting_.emplace(part.atom.team, parts_.size());
  parts_.push_back(std::move(part));
}

/// Each part starts from the best order so far.
void TeamSearch::find_parts() {
  Kernel kernel = reduce(graph_, enough(), control_);
  const VertexLists lists = components(kernel.rest.graph);
  std::vector<Vertex> times(graph_.vertex_count());
  for (Vertex time = 0; const Vertex vertex : quick_order_) times[vertex] = time++;
  Subgraphs subgraphs(kernel.rest.graph);
  parts_.clear();
  waiting_ = {};
  for (std::size_t index = 0; index < lists.size(); ++index) {
    control_.poll();
    const auto members = lists[index];
    Order order = first_vertices(members.size());
    std::ranges::sort(order, {},
                      [&](Vertex vertex) { return times[kernel.rest.original[members[vertex]]]; });
    add_part({{subgraphs.induced_by(members), std::move(order)}});
  }
  if (!parts_.empty()) turn_to_widest();
  reduced_team_ = EliminationForest(graph_, kernel.eliminated).largest_bag;
  kernel.rest.graph = Graph(kernel.rest.original.size(), {});  // The parts have its edges now.
  kernel_ = std::move(kernel);
}

void TeamSearch::turn_to_widest() {
  widest_ = waiting_.top().second;
  waiting_.pop();
}

void TeamSearch::refute(const Part& part, std::size_t team, const Minor& minor) {
  const Minor in_kernel = minor.within({part.atom.piece.original, part.atom.contractions});
  lower_.raise({team + 1, Reason::blocks,
                in_kernel.within({kernel_->rest.original, kernel_->contractions})});
  control_.show(bounds());
}

void TeamSearch::try_to_split(Part& part, std::int64_t steps) {
  WorkBudget budget(control_);
  WorkCounter counter(budget);
  do {
    split_off_ = split(part.atom, control_.seed(seeds_used_++), enough(), counter);
  } while (split_off_.empty() && budget.spent() < steps && part.atom.team > enough() &&
           ++part.splits_tried % 8 != 0);
}

void TeamSearch::ask(Part& part, std::size_t team, std::int64_t steps) {
  const Graph& graph = part.atom.piece.graph;
  if (!part.search) part.search = TreewidthSearch::on(graph, control_);
  Finding finding = part.search->advance(static_cast<Vertex>(team), steps);
  if (finding.order) part.atom.offer(std::move(*finding.order));
  if (finding.is_refuted) refute(part, team, {first_vertices(graph.vertex_count())});
  part.search->keep_only(static_cast<Vertex>(lower_.team), static_cast<Vertex>(part.atom.team - 1));
}

/// Most of a turn goes to the search just below the upper bound, where the answer most often is.
void TeamSearch::search_exactly(Part& part) {
  const std::size_t before = part.atom.team;
  try_to_split(part, part.steps / 4);
  if (!split_off_.empty() || part.atom.team < before) return;
  if (asked_) {
    ask(part, *asked_, part.steps);
  } else {
    ask(part, part.atom.team - 1, part.steps);
    if (part.atom.team == before && lower_.team + 1 < before && !part.has_minor_left)
      ask(part, lower_.team, part.steps / 4);
  }
  if (part.atom.team == before) part.steps += part.steps / 2;
}

void TeamSearch::search_orders(Part& part, std::int64_t steps) {
  Atom& atom = part.atom;
  const auto take = [this, &atom](const Order& order, std::size_t team) {
    if (team >= atom.team) return;
    atom.order = order;
    atom.team = team;
    control_.show(bounds());
  };
  if (!part.orders)
    part.orders = std::make_unique<orders::OrderSearch>(atom.piece.graph, orders::Objective(),
                                                        atom.order, control_, take);
  if (atom.team < part.orders->cost()) part.orders->offer(atom.order);
  part.orders->take_turn(steps,
                         std::max(enough(), waiting_.empty() ? 0 : waiting_.top().first - 1));
}

void TeamSearch::search_minors(Part& part, std::int64_t steps) {
  const auto team = static_cast<Vertex>(asked_.value_or(lower_.team));
  if (!part.minors)
    part.minors = std::make_unique<GrowingMinors>(part.atom.piece.graph, team + 4, control_);
  if (!part.on_minor) part.on_minor = TreewidthSearch::on(part.minors->graph(), control_);
  part.on_minor->keep_only(team, team);
  const Finding finding = part.on_minor->advance(team, steps);
  if (finding.is_refuted) refute(part, team, part.minors->minor());
  if (!finding.order) return;
  part.on_minor.reset();
  part.minors->grow(control_);
  part.has_minor_left = part.minors->can_grow();
}

void TeamSearch::take_turn() {
  if (!kernel_) {
    has_quick_bounds_ ? find_parts() : find_quick_bounds();
    return;
  }
  Part& part = parts_[widest_];
  const Graph& graph = part.atom.piece.graph;
  const double count = graph.vertex_count();
  const double size = count + static_cast<double>(graph.edge_count());
  const auto team = static_cast<double>(part.atom.team);
  const double of_exact = weight_of_exact_search({enough(), part.atom.team}, 4, count);
  // Minors settle about one hard instance in ten first, and keep a little beyond reach.
  const double of_minors = part.has_minor_left ? 0.06 + (of_exact / 7) : 0;
  const bool fits = graph.vertex_count() <= max_set_capacity;
  part.schedule.take(
      control_,
      {{fits ? of_exact : 0, count * team * team / 8, [&](std::int64_t) { search_exactly(part); }},
       {1, first_cost_of_orders, [&](std::int64_t steps) { search_orders(part, steps); }},
       {of_minors, 2e5 + (30 * size), [&](std::int64_t steps) { search_minors(part, steps); }}});
  if (split_off_.empty()) {
    waiting_.emplace(part.atom.team, widest_);
  } else {
    for (Atom& atom : std::exchange(split_off_, {})) add_part({std::move(atom), true});
    part = {{{}, {}}};
  }
  turn_to_widest();
}

void TeamSearch::tighten_bounds(std::optional<std::size_t> team) {
  asked_ = team;
  if (!has_quick_bounds_) find_quick_bounds();
  if (kernel_ && !is_settled()) {
    // The parts were cut for another team.
    offer(order());
    kernel_.reset();
  }
  for (StallCutoff cutoff; !is_settled(); take_turn()) {
    control_.show(bounds());
    if (kernel_ && parts_[widest_].atom.order.size() > max_set_capacity)
      cutoff.check(bounds(), control_);
  }
}

}  // namespace freki::helicopter
