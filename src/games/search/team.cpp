// Two lines of attack share the work evenly. One asks the graph for a smaller team than the best so
// far, with an ever wider beam, until it finds one or has dropped nothing. The other tries to
// refute the lower bound on ever larger minors, which need no more pursuers and have far fewer
// states.

#include "games/search/team.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "games/helicopter/greedy.hpp"
#include "games/search/forest.hpp"
#include "games/search/orders.hpp"
#include "games/search/prefix_search.hpp"
#include "graph/vertex_set.hpp"

namespace freki::search {
namespace {

struct Attack {
  PrefixSearch::Finding take_turn(std::size_t team, Control& control) {
    Effort effort(control);
    auto finding = search->find(team, beam, effort);
    constexpr std::int64_t steps_to_start = 5'000;
    spent += steps_to_start + effort.spent();
    beam = finding.order ? std::max<std::size_t>(beam / 4, 1) : beam * (finding.is_refuted ? 1 : 4);
    return finding;
  }

  std::unique_ptr<PrefixSearch> search{};
  std::size_t beam = 1;
  std::int64_t spent = 0;
};

}  // namespace

void TeamSearch::Part::offer(std::vector<Vertex> other) {
  const std::size_t needed = team_of_order(piece.graph, other);
  if (needed >= team) return;
  order = std::move(other);
  team = needed;
}

TeamSearch::TeamSearch(const Graph& graph, Control& control) : control_(control) {
  if (const SpanningForest forest(graph); forest.cycle.empty()) {
    forest_order_ = order_forest(forest);
    raise(team_of_order(graph, forest_order_), "a tree needs more than its third hardest branch");
    return;
  }
  const Graph simple = without_loops(graph);
  const VertexLists lists = components(simple);
  Subgraphs subgraphs(simple);
  for (std::size_t index = 0; index < lists.size(); ++index) {
    Part part{subgraphs.induced_by(lists[index])};
    const Graph& piece = part.piece.graph;
    const SpanningForest forest(piece);
    part.offer(order_forest(forest));
    if (forest.cycle.empty()) {
      raise(part.team, "a tree needs more than its third hardest branch");
      for (const Vertex vertex : part.order) forest_order_.push_back(part.piece.original[vertex]);
      continue;
    }
    raise(3, "the graph has a cycle");
    part.offer(order_greedily(piece, piece.vertex_count() - 1));
    part.offer(order_greedily(piece, part.order.back()));
    parts_.push_back(std::move(part));
  }
}

Bounds TeamSearch::bounds() const {
  Bounds bounds{lower_, lower_};
  for (const Part& part : parts_) bounds.upper = std::max(bounds.upper, part.team);
  return bounds;
}

std::vector<Vertex> TeamSearch::order() const {
  std::vector<Vertex> order = forest_order_;
  for (const Part& part : parts_) {
    for (const Vertex vertex : part.order) order.push_back(part.piece.original[vertex]);
  }
  return order;
}

void TeamSearch::raise(std::size_t lower, std::string proof) {
  if (lower <= lower_) return;
  lower_ = lower;
  proof_ = std::move(proof);
}

bool TeamSearch::is_settled(const Part& part) const {
  return asked_ ? part.team <= asked_ || lower_ > asked_ : part.team <= lower_;
}

void TeamSearch::narrow(std::optional<std::size_t> team) {
  asked_ = team;
  std::ranges::sort(parts_, std::greater(), [](const Part& part) {
    return std::pair(part.piece.graph.vertex_count() <= max_set_capacity, part.team);
  });
  for (Part& part : parts_) {
    if (is_settled(part)) continue;
    raise(helicopter::bound_by_contraction(part.piece.graph, control_),
          "a minor has no vertex of low enough degree");
    narrow_part(part);
  }
}

void TeamSearch::narrow_part(Part& part) {
  const Graph& graph = part.piece.graph;
  Attack from_above;
  Attack from_below;
  Vertex minor_size = 0;
  while (!is_settled(part)) {
    control_.show(bounds());
    if (from_above.spent <= from_below.spent) {
      if (!from_above.search) from_above.search = PrefixSearch::on(graph);
      const std::size_t team = asked_.value_or(part.team - 1);
      auto finding = from_above.take_turn(team, control_);
      if (finding.order) part.offer(std::move(*finding.order));
      if (finding.is_refuted) raise(team + 1, "every way to clear the graph gets stuck");
      continue;
    }
    const std::size_t team = asked_.value_or(lower_);
    if (!from_below.search) {
      const auto least = static_cast<Vertex>(std::min<std::size_t>(team + 4, max_set_capacity));
      minor_size =
          std::min(graph.vertex_count(), std::max(least, minor_size + 2 + (minor_size / 8)));
      from_below.search = PrefixSearch::on(helicopter::contract_to(graph, minor_size, control_));
    }
    const auto finding = from_below.take_turn(team, control_);
    if (finding.is_refuted) {
      raise(team + 1,
            fmt::format("every way to clear a minor of {} vertices gets stuck", minor_size));
    }
    if (!finding.order) continue;
    if (minor_size == graph.vertex_count()) part.offer(*finding.order);
    from_below.search.reset();
  }
}

}  // namespace freki::search
