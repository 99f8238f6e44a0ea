// Plans that clear the vertices in a fixed order: the upper bound on graphs of any size.
//
// The rabbit's walk alternates between the two sides of a bipartite board. That is the graph itself
// if it is bipartite, and otherwise two copies of it, one for even and one for odd rounds. Each
// side has a cleared prefix. To keep the other side's prefix clear, a volley shoots its sources
// outside this side's prefix, the guards. Spare hunters lengthen that prefix. When neither side can
// grow, the team must.

#include <utility>

#include "engines/hunters/exact.hpp"
#include "engines/hunters/methods.hpp"
#include "graph/spanning_forest.hpp"

namespace freki::hunters {
namespace {

Graph two_copies(const Graph& jumps) {
  const Vertex count = jumps.vertex_count();
  std::vector<Edge> edges;
  for (const auto [from, to] : jumps.edges()) {
    edges.insert(edges.end(), {{from, count + to}, {count + from, to}});
  }
  return {2 * std::size_t{count}, edges,
          jumps.directed() ? Direction::directed : Direction::undirected};
}

/// Breadth first from a far end, which suits graphs like grids and rings.
std::vector<Vertex> breadth_first_order(const Graph& board, Control& control) {
  std::vector<Vertex> order{0};
  for (int turn = 0; turn < 3; ++turn) {
    control.poll();
    order = breadth_first(board, std::array{order.back()});
  }
  return order;
}

/// One branch after another, which suits trees. The branch that needs the most guards goes first,
/// while its root needs none, so a tree takes at most a logarithmic team.
std::vector<Vertex> branch_order(const Graph& board, std::span<const Vertex> wave) {
  const Subgraph renumbered = Subgraphs(board).induced_by(wave);
  const SpanningForest tree(renumbered.graph);
  const Vertex count = board.vertex_count();
  std::vector<Vertex> guards(count, 0);
  std::vector<Vertex> size(count, 1);
  std::vector<Vertex> first_child(count, no_vertex);
  for (Vertex place = count; place-- > 1;) {
    const Vertex above = tree.parent[place];
    const Vertex rival = first_child[above];
    size[above] += size[place];
    if (rival != no_vertex)
      guards[above] = std::max(guards[above], std::min(guards[place], guards[rival]) + 1);
    guards[above] = std::max(guards[above], guards[place]);
    if (rival == no_vertex ||
        std::tie(guards[place], size[place]) > std::tie(guards[rival], size[rival])) {
      first_child[above] = place;
    }
  }
  // A subtree's range holds its first branch, then its other branches, then its root.
  std::vector<Vertex> order(count);
  std::vector<Vertex> begin(count, 0);
  std::vector<Vertex> next_free(count);
  for (Vertex place = 0; place < count; ++place) {
    if (const Vertex above = tree.parent[place]; place > 0) {
      begin[place] = first_child[above] == place
                         ? begin[above]
                         : std::exchange(next_free[above], next_free[above] + size[place]);
    }
    next_free[place] =
        begin[place] + (first_child[place] == no_vertex ? 0 : size[first_child[place]]);
    order[begin[place] + size[place] - 1] = renumbered.original[tree.vertex_at[place]];
  }
  return order;
}

struct Cost {
  std::size_t team = 0;
  std::size_t rounds = 0;
  std::size_t shots = 0;
};

/// One walk through an order.
class Sweep {
 public:
  struct Setting {
    /// For each vertex of the board, where the rabbit can come from.
    const Graph* sources = nullptr;
    /// The rabbit starts on the first.
    std::array<std::vector<Vertex>, 2> sides;
  };

  /// With `plan`, also records the volleys, with the board's vertices taken modulo `vertex_count`.
  static Cost run(const Setting& setting, std::size_t team, Control& control, Plan* plan = nullptr,
                  Vertex vertex_count = 1) {
    Sweep sweep(setting);
    WorkBudget budget(control);
    WorkCounter counter(budget);
    Cost cost{.team = team};
    std::size_t shortfall_before = 0;
    for (std::size_t side = 0;; side = 1 - side) {
      const std::size_t cleared_before = sweep.cleared_[1 - side];
      const std::size_t shortfall = sweep.advance(side, cost.team, counter);
      ++cost.rounds;
      cost.shots += sweep.guard_count_[side];
      if (plan != nullptr) plan->push_back(sweep.volley(side, vertex_count));
      if (shortfall == 0) return cost;
      const bool is_stuck = sweep.cleared_[1 - side] == cleared_before && shortfall_before > 0;
      if (is_stuck) cost.team += std::min(shortfall, shortfall_before);
      shortfall_before = is_stuck ? 0 : shortfall;
    }
  }

 private:
  enum class State : std::uint8_t { open, guarded, cleared };

  explicit Sweep(const Setting& setting)
      : setting_(setting), state_(setting.sources->vertex_count(), State::open) {}

