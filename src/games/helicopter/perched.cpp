// Three questions about elimination orders settle most positions with perches.
//
// The pursuers can hold the perches and close in, or leave them and start afresh: two upper bounds.
// The evader can keep to its region, which is then played from an empty board: a lower bound. And a
// team that loses from an empty board loses from any perches in some region, so if it wins in all
// that are closed to the evader, the evader has that one. Open play decides what is left.

#include "games/helicopter/perched.hpp"

#include <algorithm>
#include <utility>

#include "games/helicopter/fastest.hpp"
#include "games/helicopter/open_play.hpp"
#include "games/helicopter/team.hpp"
#include "runtime/outcome.hpp"

namespace freki::helicopter {
namespace {

bool wins(TeamSearch& search, std::size_t team) {
  search.narrow(team);
  return search.bounds().upper <= team;
}

class PerchedChase {
 public:
  PerchedChase(const Graph& graph, const Rules& rules, Control& control)
      : graph_(graph),
        rules_(rules),
        control_(control),
        regions_(graph, rules),
        whole_(Subgraphs(graph).induced_by(regions_.surroundings)),
        held_(graph, regions_.open),
        closed_(graph, regions_.closed),
        inside_(Subgraphs(held_.piece.graph).induced_by(first_vertices(held_.free_count)).graph),
        whole_search_(whole_.graph, control),
        held_search_(held_.piece.graph, control),
        closed_search_(closed_.piece.graph, control),
        inside_search_(inside_, control),
        lower_(rules.start.size()),
        least_flights_(std::min<std::size_t>(1, regions_.open.size())) {}

  Result run(std::optional<std::size_t> asked) {
    Result result;
    control_.run(result, [&] {
      whole_search_.narrow(graph_.vertex_count());
      if (asked) decide(*asked);
      while (!asked && lower_ < upper()) decide(lower_);
    });
    set_bounds(result, {lower_, upper()}, proof_);
    result.pursuers = asked.value_or(upper());
    const std::size_t team = result.pursuers;
    if (team < lower_) set_loss(result);
    if (team < upper()) return result;

    if (held_search_.bounds().upper <= team) {
      offer(held_.piece, held_.behind_perches(held_search_.order()), team);
    }
    if (whole_search_.bounds().upper <= team) offer(whole_, whole_search_.order(), team);
    if (asked && result.complete) control_.run(result, [&] { hurry(team); });
    set_win(result, team, least_flights_, flights_);
    result.strategy = std::move(strategy_);
    return result;
  }

 private:
  [[nodiscard]] std::size_t upper() const {
    return std::max(rules_.start.size(), std::min({open_play_team_, whole_search_.bounds().upper,
                                                   held_search_.bounds().upper}));
  }

  void raise(std::size_t lower, std::string proof) {
    lower_ = lower;
    proof_ = std::move(proof);
  }

  void decide(std::size_t team) {
    control_.show({lower_, upper()});
    if (upper() <= team) return;
    if (!regions_.closed.empty() && wins(held_search_, team)) return;
    if (wins(whole_search_, team)) return;
    if (wins(closed_search_, team)) {
      raise(whole_search_.bounds().lower, whole_search_.proof());
    } else if (!wins(inside_search_, team)) {
      raise(inside_search_.bounds().lower, "within the evader's region, " + inside_search_.proof());
    } else if (OpenPlay play(whole_, regions_, rules_.start, team, control_); play.is_won()) {
      // A limit here leaves a larger team as the answer, and that one may be faster.
      std::size_t least = least_flights_;
      play_openly(play, team, least);
      least_flights_ = least;
      open_play_team_ = team;
    } else {
      raise(team + 1, "a search of all positions that the perches lead to");
    }
  }

  /// A strategy by an order may be faster than its depth, with other pursuers in the evader's way.
  void offer(Strategy strategy, std::size_t team) {
    const std::size_t flights = verify(graph_, rules_, team, strategy).rounds.value();
    if (flights >= flights_) return;
    flights_ = flights;
    strategy_ = std::move(strategy);
  }

  void offer(const Subgraph& piece, const Order& order, std::size_t team) {
    offer(flights_by_order(piece, {piece.graph, order}, rules_.start, team), team);
  }

  /// Returns the depth. The best order so far is offered even when a limit ends the search.
  std::size_t offer_shallowest(const Subgraph& piece, Order order, std::size_t team) {
    std::size_t least = least_flights_;
    try {
      shorten(piece.graph, team, order, least, control_);
    } catch (const LimitReached&) {
      offer(piece, order, team);
      throw;
    }
    offer(piece, order, team);
    return least;
  }

  void hurry(std::size_t team) {
    if (least_flights_ < flights_ && wins(held_search_, team)) {
      offer_shallowest(held_.piece, held_.behind_perches(held_search_.order()), team);
    }
    if (least_flights_ < flights_ && wins(inside_search_, team)) {
      Order order = inside_search_.order();
      shorten(inside_, team, order, least_flights_, control_);
    }
    if (least_flights_ < flights_ && wins(whole_search_, team)) {
      const std::size_t afresh = offer_shallowest(whole_, whole_search_.order(), team);
      // From an empty board the pursuers could land on the perches first.
      if (regions_.closed.empty() && afresh > least_flights_ + rules_.start.size()) {
        least_flights_ = afresh - rules_.start.size();
      }
    }
    if (least_flights_ < flights_) {
      OpenPlay play(whole_, regions_, rules_.start, team, control_);
      play_openly(play, team, least_flights_);
    }
  }

  void play_openly(OpenPlay& play, std::size_t team, std::size_t& least) {
    while (least < flights_) {
      control_.show({least, flights_}, flights_ != SIZE_MAX);
      if (auto strategy = play.win_within(least)) {
        offer(std::move(*strategy), team);
      } else {
        ++least;
      }
    }
  }

  const Graph& graph_;
  const Rules& rules_;
  Control& control_;
  Regions regions_;
  Subgraph whole_;
  Stage held_;
  Stage closed_;
  Graph inside_;
  TeamSearch whole_search_;
  TeamSearch held_search_;
  TeamSearch closed_search_;
  TeamSearch inside_search_;
  std::size_t lower_;
  std::string proof_ = "each perch takes a pursuer";
  std::size_t open_play_team_ = SIZE_MAX;
  std::size_t least_flights_;
  std::size_t flights_ = SIZE_MAX;
  Strategy strategy_;
};

}  // namespace

Result chase_from_perches(const Graph& graph, const Rules& rules, std::optional<std::size_t> team,
                          Control& control) {
  return PerchedChase(graph, rules, control).run(team);
}

}  // namespace freki::helicopter
