// A depth-first search of an AND/OR graph of territories, with a limit on the rounds that may be
// infinite.
//
// A position is marked as lost when the search enters it, so a move that leads back to it, or to a
// superset, is refuted. If the position is won after all, the marks since then are taken back. So
// the marks that stay are closed: each move from one leads to a superset of another, which needs at
// most one round less. That is the evader's certificate.
//
// `Moves` has a Set, keeps_pursuers, key_of(team) and team_of(key), and:
//   for_each_move(state, counter, visit(move, cost, its largest outcome or null)), where a state
//   with no territory has the openings; outcomes(state, move, states); is_implied(observation), for
//   a capture that a strategy leaves out.
#pragma once

#include <queue>

#include "engines/generic/territory_game.hpp"
#include "engines/generic/territory_store.hpp"
#include "structures/vertex_set.hpp"

namespace freki::generic {

template <class Moves>
class TerritorySearch final : public TerritoryGame {
 public:
  using Set = Moves::Set;
  using Team = std::vector<Vertex>;

  TerritorySearch(std::unique_ptr<Moves> moves, std::size_t team, std::size_t most_symmetries,
                  Control& control)
      : moves_(std::move(moves)),
        team_(team),
        control_(control),
        store_(*moves_, graph().vertex_count(),
               most_symmetries > 1 ? small_subgroup(graph(), most_symmetries)
                                   : std::vector<Permutation>(),
               control) {}

  void play(Goal goal, Finding<Plan>& finding) override {
    WorkBudget budget(control_);
    const std::optional<std::uint32_t> rounds = search({}, never, budget);
    finding.is_exhaustive = !rounds;
    if (rounds && goal == Goal::who_wins) finding.plan.emplace();
    if (!rounds || goal == Goal::who_wins) return;
    finding.plan = list_plan();
    // The first win may wander, so a little more work goes into it even when nobody asks.
    constexpr std::int64_t least_steps = 3'000'000;  // About ten milliseconds.
    attempt(control_, goal == Goal::strategy ? least_steps + budget.spent() : WorkBudget::unlimited,
            [&](WorkBudget& allowance) {
              while (finding.least_rounds < finding.plan->rounds) {
                const std::size_t middle = (finding.least_rounds + finding.plan->rounds) / 2;
                if (search({}, static_cast<std::uint32_t>(middle + 1), allowance)) {
                  finding.plan = list_plan();
                } else {
                  finding.least_rounds = middle + 1;
                }
              }
            });
  }

  Certificate refute(std::optional<std::size_t> rounds) override {
    WorkBudget budget(control_);
    if (search({}, static_cast<std::uint32_t>(rounds.value_or(never)), budget))
      throw std::logic_error("the pursuers do better than the search has claimed");
    Certificate certificate{CertificateKind::safe_territories, team_, rounds};
    WorkCounter counter(budget);
    store_.write(certificate, counter);
    return certificate;
  }

  std::size_t choose(std::span<const Observation> observations) override {
    WorkBudget budget(control_);
    std::size_t best = 0;
    std::uint32_t most = 0;
    for (std::size_t index = 0; index < observations.size(); ++index) {
      const State<Set> state = state_of(observations[index].position);
      if (!search(state, never, budget)) return index;
      for (; most == 0 || !search(state, most, budget); ++most) best = index;
    }
    return best;
  }

 private:
  struct Candidate {
    auto operator<=>(const Candidate&) const = default;

    /// Its cost, and its place among the moves.
    std::pair<std::uint64_t, std::uint64_t> rank;
    Team move{};
  };

  struct Frame {
    State<Set> state;
    std::uint32_t most_rounds = 0;
    std::size_t marks_before = 0;
    /// The cheapest last. Those up to `tried` were listed before.
    std::vector<Candidate> candidates{};
    std::optional<Candidate> tried{};
    /// How many to list next, or 0 when there are no more.
    std::size_t batch = 8;
  };

  [[nodiscard]] const Graph& graph() const { return moves_->rulebook.graph; }

  [[nodiscard]] State<Set> state_of(const Position& position) const {
    return {moves_->key_of(position.pursuers), Set(position.territory)};
  }

  static std::uint32_t one_less(std::uint32_t most_rounds) {
    return most_rounds == never ? never - 1 : most_rounds - 1;
  }

  /// There may be millions of moves, so only the cheapest that aren't refuted yet are kept.
  void list_candidates(Frame& frame, WorkCounter& counter) {
    std::priority_queue<Candidate> kept;
    std::uint64_t place = 0;
    const auto take = [&](const Team& move, std::uint64_t cost, const State<Set>* largest) {
      const std::pair rank(cost, place++);
      if (frame.tried && rank <= frame.tried->rank) return true;
      if (kept.size() == frame.batch && rank > kept.top().rank) return true;
      if (largest != nullptr && store_.outlasts(*largest, one_less(frame.most_rounds))) return true;
      kept.push({rank, move});
      if (kept.size() > frame.batch) kept.pop();
      counter.count(30 + store_.take_steps());
      return largest != nullptr;
    };
    moves_->for_each_move(frame.state, counter, take);
    constexpr std::size_t largest_batch = 1 << 20;  // Some tens of megabytes.
    frame.batch = kept.size() < frame.batch ? 0 : std::min(16 * frame.batch, largest_batch);
    if (!kept.empty()) frame.tried = kept.top();
    for (; !kept.empty(); kept.pop()) frame.candidates.push_back(kept.top());
  }

