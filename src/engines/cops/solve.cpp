// The robber picks its component, so each has cops of its own and the numbers add up.

#include "engines/generic/solve.hpp"

#include <queue>

#include "engines/cops/prove.hpp"
#include "engines/cops/variants.hpp"
#include "engines/outcome.hpp"
#include "engines/proving.hpp"
#include "graph/checks.hpp"
#include "runtime/schedule.hpp"

namespace freki::cops {
namespace {

class GraphSolver {
 public:
  GraphSolver(const Graph& graph, const Rules& rules, bool with_plan, Control& control)
      : control_(control) {
    const VertexLists lists = components(graph);
    Subgraphs subgraphs(graph);
    for (std::size_t index = 0; index < lists.size(); ++index) {
      if (lists[index].size() == 1) {
        isolated_.push_back(lists[index].front());
      } else {
        Subgraph part = subgraphs.induced_by(lists[index]);
        if (part.graph.has_loop()) part.graph = without_loops(part.graph);
        components_.emplace_back(std::move(part), rules, with_plan, control);
      }
    }
  }

  [[nodiscard]] Bounds bounds() const {
    Bounds sum{isolated_.size(), isolated_.size()};
    for (const ComponentSolver& component : components_) {
      sum = {sum.lower + component.bounds().lower, sum.upper + component.bounds().upper};
    }
    return sum;
  }

  [[nodiscard]] LowerBound lower_bound() const {
    const bool is_connected = components_.size() == 1 && isolated_.empty();
    return is_connected ? components_[0].lower_bound()
                        : LowerBound{bounds().lower, Reason::components};
  }

  /// Until the bounds meet or, given a team, until it is known to lose or to need just one round.
  void tighten_bounds(std::optional<std::size_t> team) {
    using enum ComponentSolver::Prospect;
    if (team > isolated_.size() && components_.size() == 1) {
      components_[0].try_one_round(*team - isolated_.size());
    }
    if (team >= bounds().upper) return;
    StallCutoff cutoff;
    constexpr std::int64_t first_steps = 30'000'000;  // A table of a second or two goes at once.
    for (std::int64_t steps = first_steps;;
         steps = std::min(steps + (steps / 2), WorkBudget::unlimited / 4)) {
      const auto prospect = take_turns(team, steps);
      if (bounds().lower == bounds().upper || bounds().lower > team.value_or(infinite)) return;
      if (prospect == table) continue;
      if (prospect == nothing || team >= team_of_plans()) throw LimitReached(Limit::memory);
      cutoff.check(bounds(), control_, Limit::memory);
    }
  }

  /// The bounds have met.
  void write_plans(bool is_asked_for) {
    for (ComponentSolver& component : components_) component.write_plan(is_asked_for);
  }

  [[nodiscard]] std::size_t team_of_plans() const {
    std::size_t team = isolated_.size();
    for (const ComponentSolver& component : components_) team += component.team();
    return team;
  }

  /// Each spare cop joins the slowest component, as nothing else can shorten the chase.
  void minimize_rounds(std::size_t team) {
    std::priority_queue<std::pair<std::size_t, std::size_t>> by_rounds;
    std::size_t spare = team - isolated_.size();
    for (std::size_t index = 0; index < components_.size(); ++index) {
      by_rounds.emplace(components_[index].rounds(), index);
      spare -= components_[index].team();
    }
    while (by_rounds.top().first > 1) {
      const auto [rounds, index] = by_rounds.top();
      control_.show({1, rounds}, true);
      ComponentSolver& slowest = components_[index];
      if ((spare == 0 && slowest.is_fastest()) || slowest.cannot_be_faster(slowest.team() + spare))
        return;
      if (slowest.is_fastest()) {
        slowest.add_cop();
        --spare;
      }
      slowest.minimize_rounds();
      by_rounds.pop();
      by_rounds.emplace(slowest.rounds(), index);
    }
  }

  [[nodiscard]] std::size_t rounds(bool of_fastest_only = false) const {
    std::size_t most = 0;
    for (const ComponentSolver& component : components_) {
      if (!of_fastest_only || component.is_fastest()) most = std::max(most, component.rounds());
    }
    return most;
  }

  /// With `is_last`, the plans are given away.
  Strategy strategy(bool is_last) {
    Strategy strategy;
    for (ComponentSolver& component : components_) component.append_plan(strategy, is_last);
    if (!isolated_.empty()) strategy.push_back({isolated_});
    return strategy;
  }