  /// Clears more of the other side. Returns how many hunters are missing for its next vertex, or 0
  /// when it has none.
  std::size_t advance(std::size_t side, std::size_t team, WorkCounter& counter) {
    const auto is_open = [&](Vertex vertex) { return state_[vertex] == State::open; };
    const std::size_t other = 1 - side;
    for (; cleared_[other] < setting_.sides[other].size(); ++cleared_[other]) {
      const Vertex target = setting_.sides[other][cleared_[other]];
      const auto sources = setting_.sources->neighbours(target);
      counter.count(10 + sources.size());
      const auto needed =
          guard_count_[side] + static_cast<std::size_t>(std::ranges::count_if(sources, is_open));
      if (needed > team) return needed - team;
      for (const Vertex source : sources) {
        if (!is_open(source)) continue;
        state_[source] = State::guarded;
        guards_[side].push_back(source);
      }
      guard_count_[side] = needed;
      if (state_[target] == State::guarded) --guard_count_[other];
      state_[target] = State::cleared;
    }
    return 0;
  }

  std::span<const Vertex> volley(std::size_t side, Vertex vertex_count) {
    std::erase_if(guards_[side], [&](Vertex guard) { return state_[guard] == State::cleared; });
    volley_.clear();
    for (const Vertex guard : guards_[side]) volley_.push_back(guard % vertex_count);
    return volley_;
  }

  const Setting& setting_;
  std::vector<State> state_;
  std::array<std::size_t, 2> cleared_{};
  /// Those that were cleared since linger here until the next volley.
  std::array<std::vector<Vertex>, 2> guards_;
  std::array<std::size_t, 2> guard_count_{};
  std::vector<Vertex> volley_;
};

/// The bipartite board of a graph of jumps.
class Board {
 public:
  explicit Board(const Graph& jumps)
      : count_(jumps.vertex_count()),
        side_of_(two_sides(jumps)),
        sources_(side_of_ ? jumps : two_copies(jumps)) {
    if (sources_.directed()) sources_ = reversed(sources_);
  }

  [[nodiscard]] const Graph& sources() const { return sources_; }

  /// Keeps the order if it takes the fewest hunters so far.
  void try_order(std::span<const Vertex> order, std::size_t least_team, Control& control) {
    Sweep::Setting setting{.sources = &sources_, .sides = {}};
    for (const Vertex vertex : order) {
      const bool is_on_second = side_of_ ? (*side_of_)[vertex] : vertex >= count_;
      setting.sides[is_on_second ? 1 : 0].push_back(vertex);
    }
    for (int turn = 0; turn < 2; ++turn, std::swap(setting.sides[0], setting.sides[1])) {
      const Cost cost = Sweep::run(setting, Sweep::run(setting, least_team, control).team, control);
      if (std::tie(cost.team, cost.rounds) >= std::tie(least_.team, least_.rounds)) continue;
      least_ = cost;
      best_ = setting;
    }
  }

  /// A wide graph's tightest sweep creeps, and would be too long to hold. A larger team is faster.
  Plan plan(Control& control) {
    // The plan is copied a few times on its way to the result, and by then nothing can be dropped.
    const std::size_t bytes_per_shot = sizeof(Vertex) * (side_of_ ? 10 : 5);
    std::size_t most_shots = 4'000'000;
    while (!control.has_room(std::min(most_shots, least_.shots) * bytes_per_shot)) most_shots /= 2;
    most_shots = std::max(most_shots, 8 * std::size_t{count_});
    for (std::size_t more = 1 + (least_.team / 256); least_.shots > most_shots;
         more += more / 2 + 1)
      least_ = Sweep::run(best_, least_.team + more, control);
    control.make_room(least_.shots * sizeof(Vertex) * (side_of_ ? 3 : 1));
    Plan plan;
    Sweep::run(best_, least_.team, control, &plan, count_);
    return side_of_ ? for_both_sides(plan) : plan;
  }

 private:
  Vertex count_;
  std::optional<std::vector<bool>> side_of_;
  Graph sources_;
  Sweep::Setting best_;
  Cost least_{.team = SIZE_MAX};
};

}  // namespace

Plan sweep(const Graph& jumps, std::size_t least_team, Control& control) {
  Board board(jumps);
  const Graph undirected = jumps.directed() ? without_directions(board.sources()) : Graph();
  const Graph& shape = jumps.directed() ? undirected : board.sources();
  const std::vector<Vertex> wave = breadth_first_order(shape, control);
  board.try_order(wave, least_team, control);
  board.try_order(branch_order(shape, wave), least_team, control);
  return board.plan(control);
}

// Backwards, the landings grow a clear set whose border is below their team. The side that is
// behind needs guards only on that border and on its next vertex.
Plan sweep_along(const Graph& jumps, std::span<const Vertex> landings, std::size_t least_team,
                 Control& control) {
  Board board(jumps);
  const Vertex count = jumps.vertex_count();
  std::vector<Vertex> order;
  for (const Vertex vertex : landings) {
    order.push_back(vertex);
    if (board.sources().vertex_count() > count) order.push_back(count + vertex);
  }
  std::ranges::reverse(order);
  board.try_order(order, least_team, control);
  return board.plan(control);
}

}  // namespace freki::hunters
