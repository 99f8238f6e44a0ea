// The robber picks its component, so each has a squad of its own and the numbers add up.

#include <algorithm>
#include <queue>
#include <utility>

#include "freki/cops.hpp"
#include "games/cops/glance.hpp"
#include "games/cops/squad.hpp"
#include "graph/checks.hpp"
#include "runtime/outcome.hpp"

namespace freki::cops {
namespace {

class Force {
 public:
  Force(const Graph& graph, const Rules& rules, bool with_plan, Control& control)
      : control_(control) {
    const Graph simple = without_loops(graph);
    const VertexLists lists = components(simple);
    Subgraphs subgraphs(simple);
    for (std::size_t index = 0; index < lists.size(); ++index) {
      if (lists[index].size() == 1) {
        isolated_.push_back(lists[index].front());
      } else {
        squads_.emplace_back(subgraphs.induced_by(lists[index]), rules.lazy, with_plan, control);
      }
    }
  }

  [[nodiscard]] Bounds bounds() const {
    Bounds sum{isolated_.size(), isolated_.size()};
    for (const Squad& squad : squads_) {
      sum = {sum.lower + squad.bounds().lower, sum.upper + squad.bounds().upper};
    }
    return sum;
  }

  [[nodiscard]] std::string proof() const {
    const bool is_connected = squads_.size() == 1 && isolated_.empty();
    return is_connected ? squads_[0].proof() : "each component needs cops of its own";
  }

  /// Until the bounds meet or, given a team, until it is known to lose or to need just one round.
  void narrow(std::optional<std::size_t> team) {
    if (team > isolated_.size() && squads_.size() == 1) {
      squads_[0].try_one_round(*team - isolated_.size());
    }
    if (team >= bounds().upper) return;
    std::size_t lower = bounds().lower;
    for (Squad& squad : squads_) {
      if (team && lower > team) return;
      lower -= squad.bounds().lower;
      squad.narrow(team.value_or(max_vertices) - lower);
      lower += squad.bounds().lower;
    }
  }

  /// Each spare cop joins the slowest squad, as nothing else can shorten the chase.
  void hasten(std::size_t team) {
    std::priority_queue<std::pair<std::size_t, std::size_t>> by_rounds;
    std::size_t spare = team - isolated_.size();
    for (std::size_t index = 0; index < squads_.size(); ++index) {
      by_rounds.emplace(squads_[index].rounds(), index);
      spare -= squads_[index].team();
    }
    while (by_rounds.top().first > 1) {
      const auto [rounds, index] = by_rounds.top();
      control_.show({1, rounds}, true);
      Squad& slowest = squads_[index];
      if ((spare == 0 && slowest.is_fastest()) || slowest.is_beyond(slowest.team() + spare)) return;
      if (slowest.is_fastest()) {
        slowest.add_cop();
        --spare;
      }
      slowest.hasten();
      by_rounds.pop();
      by_rounds.emplace(slowest.rounds(), index);
    }
  }

  [[nodiscard]] std::size_t rounds(bool of_fastest_only = false) const {
    std::size_t most = 0;
    for (const Squad& squad : squads_) {
      if (!of_fastest_only || squad.is_fastest()) most = std::max(most, squad.rounds());
    }
    return most;
  }

  Strategy strategy() && {
    Strategy strategy;
    for (Squad& squad : squads_) std::move(squad).append_plan(strategy);
    if (!isolated_.empty()) strategy.push_back({std::move(isolated_)});
    return strategy;
  }

 private:
  Control& control_;
  std::vector<Squad> squads_;
  std::vector<Vertex> isolated_;
};

}  // namespace

Result solve(const Graph& graph, const Rules& rules, const Options& options) {
  require_undirected(graph);
  const std::optional<std::size_t> asked = options.pursuers;
  if (const auto number = options.with_rounds ? std::nullopt : number_at_a_glance(graph)) {
    return result_of_number<Result>(*number, asked);
  }
  Control control(options);
  Force force(graph, rules, options.with_rounds, control);
  Result result;
  control.run(result, [&] { force.narrow(asked); });
  set_bounds(result, force.bounds(), force.proof());
  if (!set_team(result, asked) || !options.with_rounds) return result;
  if (result.pursuers >= graph.vertex_count()) {
    set_win(result, result.pursuers, 0, 0);
    if (graph.vertex_count() > 0) result.strategy = {{first_vertices(graph.vertex_count())}};
    return result;
  }

  std::size_t least_rounds = 1;
  if (asked && result.complete) control.run(result, [&] { force.hasten(*asked); });
  if (result.complete) least_rounds = std::max(least_rounds, force.rounds(!asked));
  set_win(result, result.pursuers, least_rounds, force.rounds());
  if (options.with_strategy) result.strategy = std::move(force).strategy();
  return result;
}

}  // namespace freki::cops