  /// Empty where the plans back the upper bound.
  std::optional<Premises> premises() {
    if (std::ranges::none_of(components_, &ComponentSolver::premise)) return std::nullopt;
    Premises premises;
    for (ComponentSolver& component : components_) {
      const Certificate* const own = component.premise();
      own == nullptr ? component.append_plan(premises.strategy, false)
                     : premises.certificates.push_back(*own);
    }
    if (!isolated_.empty()) premises.strategy.push_back({isolated_});
    return premises;
  }

  void prove(const Rules& rules, Result& result) const {
    cops::prove(rules, components_, isolated_.size(), result, control_);
  }

 private:
  /// One for each component. Returns the best prospect.
  ComponentSolver::Prospect take_turns(std::optional<std::size_t> team, std::int64_t steps) {
    auto best = ComponentSolver::Prospect::nothing;
    Bounds sum = bounds();
    for (ComponentSolver& component : components_) {
      if (team && sum.lower > team) break;
      Bounds& others = component.others;
      others = {sum.lower - component.bounds().lower, sum.upper - component.bounds().upper};
      best = std::max(best, component.take_turn(team.value_or(max_vertices) - others.lower, steps));
      sum = {others.lower + component.bounds().lower, others.upper + component.bounds().upper};
    }
    return best;
  }

  Control& control_;
  std::vector<ComponentSolver> components_;
  std::vector<Vertex> isolated_;
};

void find_rounds(const Graph& graph, const Options& options, GraphSolver& solver, Result& result,
                 Control& control) {
  const std::optional<std::size_t> asked = options.pursuers;
  if (result.pursuers >= graph.vertex_count()) {
    set_win(result, result.pursuers, 0, 0);
    if (graph.vertex_count() > 0) result.strategy = {{first_vertices(graph.vertex_count())}};
    return;
  }

  std::size_t least_rounds = 1;
  if (asked && result.complete) control.run(result, [&] { solver.minimize_rounds(*asked); });
  if (result.complete) least_rounds = std::max(least_rounds, solver.rounds(!asked));
  set_win(result, result.pursuers, least_rounds, solver.rounds());
  if (options.with_strategy) result.strategy = solver.strategy(true);
}

}  // namespace

Result solve(const Graph& graph, const Rules& rules, const Options& options) {
  if (lacks_what_proofs_need(options)) return solve(graph, rules, with_what_proofs_need(options));
  require_playable(graph, rules, options.pursuers);
  const std::optional<std::size_t> asked = options.pursuers;
  if (!asked && !rules.start.empty()) {
    Options with_team = options;
    with_team.pursuers = rules.start.size();
    return solve(graph, rules, with_team);
  }
  if (!options.with_rounds && small_proven_for.covers(graph, rules)) {
    if (const auto number = solve_small(graph)) return result_of_number<Result>(*number, asked);
  }
  // With no vertex, all rules are the same game.
  if (graph.vertex_count() > 0 &&
      !(classic_proven_for.covers(graph, rules) && covers_proven_for.covers(graph, rules))) {
    return table_proven_for.covers(graph, rules) || sight_proven_for.covers(graph, rules)
               ? solve_variant(graph, rules, options)
               : generic::solve<Result>(Rulebook(graph, rules), options);
  }
  Control control(options);
  GraphSolver solver(graph, rules, options.with_rounds, control);
  Result result;
  control.run(result, [&] {
    solver.tighten_bounds(asked);
    const auto [lower, upper] = solver.bounds();
    // The plan for a team that loses is needed only by a proof.
    if (options.with_rounds && lower == upper && (asked.value_or(upper) >= upper || options.prove))
      solver.write_plans(asked >= upper);
  });
  set_bounds(result, solver.lower_bound(), solver.bounds().upper);
  const bool wins = set_team(result, asked);
  if (options.with_rounds) result.premises = solver.premises();
  if (options.prove && result.pursuers != result.bounds.upper && !result.premises)
    result.upper_strategy = solver.strategy(false);
  if (wins && options.with_rounds && result.pursuers >= solver.team_of_plans())
    find_rounds(graph, options, solver, result, control);
  if (options.prove) solver.prove(rules, result);
  return result;
}

}  // namespace freki::cops