  /// The rounds of the frame's cheapest move if it is known to win. Otherwise it drops the move, or
  /// names the smallest outcome that is open.
  std::optional<std::uint32_t> try_candidate(Frame& frame, std::optional<State<Set>>& open) {
    const std::uint32_t most_rounds = one_less(frame.most_rounds);
    moves_->outcomes(frame.state, frame.candidates.back().move, outcomes_);
    if (std::ranges::any_of(outcomes_,
                            [&](const auto& each) { return store_.outlasts(each, most_rounds); })) {
      frame.candidates.pop_back();
      return std::nullopt;
    }
    std::ranges::sort(outcomes_, {}, [](const State<Set>& each) { return each.territory.size(); });
    std::uint32_t slowest = 0;
    for (const State<Set>& outcome : outcomes_) {
      slowest = std::max(slowest, store_.rounds_to_win(outcome, std::min(most_rounds, never - 1)));
      if (slowest <= most_rounds) continue;
      open = outcome;
      return std::nullopt;
    }
    return slowest + 1;
  }

  void enter(std::vector<Frame>& stack, const State<Set>& state, std::uint32_t most_rounds) {
    stack.push_back({state, most_rounds, store_.mark_count()});
    control_.count_states(1);
    if (!state.territory.empty())
      store_.mark(state, most_rounds == never ? never : most_rounds + 1);
  }

  /// The rounds of a win within `most_rounds`. From the empty state the opening counts as one.
  std::optional<std::uint32_t> search(const State<Set>& root, std::uint32_t most_rounds,
                                      WorkBudget& budget) {
    WorkCounter counter(budget);
    std::vector<Frame> stack;
    std::optional<std::uint32_t> rounds;
    const std::size_t marks_before = store_.mark_count();
    try {
      for (enter(stack, root, most_rounds); !stack.empty();) rounds = take_step(stack, counter);
    } catch (...) {
      store_.unmark(marks_before);
      throw;
    }
    return rounds;
  }

  /// Returns the rounds where the top frame ends in a win.
  std::optional<std::uint32_t> take_step(std::vector<Frame>& stack, WorkCounter& counter) {
    counter.count(100 + store_.take_steps());
    Frame& frame = stack.back();
    if (frame.candidates.empty()) {
      frame.batch > 0 ? list_candidates(frame, counter) : stack.pop_back();
      return std::nullopt;
    }
    std::optional<State<Set>> open;
    const auto rounds = try_candidate(frame, open);
    if (open) enter(stack, *open, frame.most_rounds == never ? never : frame.most_rounds - 1);
    if (!rounds) return std::nullopt;
    store_.unmark(frame.marks_before);
    const Team& move = frame.candidates.back().move;
    frame.state.territory.empty() ? void(opening_ = move)
                                  : store_.add_win(frame.state, *rounds, move);
    stack.pop_back();
    return rounds;
  }

  Decision decide(const Position& position) {
    Team sorted;
    const std::uint32_t rounds = store_.rounds_to_win(state_of(position), 1, &sorted);
    Decision decision{{sorted}, rounds - 1};
    if (!Moves::keeps_pursuers) return decision;
    std::vector<Vertex> order = first_vertices(sorted.size());
    std::ranges::sort(order, {}, [&](Vertex place) { return position.pursuers[place]; });
    for (std::size_t i = 0; i < order.size(); ++i) decision.move.pursuers[order[i]] = sorted[i];
    return decision;
  }

  Plan list_plan() {
    const auto policy = [&](const std::vector<Observation>& observations) {
      std::vector<std::optional<Decision>> decisions(observations.size());
      for (std::size_t i = 0; i < decisions.size(); ++i) {
        if (!moves_->is_implied(observations[i])) decisions[i] = decide(observations[i].position);
      }
      return decisions;
    };
    return unfold(moves_->rulebook, {opening_}, policy, control_);
  }

  std::unique_ptr<Moves> moves_;
  std::size_t team_;
  Control& control_;
  TerritoryStore<Moves> store_;
  Team opening_;
  std::vector<State<Set>> outcomes_;
};

/// A search with Moves<Set>(graph, arguments...), for sets that are just wide enough. There are few
/// widths, as each is slow to compile. `most_symmetries` is what one state's images may cost.
template <template <class> class Moves, class... Arguments>
std::unique_ptr<TerritoryGame> make_search(const Graph& graph, std::size_t team,
                                           std::size_t most_symmetries, Control& control,
                                           const Arguments&... arguments) {
  constexpr Vertex fewest_for_symmetry = 10;  // A smaller search is done before nauty is.
  // The group is listed to learn its size, with two permutations and a hash entry for each element.
  const std::size_t bytes_per_symmetry = (2 * sizeof(Vertex) * graph.vertex_count()) + 200;
  while (!control.has_room(most_symmetries * bytes_per_symmetry)) most_symmetries /= 2;
  const auto make = [&]<class Set>(Set /*width*/) -> std::unique_ptr<TerritoryGame> {
    return std::make_unique<TerritorySearch<Moves<Set>>>(
        std::make_unique<Moves<Set>>(graph, team, control, arguments...), team,
        graph.vertex_count() < fewest_for_symmetry ? 1 : most_symmetries, control);
  };
  if (graph.vertex_count() <= 64) return make(VertexSet<1>());
  if (graph.vertex_count() <= 256) return make(VertexSet<4>());
  if (graph.vertex_count() > max_set_capacity) throw LimitReached(Limit::size);
  return make(VertexSet<max_set_capacity / 64>());
}

}  // namespace freki::generic
