// The widest component so far gets the next turn, and four methods share its turns. One asks the
// graph for a smaller team than the best so far, with an ever wider beam, until it finds one or has
// dropped nothing. One tries to refute the lower bound on ever larger minors, which need no more
// pursuers and have far fewer states. One anneals greedy sweeps. The last borrows from the
// helicopter game, whose evader is the weaker, and whose decompositions give orders.

#include "engines/search/team.hpp"

#include "engines/orders/piece.hpp"
#include "engines/search/methods.hpp"
#include "runtime/parallel.hpp"
#include "structures/vertex_set.hpp"

namespace freki {

std::unique_ptr<Lender> Lender::search(const Graph& graph, Control& control) {
  return std::make_unique<search::TeamSearch>(graph, control);
}

}  // namespace freki

namespace freki::search {

PrefixSearch::Finding TeamSearch::WideningBeam::take_turn(std::size_t team, Control& control) {
  WorkBudget budget(control);
  auto finding = search->find(team, beam, budget);
  beam = finding.order ? std::max<std::size_t>(beam / 4, 1) : beam * (finding.is_refuted ? 1 : 4);
  return finding;
}

void TeamSearch::Part::offer(std::vector<Vertex> other) {
  const std::size_t needed = team_of_order(piece.graph, other);
  if (needed >= team) return;
  order = std::move(other);
  team = needed;
}

TeamSearch::TeamSearch(const Graph& graph, Control& control) : control_(control) {
  if (const SpanningForest forest(graph); forest.cycle.empty()) {
    forest_order_ = order_forest(forest);
    lower_.raise({team_of_order(graph, forest_order_), Reason::branches});
    return;
  }
  const VertexLists lists = components(graph);
  Subgraphs subgraphs(graph);
  for (std::size_t index = 0; index < lists.size(); ++index) {
    Subgraph piece = subgraphs.induced_by(lists[index]);
    if (piece.graph.has_loop()) piece.graph = without_loops(piece.graph);
    const SpanningForest forest(piece.graph);
    if (forest.cycle.empty()) {
      const std::vector<Vertex> order = order_forest(forest);
      lower_.raise({team_of_order(piece.graph, order), Reason::branches, {piece.original}});
      for (const Vertex vertex : order) forest_order_.push_back(piece.original[vertex]);
      continue;
    }
    lower_.raise({3, Reason::cycle, Minor{forest.cycle}.renamed(piece.original)});
    Part& part = parts_.emplace_back(Part{std::move(piece)});
    part.offer(first_vertices(lists[index].size()));
    waiting_.emplace(part.team, parts_.size() - 1);
  }
  if (parts_.empty()) return;
  widest_ = waiting_.top().second;
  waiting_.pop();
}

Bounds TeamSearch::bounds() const {
  return {lower_.team, std::max({lower_.team, parts_.empty() ? 0 : parts_[widest_].team,
                                 waiting_.empty() ? 0 : waiting_.top().first})};
}

std::vector<Vertex> TeamSearch::order() const {
  std::vector<Vertex> order = forest_order_;
  for (const Part& part : parts_) {
    for (const Vertex vertex : part.order) order.push_back(part.piece.original[vertex]);
  }
  return order;
}

bool TeamSearch::is_settled() const {
  if (!is_open()) return true;
  return asked_ && parts_[widest_].has_quick_bounds &&
         (bounds().upper <= asked_ || lower_.team > asked_);
}

void TeamSearch::tighten_bounds(std::optional<std::size_t> team) {
  asked_ = team;
  for (StallCutoff cutoff; !is_settled(); take_turn()) {
    control_.show(bounds());
    if (parts_[widest_].order.size() > max_set_capacity) cutoff.check(bounds(), control_);
  }
}

void TeamSearch::take_turn() {
  Part& part = parts_[widest_];
  if (part.has_quick_bounds) {
    const double count = part.piece.graph.vertex_count();
    const double size = count + static_cast<double>(part.piece.graph.edge_count());
    const double weight =
        weight_of_exact_search({asked_.value_or(lower_.team), part.team}, 6, count);
    const bool fits = part.order.size() <= max_set_capacity;
    const bool lends = !part.helicopter || part.helicopter->is_open();
    // Beyond reach the minors and the other game keep a share, as they alone raise the bound.
    const double of_minors = part.has_minor_left ? std::max(0.05, weight / 2) : 0;
    const auto from_above = [&](std::int64_t /*steps*/) { search_from_above(part); };
    const auto from_below = [&](std::int64_t /*steps*/) { search_from_below(part); };
    part.schedule.take(control_, {{fits ? weight : 0, count * count * count / 64, from_above},
                                  {of_minors, 10 * size, from_below},
                                  {1, 1e6, [&](std::int64_t steps) { anneal(part, steps); }},
                                  {lends ? 0.3 : 0, 3e6 + (50 * size),
                                   [&](std::int64_t steps) { borrow(part, steps); }}});
  } else {
    find_quick_bounds(part);
  }
  waiting_.emplace(part.team, widest_);
  widest_ = waiting_.top().second;
  waiting_.pop();
}

void TeamSearch::find_quick_bounds(Part& part) {
  part.has_quick_bounds = true;
  const Graph& graph = part.piece.graph;
  WorkBudget budget(control_);
  WorkCounter counter(budget);
  orders::Random random = orders::random_from(control_.seed());
  const orders::Piece whole{graph, graph.vertex_count()};
  part.offer(orders::sweep_greedily(whole, graph.vertex_count() - 1, random, counter));
  part.offer(orders::sweep_greedily(whole, part.order.back(), random, counter));
  if (part.team > lower_.team) part.offer(order_forest(SpanningForest(graph)));
  if (part.team <= lower_.team) return;
  control_.show(bounds());
  const auto [minor, degree] = find_dense_minor(graph, control_);
  lower_.raise({degree + 1, Reason::dense_minor, minor.renamed(part.piece.original)});
}

void TeamSearch::search_from_above(Part& part) {
  if (!part.from_above.search) part.from_above.search = PrefixSearch::on(part.piece.graph);
  const std::size_t team = asked_.value_or(part.team - 1);
  auto finding = part.from_above.take_turn(team, control_);
  if (finding.order) part.offer(std::move(*finding.order));
  if (finding.is_refuted) lower_.raise({team + 1, Reason::prefixes, {part.piece.original}});
}

void TeamSearch::search_from_below(Part& part) {
  const Graph& graph = part.piece.graph;
  const std::size_t team = asked_.value_or(lower_.team);
  if (!part.minors) part.minors = std::make_unique<GrowingMinors>(graph, team + 4, control_);
  if (!part.from_below.search) part.from_below.search = PrefixSearch::on(part.minors->graph());
  auto finding = part.from_below.take_turn(team, control_);
  if (finding.is_refuted)
    lower_.raise(
        {team + 1, Reason::prefixes_of_minor, part.minors->minor().renamed(part.piece.original)});
  if (!finding.order) return;
  if (finding.order->size() == graph.vertex_count()) part.offer(std::move(*finding.order));
  part.from_below.search.reset();
  part.has_minor_left = part.minors->can_grow();
  if (part.has_minor_left) part.minors->grow(control_);
}

/// Every other run starts afresh, from the best of some sweeps.
void TeamSearch::anneal(Part& part, std::int64_t steps) {
  const Graph& graph = part.piece.graph;
  const unsigned runs = 2 * control_.threads();
  const std::uint32_t first_seed = std::exchange(seeds_used_, seeds_used_ + runs);
  std::mutex mutex;
  const auto take = [&](std::vector<Vertex> order, std::size_t team) {
    const std::scoped_lock lock(mutex);
    if (team > part.team) return;
    part.order = std::move(order);
    part.team = team;
    control_.show(bounds());
  };
  const std::vector<Vertex> best = part.order;
  const std::int64_t share = std::max<std::int64_t>(steps / runs, 300 * std::ssize(best));
  parallel_for(control_.threads(), runs, [&](std::size_t run, unsigned /*worker*/) {
    WorkBudget budget(control_);
    WorkCounter counter(budget);
    orders::Random random =
        orders::random_from(control_.seed(first_seed + static_cast<std::uint32_t>(run)));
    std::pair<std::size_t, std::vector<Vertex>> start(SIZE_MAX, best);
    while (run >= runs / 2 && budget.spent() < share / 8) {
      auto order =
          orders::sweep_greedily({graph, graph.vertex_count()},
                                 static_cast<Vertex>(random() % best.size()), random, counter);
      if (const std::size_t team = team_of_order(graph, order); team < start.first)
        start = {team, std::move(order)};
    }
    constexpr double least_heat = 0.05;
    const double heat = std::pow(least_heat, orders::random_share(random));
    orders::anneal_landings(graph, start.second, heat, share, random, counter, take);
  });
}

void TeamSearch::borrow(Part& part, std::int64_t steps) {
  const Graph& graph = part.piece.graph;
  if (!part.helicopter) part.helicopter = Lender::helicopter(graph, control_);
  const bool is_narrower = part.helicopter->work(steps, control_);
  if (const LowerBound& lent = part.helicopter->lower_bound(); lent.team > lower_.team) {
    lower_ = {lent.team, lent.reason == Reason::blocks ? Reason::treewidth : Reason::dense_minor,
              lent.minor.renamed(part.piece.original)};
    if (lent.reason == Reason::grid) lower_.reason = Reason::grid;
  }
  if (is_narrower) part.offer(order_by_regions(graph, part.helicopter->order()));
}

}  // namespace freki::search
