// Two pursuers on a forest, in linear time.
//
// While one pursuer flies, the evader has the run of a whole branch at the sitting one. So all
// that counts is a vertex and a branch at it. Landing on the branch's first vertex leads to one of
// the branches beyond it. Leapfrogging like this takes as many flights as the branch is deep, and
// a branch can't shrink faster: after any other landing, the evader picks the side that holds the
// old perch, or stays on its own side when the landing was outside the branch.
//
// That leaves one real choice, at the start. The pursuers either leapfrog from a perch that they
// have, or spend a flight on a fresh one. The best fresh perch is the tree's centre, which takes
// the radius + 1 flights in all. They see the evader first, so they choose for each region between
// the perches on its own.

#include "engines/helicopter/methods.hpp"
#include "engines/helicopter/parts.hpp"
#include "engines/outcome.hpp"

namespace freki::helicopter {
namespace {

/// The longest paths, in edges, that leave each place downwards and upwards.
struct Reach {
  explicit Reach(const SpanningForest& forest);

  [[nodiscard]] Vertex farthest(Vertex place) const { return std::max(down[place], up[place]); }

  std::vector<Vertex> down;
  std::vector<Vertex> up;
};

Reach::Reach(const SpanningForest& forest) : down(forest.parent.size()), up(down.size()) {
  const auto count = static_cast<Vertex>(down.size());
  std::vector<Vertex> runner_up(count);
  for (Vertex place = count; place-- > 0;) {
    if (forest.is_root(place)) continue;
    const Vertex above = forest.parent[place];
    runner_up[above] = std::max(runner_up[above], std::min(down[above], down[place] + 1));
    down[above] = std::max(down[above], down[place] + 1);
  }
  for (Vertex place = 0; place < count; ++place) {
    if (forest.is_root(place)) continue;
    const Vertex above = forest.parent[place];
    const Vertex sideways = down[above] == down[place] + 1 ? runner_up[above] : down[above];
    up[place] = 1 + std::max(up[above], sideways);
  }
}

/// How to start on one region.
struct Opening {
  /// The perch that stays, or no_vertex when the first landing is a fresh perch.
  Vertex anchor = no_vertex;
  Vertex landing = no_vertex;
  Vertex flights = 0;
  /// The region lies between two perches.
  bool between = false;
};

/// The best opening for each region in which the evader may start.
class Openings {
 public:
  Openings(const SpanningForest& forest, const Rules& rules)
      : forest_(forest), reach_(forest), is_perch_(forest.parent.size()) {
    for (const Vertex perch : rules.start) is_perch_[perch] = true;
    find_regions(rules);
  }

  /// An opening covers every vertex of its branch, so the narrow ones come first.
  [[nodiscard]] std::vector<Opening> in_playing_order() const {
    std::vector<Opening> openings;
    std::vector<Opening> centres;
    const auto count = static_cast<Vertex>(top_.size());
    Opening centre;
    for (Vertex place = 0; place < count; ++place) {
      if (forest_.is_root(place)) centre = centre_of_tree(place);
      if (!is_start_region_[place]) continue;
      const Opening anchored = best_anchored(place);
      if (anchored.flights <= centre.flights) {
        openings.push_back(anchored);
      } else if (centres.empty() || centres.back().landing != centre.landing) {
        centres.push_back(centre);
      }
    }
    std::ranges::partition(openings, [](const Opening& each) { return !each.between; });
    openings.insert(openings.end(), centres.begin(), centres.end());
    return openings;
  }

 private:
  [[nodiscard]] bool perch_at(Vertex place) const { return is_perch_[forest_.vertex_at[place]]; }

  void find_regions(const Rules& rules) {
    const auto count = static_cast<Vertex>(forest_.parent.size());
    std::vector<bool> may_start(count, rules.evader.empty());
    for (const Vertex vertex : rules.evader) may_start[vertex] = true;
    top_.assign(count, no_vertex);
    is_start_region_.resize(count);
    for (Vertex place = 0; place < count; ++place) {
      const Vertex top_above = forest_.is_root(place) ? no_vertex : top_[forest_.parent[place]];
      if (perch_at(place)) {
        if (top_above != no_vertex) perches_below_regions_.push_back(place);
        continue;
      }
      top_[place] = top_above == no_vertex ? place : top_above;
      if (may_start[forest_.vertex_at[place]]) is_start_region_[top_[place]] = true;
    }
  }

