// The moves of cops that see only so far, on sets of vertices.

#include "engines/cops/variants.hpp"
#include "engines/generic/territory_search.hpp"

namespace freki::cops {
namespace {

template <class VertexSetType>
class SightMoves {
 public:
  using Set = VertexSetType;
  using State = generic::State<Set>;
  static constexpr bool keeps_pursuers = true;

  SightMoves(const Graph& graph, std::size_t team, Control& control, const Rules& rules)
      : rulebook(graph, rules), rules_(rules), team_(team), index_(graph.vertex_count(), team) {
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
      control.poll();
      steps_.emplace_back(rulebook.steps[vertex]);
      captured_.emplace_back(ball(graph, {&vertex, 1}, rules.radius));
      visible_.emplace_back(ball(graph, {&vertex, 1}, rules.sight));
    }
    starts_ = rules.evader.empty() ? Set::below(graph.vertex_count()) : Set(rules.evader);
  }

  /// Teams that an attack has made smaller have keys too.
  [[nodiscard]] std::uint64_t key_of(const Team& team) const {
    return (index_.index_of(scratch_ = team) * (team_ + 1)) + team.size();
  }
  [[nodiscard]] Team team_of(std::uint64_t key) const {
    return index_.team_at(key % (team_ + 1), key / (team_ + 1));
  }

  [[nodiscard]] bool is_implied(const Observation& observation) const {
    return observation.seen != no_vertex &&
           rulebook.within_a_step(observation.position.pursuers)[observation.seen];
  }

  /// A move costs what its largest outcome has, and then what all have.
  template <class Visit>
  void for_each_move(const State& state, WorkCounter& counter, const Visit& visit) const {
    std::vector<State> found;
    const auto rate = [&](const Move& move) {
      outcomes(state, move.pursuers, found);
      counter.count(20 + found.size());
      const State* largest = nullptr;
      std::uint64_t most = 0;
      std::uint64_t total = 0;
      for (const State& outcome : found) {
        const Vertex size = outcome.territory.size();
        if (size > most) largest = &outcome;
        most = std::max<std::uint64_t>(most, size);
        total += size;
      }
      return visit(move.pursuers, (most << 32U) + total, largest);
    };
    state.territory.empty()
        ? rulebook.for_each_opening(team_, rate)
        : rulebook.for_each_move({team_of(state.team), {state.territory.front()}}, team_, rate);
  }

  void outcomes(const State& state, const Team& team, std::vector<State>& found) const {
    Set occupied;
    Set visible;
    for (const Vertex cop : team) {
      occupied.insert(cop);
      visible |= visible_[cop];
    }
    const Set caught = captured_by(team, occupied);
    const std::uint64_t key = key_of(team);
    found.clear();
    Set reached;
    const auto add = [&](const Set& stops) {
      reached |= stops;
      const Set hidden = stops - caught - visible;
      if (!hidden.empty()) found.push_back({key, hidden});
    };
    const Set alive = state.territory - caught;
    add(state.territory.empty() ? starts_ - occupied : spread(alive - visible, occupied));
    for (const Set seen = alive & visible; const Vertex robber : seen)
      add(spread(Set().with(robber), occupied));
    for (const Set seen = (reached & visible) - caught - occupied; const Vertex robber : seen)
      found.push_back({key, Set().with(robber)});
    if (!rules_.attack) return;
    for (const Set attacked = reached & occupied; const Vertex robber : attacked) {
      Team others = team;
      others.erase(std::ranges::find(others, robber));
      if (!captured_by(others, occupied).contains(robber))
        found.push_back({key_of(others), Set().with(robber)});
    }
  }

  Rulebook rulebook;

 private:
  [[nodiscard]] Set captured_by(const Team& team, const Set& occupied) const {
    Set caught;
    for (const Vertex cop : team) caught |= captured_[cop];
    if (!rules_.surround) return caught;
    caught = {};
    for (Vertex robber = 0; robber < steps_.size(); ++robber) {
      if (steps_[robber].without(robber).is_within(occupied)) caught.insert(robber);
    }
    return caught;
  }

  /// Where the robbers' paths end, which may be on a cop.
  [[nodiscard]] Set walk(Set fresh, const Set& occupied) const {
    Set reached;
    for (std::size_t length = 0; length < rulebook.range && !fresh.empty(); ++length) {
      Set next;
      for (const Vertex vertex : fresh) next |= steps_[vertex];
      fresh = next - reached - occupied;
      reached |= next;
    }
    return reached;
  }

  [[nodiscard]] Set spread(const Set& robbers, const Set& occupied) const {
    if (!rulebook.must_leave) return walk(robbers, occupied);
    Set reached;
    for (const Vertex robber : robbers)
      reached |= walk(Set().with(robber), occupied).without(robber) | steps_[robber];
    return reached;
  }

  const Rules& rules_;
  std::size_t team_;
  TeamIndex index_;
  Set starts_;
  /// By vertex: the robber's steps, and what a cop there captures and sees.
  std::vector<Set> steps_;
  std::vector<Set> captured_;
  std::vector<Set> visible_;
  mutable Team scratch_;
};

}  // namespace

std::unique_ptr<generic::TerritoryGame> game_with_sight(const Graph& graph, const Rules& rules,
                                                        std::size_t team, Control& control) {
  constexpr double most_keys = 1e19;
  if (Layout::estimate_row(graph.vertex_count(), team) * static_cast<double>(team + 1) > most_keys)
    throw LimitReached(Limit::size);
  constexpr std::size_t most_symmetries = 1024;  // Their images cost about what a state's moves do.
  return generic::make_search<SightMoves>(graph, team, most_symmetries, control, rules);
}

}  // namespace freki::cops
