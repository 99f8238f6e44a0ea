// How many hunters win.
//
// Against a rabbit that may start anywhere, the number is the largest over the strong components:
// it can stay within any one, and the hunters can clear them in turn, upstream first. Each gets a
// quick plan and a quick bound. Where these differ, the exact methods take turns on the component
// and on a ball inside it, since a team that loses on a subgraph loses on the graph. Node
// search lends its orders, for better sweeps.
//
// With given starts none of that holds, as the rabbit spreads while the hunters are busy elsewhere.
// The components' plans still win, but the graph is then searched as a whole.

#include "engines/hunters/team.hpp"

#include "engines/hunters/lobster.hpp"
#include "engines/hunters/methods.hpp"
#include "runtime/schedule.hpp"
#include "structures/vertex_set.hpp"

namespace freki::hunters {
namespace {

Plan one_volley(std::span<const Vertex> volley) {
  Plan plan;
  plan.push_back(volley);
  return plan;
}

/// The graph is connected.
bool is_tree(const Graph& graph) {
  return !graph.directed() && !graph.has_loop() && graph.edge_count() < graph.vertex_count();
}

/// Nearest first, from a vertex in the thick of the graph.
std::vector<Vertex> outwards_from_core(const Graph& graph) {
  const std::vector<Vertex> cores = core_numbers(graph);
  const Vertex centre = std::ranges::max(first_vertices(cores.size()), {}, [&](Vertex vertex) {
    return std::pair(cores[vertex], graph.degree(vertex));
  });
  return breadth_first(without_directions(graph), std::array{centre});
}

}  // namespace

void TeamSearch::Part::offer(Plan better) {
  std::size_t needed = 0;
  for (std::size_t round = 0; round < better.size(); ++round) {
    needed = std::max(needed, better[round].size());
  }
  if (!plan.empty() && needed >= team) return;
  plan = std::move(better);
  team = needed;
}

TeamSearch::TeamSearch(const Graph& jumps, std::vector<Vertex> starts, Control& control)
    : jumps_(jumps), starts_(std::move(starts)), control_(control) {
  if (jumps.vertex_count() > 0) lower_ = {1, Reason::one_hunter};
}

std::size_t TeamSearch::start_count() const {
  return starts_.empty() ? jumps_.vertex_count() : starts_.size();
}

std::size_t TeamSearch::upper() const {
  if (parts_.empty()) return start_count();
  return std::min(start_count(), std::ranges::max_element(parts_, {}, &Part::team)->team);
}

Plan TeamSearch::plan() const {
  if (start_count() == 0) return {};
  if (upper() == start_count()) {
    return one_volley(starts_.empty() ? first_vertices(start_count()) : starts_);
  }
  Plan whole;
  std::vector<Vertex> volley;
  for (const Part& part : parts_) {
    for (std::size_t round = 0; round < part.plan.size(); ++round) {
      volley.clear();
      for (const Vertex vertex : part.plan[round]) volley.push_back(part.piece.original[vertex]);
      whole.push_back(volley);
    }
  }
  return whole;
}

LowerBound core_bound(const Graph& jumps, std::span<const Vertex> starts) {
  const std::vector<Vertex> cores = core_numbers(jumps);
  std::vector<Vertex> at_starts;
  at_starts.reserve(starts.size());
  for (const Vertex start : starts) at_starts.push_back(cores[start]);
  if (starts.empty()) at_starts = cores;
  std::ranges::sort(at_starts, std::greater());
  std::size_t choices = 0;
  while (choices < at_starts.size() && at_starts[choices] > choices) ++choices;
  Minor core{first_vertices(cores.size())};
  std::erase_if(core.kept, [&](Vertex vertex) { return cores[vertex] < choices; });
  return {choices, Reason::out_degree, std::move(core)};
}

void TeamSearch::plan_quickly(Part& part) {
  const Graph& graph = part.piece.graph;
  if (is_tree(graph)) {
    LoneHunter hunter;
    Plan plan;
    for (const Vertex& shot : hunter.shots(graph.edges())) plan.push_back({&shot, 1});
    if (plan.empty() && starts_.empty()) lower_.raise({2, Reason::spider, {part.piece.original}});
    if (!plan.empty() && asked_.value_or(1) <= 1) {
      part.offer(std::move(plan));
      return;
    }
  }
  part.offer(sweep(graph, std::max(lower_.team, asked_.value_or(0)), control_));
  // A search settles a smaller one at once, and its proof needs no theorem.
  constexpr Vertex fewest_vertices = 65;
  if (is_settled(part) || graph.vertex_count() < fewest_vertices) return;
  if (graph.directed() || !starts_.empty()) return;
  const LowerBound known = bound_by_known_subgraphs(graph, control_);
  lower_.raise({known.team, known.reason, known.minor.renamed(part.piece.original)});
}

void TeamSearch::split() {
  const VertexLists lists = components(jumps_);
  Subgraphs subgraphs(jumps_);
  std::vector<Part> parts;
  control_.make_room(lists.size() * sizeof(Part));
  parts.reserve(lists.size());
  for (std::size_t index = 0; index < lists.size(); ++index) {
    control_.poll();
    Part& part = parts.emplace_back(Part{.piece = subgraphs.induced_by(lists[index]), .plan = {}});
    // A rabbit leaves a vertex with no loop unaided, so one idle round clears it.
    part.offer(
        one_volley(first_vertices(part.piece.graph.edge_count() == 0 ? 0 : lists[index].size())));
  }
  parts_ = std::move(parts);
  for (Part& part : parts_) {
    if (part.team > std::max(lower_.team, asked_.value_or(0))) plan_quickly(part);
  }
  if (starts_.empty()) return;
  Part whole{.piece = {jumps_, first_vertices(jumps_.vertex_count())}, .plan = {}};
  whole.offer(plan());
  parts_.clear();
  parts_.push_back(std::move(whole));
}

bool TeamSearch::is_settled(const Part& part) const {
  return asked_ ? part.team <= *asked_ || lower_.team > *asked_ : part.team <= lower_.team;
}

void TeamSearch::refute(std::size_t team, Reason reason, const SearchedGraph& searched) {
  using enum LowerBound::Scope;
  lower_.raise(
      {team + 1, reason, {searched.vertices}, searched.part == nullptr ? subgraph : unnamed});
}

/// The greedy search goes first, on a quarter of the steps, as it finds most wins.
void TeamSearch::take_turn(SearchedGraph& searched, std::size_t hunters, std::int64_t steps) {
  ExactSearch& exact = *searched.exact;
  const auto team = static_cast<Vertex>(hunters);
  const auto is_open = [&] { return lower_.team <= team && team < searched.winning_team; };
  const auto find_any = [&](std::size_t most_tries, WorkBudget& budget) {
    Finding finding = exact.find_any(team, most_tries, budget);
    if (finding.plan) {
      searched.winning_team = team;
      if (searched.part != nullptr) searched.part->offer(std::move(*finding.plan));
    } else if (finding.is_exhaustive) {
      refute(team, Reason::territories, searched);
    }
  };
  constexpr std::int64_t steps_per_try = 20'000;  // The tries a territory grow with the turn.
  attempt(control_, steps / 4, [&](WorkBudget& budget) {
    find_any(static_cast<std::size_t>(16 + (steps / steps_per_try)), budget);
  });
  if (!is_open()) return;
  attempt(control_, steps, [&](WorkBudget& budget) { exact.measure(team, budget); });
  while (lower_.team <= team && !exact.least_rounds(static_cast<Vertex>(lower_.team))) {
    refute(lower_.team, Reason::expansion, searched);
  }
  if (!is_open()) return;
  attempt(control_, steps, [&](WorkBudget& budget) {
    if (exact.is_stuck_at_bottleneck(team, budget)) refute(team, Reason::bottleneck, searched);
  });
  if (!is_open()) return;
  attempt(control_, steps,
          [&](WorkBudget& budget) { find_any(ExactSearch::unlimited_tries, budget); });
}

TeamSearch::SearchedGraph TeamSearch::ball_in(const Subgraph& piece, std::size_t size) const {
  const Graph& graph = piece.graph;
  constexpr std::size_t largest_ball = 1024;  // Beyond it, or near the whole, a ball is no easier.
  if (!starts_.empty() ||
      size > std::min<std::size_t>(largest_ball, graph.vertex_count() * 3 / 4)) {
    return {};
  }
  const std::vector<Vertex> outwards = outwards_from_core(graph);
  const Subgraph ball = Subgraphs(graph).induced_by(std::span(outwards).first(size));
  return {.exact = ExactSearch::on(ball.graph, {}, control_),
          .vertices = Minor{ball.original}.renamed(piece.original).kept};
}

void TeamSearch::sweep_tree(Searches& searches) {
  Part& part = *searches.part;
  const std::size_t team = asked_.value_or(part.team - 1);
  if (!starts_.empty() || !is_tree(part.piece.graph) || team <= searches.team_without_order) return;
  attempt(control_, 4 * searches.steps, [&](WorkBudget& budget) {
    const auto order = order_tree(part.piece.graph, team, budget);
    if (order) part.offer(sweep_along(part.piece.graph, *order, team, control_));
    if (part.team > team) searches.team_without_order = team;
  });
}

void TeamSearch::borrow(Searches& searches) {
  Part& part = *searches.part;
  const Graph& graph = part.piece.graph;
  // A sweep is for a strong component, which a graph with starts need not be.
  if (!starts_.empty() && components(graph).size() > 1) return;
  const bool is_new = !searches.node_search;
  if (is_new) {
    searches.undirected = std::make_unique<Graph>(without_directions(graph));
    searches.node_search = Lender::search(*searches.undirected, control_);
  }
  const auto sweep = [&] {
    part.offer(sweep_along(graph, searches.node_search->order(),
                           std::max(lower_.team, asked_.value_or(0)), control_));
    control_.show(bounds());
  };
  const double weight = weight_of_exact_search({lower_.team, part.team}, 2, graph.vertex_count());
  const auto steps = static_cast<double>(searches.steps) / (searches.whole.exact ? weight : 0.1);
  // A turn that a limit cuts short is lost, so a long one comes in slices.
  constexpr int slices = 4;
  for (int slice = 0; slice < slices; ++slice) {
    const bool is_narrower = searches.node_search->work(std::llround(steps / slices), control_);
    if (is_narrower || (is_new && slice == 0)) sweep();
  }
}

bool TeamSearch::search(Searches& searches) {
  Part& part = *searches.part;
  SearchedGraph& whole = searches.whole;
  SearchedGraph& ball = searches.ball;
  const std::int64_t steps = searches.steps;
  if (!whole.exact && part.piece.graph.vertex_count() <= max_set_capacity)
    whole = {ExactSearch::on(part.piece.graph, starts_, control_), part.piece.original, SIZE_MAX,
             &part};
  const Bounds before{lower_.team, part.team};
  control_.show(bounds());
  sweep_tree(searches);
  if (before.upper != part.team) return true;
  // Up to that, most searches in reach have ended.
  constexpr std::int64_t steps_before_borrowing = 1'000'000;
  if (steps > steps_before_borrowing || !whole.exact) borrow(searches);
  if (whole.exact && !is_settled(part)) take_turn(whole, asked_.value_or(part.team - 1), steps);
  if (before.upper != part.team || is_settled(part)) return true;

  const std::size_t hunters = asked_.value_or(lower_.team);
  if (whole.exact && hunters + 1 < part.team && !asked_) take_turn(whole, hunters, steps / 4);
  if (ball.winning_team <= hunters) {
    searches.ball_size += searches.ball_size / 2;
    ball = ball_in(part.piece, searches.ball_size);
  }
  if (ball.exact && lower_.team <= hunters)
    take_turn(ball, hunters, whole.exact ? steps / 4 : steps);
  if (before.lower == lower_.team && ball.winning_team > hunters)
    searches.steps = std::min(3 * steps, WorkBudget::unlimited / 1024);
  return whole.exact || ball.exact || (searches.node_search && searches.node_search->is_open());
}

void TeamSearch::tighten_bounds(std::optional<std::size_t> team) {
  asked_ = team;
  if (start_count() == 0) return;
  lower_.raise(core_bound(jumps_, starts_));
  control_.show(bounds());
  split();
  std::vector<Searches> open;
  for (Part& part : parts_) {
    if (!is_settled(part)) open.push_back({&part});
  }
  // A small part is settled soonest, and its number may settle a large one.
  std::ranges::sort(open, {},
                    [](const Searches& each) { return each.part->piece.original.size(); });
  StallCutoff cutoff;
  for (std::int64_t most_steps = 10'000'000; !open.empty(); most_steps *= 3) {
    for (Searches& each : open) {
      while (!is_settled(*each.part) && each.steps <= most_steps && search(each)) {
        if (!each.whole.exact) cutoff.check(bounds(), control_);
      }
      if (is_settled(*each.part) || each.steps <= most_steps) each = {};
    }
    std::erase_if(open, [](const Searches& each) { return each.part == nullptr; });
  }
  if (!std::ranges::all_of(parts_, [&](const Part& part) { return is_settled(part); }))
    throw LimitReached(Limit::size);
}

}  // namespace freki::hunters