  [[nodiscard]] Opening centre_of_tree(Vertex root) const {
    Vertex centre = root;
    for (Vertex place = root + 1; place < top_.size() && !forest_.is_root(place); ++place) {
      if (reach_.farthest(place) < reach_.farthest(centre)) centre = place;
    }
    return {.landing = forest_.vertex_at[centre], .flights = reach_.farthest(centre) + 1};
  }

  [[nodiscard]] Opening best_anchored(Vertex top) const {
    Opening best{.flights = no_vertex};
    int anchors = 0;
    const auto offer = [&](Vertex anchor, Vertex landing, Vertex flights) {
      ++anchors;
      if (flights >= best.flights) return;
      best = {forest_.vertex_at[anchor], forest_.vertex_at[landing], flights};
    };
    if (!forest_.is_root(top)) offer(forest_.parent[top], top, reach_.down[top] + 1);
    for (const Vertex perch : perches_below_regions_) {
      const Vertex above = forest_.parent[perch];
      if (top_[above] == top) offer(perch, above, reach_.up[perch]);
    }
    best.between = anchors > 1;
    return best;
  }

  const SpanningForest& forest_;
  Reach reach_;
  std::vector<bool> is_perch_;
  /// A region goes by its top place. These two are indexed by place.
  std::vector<Vertex> top_;
  std::vector<bool> is_start_region_;
  std::vector<Vertex> perches_below_regions_;
};

/// Appends one flight for each vertex of the opening's branch.
void leapfrog(const Graph& graph, const Rules& rules, const Opening& opening, Strategy& strategy) {
  std::vector<std::optional<Vertex>> team(rules.start.begin(), rules.start.end());
  team.resize(2);
  if (team[0] == opening.anchor) std::swap(team[0], team[1]);

  const auto first = static_cast<std::uint32_t>(strategy.size());
  strategy.push_back({.from = team[0], .to = opening.landing});
  for (std::uint32_t index = first; index < strategy.size(); ++index) {
    const Vertex here = strategy[index].to;
    const auto after = strategy[index].after;
    const Vertex behind = after ? strategy[*after].to : opening.anchor;
    const std::optional<Vertex> flyer = after ? behind : team[1];
    for (const Vertex next : graph.neighbours(here)) {
      if (next == behind || next == here) continue;
      strategy.push_back({.after = index, .from = flyer, .to = next});
    }
  }
}

/// One pursuer blocks nothing while it flies, so it wins only where the evader can't move.
std::size_t fewest_pursuers(const Rules& rules, const std::vector<Opening>& openings) {
  std::size_t team = rules.start.size();
  for (const Opening& opening : openings) {
    const bool is_stuck = opening.anchor == no_vertex && opening.flights == 1;
    team = std::max<std::size_t>(team, is_stuck ? 1 : 2);
  }
  return team;
}

}  // namespace

Result chase_in_forest(const Graph& graph, const SpanningForest& forest, const Rules& rules,
                       bool with_strategy) {
  const std::vector<Opening> openings = Openings(forest, rules).in_playing_order();
  Result result;
  const std::size_t number = fewest_pursuers(rules, openings);
  const std::string_view flyers =
      number == 1 ? by_one_flyer : "a lone pursuer blocks nothing while it flies";
  set_bounds(result, {number, {number == rules.start.size() ? by_perches : flyers}}, number);
  Vertex flights = 0;
  if (with_strategy) result.strategy.reserve(graph.vertex_count());
  for (const Opening& opening : openings) {
    flights = std::max(flights, opening.flights);
    if (with_strategy) leapfrog(graph, rules, opening, result.strategy);
  }
  set_win(result, 2, flights, flights);
  return result;
}

}  // namespace freki::helicopter
