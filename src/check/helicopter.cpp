// Checks a helicopter strategy against the rules, without a search for every flight.
//
// Take a flight, and the ground that the evader can reach while it is in the air. An evader that
// runs to a vertex x of that ground and then sits still draws one line of flights, up to the first
// that announces x: call that x's last flight. If there is none, the evader has escaped.
//
// Sitting still is as good as any other play, unless at some flight on x's line a neighbour y is
// free and that flight is not on y's line. Call such a flight a leak. It is either where the two
// lines part, or where y's pursuer leaves. One pass over the ground's edges finds all leaks, and
// the check starts afresh from each first leak, and from each flight with a `when`. A strategy
// that never gives ground back has no leak, so one pass is all it takes.

#include "arguments/helicopter.hpp"

#include <fmt/format.h>

#include <limits>

#include "check/flight_tree.hpp"
#include "graph/checks.hpp"
#include "graph/text.hpp"

namespace freki::helicopter {
namespace {

using Step = FlightTree::Step;

std::string find_illegal_flight(const Graph& graph, FlightTree& tree, std::size_t pursuers) {
  for (Step step = 1; step < tree.end(0); ++step) {
    tree.go_to(step);
    const auto from = tree.flight(step).from;
    if (from && tree.sitting_on(*from) < 0) {
      return fmt::format("flight {} leaves vertex {}, where no pursuer sits", tree.index(step),
                         quote(graph.labels()[*from]));
    }
    if (tree.pursuers_used() > pursuers) {
      return fmt::format(
          "flight {} has no \"from\", but a team of {} has nobody off the graph then",
          tree.index(step), pursuers);
    }
  }
  return {};
}

class Replay {
 public:
  Replay(const Graph& graph, FlightTree& tree)
      : graph_(graph),
        tree_(tree),
        last_flight_(graph.vertex_count(), outside),
        came_from_(graph.vertex_count()),
        first_left_(graph.vertex_count(), 0),
        is_leak_(tree.end(0)) {}

  Verdict run(std::span<const Vertex> starts) {
    add_pass({.first = 0, .earlier = 0}, starts);
    while (!waiting_.empty()) {
      const std::size_t pass = waiting_.back();
      waiting_.pop_back();
      spread(pass);
      find_last_flights(passes_[pass].first);
      const auto free = std::ranges::find(ground_, uncovered,
                                          [&](Vertex vertex) { return last_flight_[vertex]; });
      if (free != ground_.end()) return trace_escape(pass, *free);
      if (pass != 0) mark_leaks(passes_[pass].first);
      settle(pass);
    }
    Verdict verdict;
    verdict.rounds = rounds_;
    return verdict;
  }

 private:
  static constexpr Step outside = std::numeric_limits<Step>::max();
  static constexpr Step uncovered = outside - 1;

  struct Pass {
    Step first;
    /// The pass that led to this one.
    std::size_t earlier;
  };

  void add_pass(Pass pass, std::span<const Vertex> starts) {
    waiting_.push_back(passes_.size());
    passes_.push_back(pass);
    starts_.push_back(starts);
  }

  /// Finds the ground: what the evader can reach during the pass's first flight.
  void spread(std::size_t pass) {
    for (const Vertex vertex : ground_) last_flight_[vertex] = outside;
    ground_.clear();
    tree_.go_to(passes_[pass].first);
    const auto reach = [&](Vertex vertex, Vertex from) {
      if (last_flight_[vertex] != outside || tree_.sitting_on(vertex) > 0) return;
      last_flight_[vertex] = uncovered;
      came_from_[vertex] = from;
      ground_.push_back(vertex);
    };
    for (const Vertex vertex : starts_[pass]) reach(vertex, vertex);
    if (pass == 0) return;  // The evader doesn't move before the first flight.
    for (std::size_t done = 0; done < ground_.size();) {
      const Vertex vertex = ground_[done++];
      for (const Vertex neighbour : graph_.neighbours(vertex)) reach(neighbour, vertex);
    }
  }

  /// Calls visit(step, vertex) for what the steps from `from` on cover by themselves. Only a pass's
  /// first flight is looked into when it has a `when`.
  template <class Visit>
  void for_each_cover(Step first, Step from, const Visit& visit) const {
    for (Step step = std::max<Step>(from, 1); step < tree_.end(from);) {
      const FlightTree::Move& flight = tree_.flight(step);
      if (step == first || !flight.has_when) {
        visit(step++, flight.to);
      } else {
        for (const Vertex vertex : tree_.when(step)) visit(step, vertex);
        step = tree_.end(step);
      }
    }
  }

  void find_last_flights(Step first) {
    for_each_cover(first, first, [&](Step step, Vertex vertex) {
      if (last_flight_[vertex] == uncovered) last_flight_[vertex] = step;
      is_leak_[step] = false;
    });
  }

  void mark_leaks(Step first) {
    const auto was_left = [&](Vertex perch, Step by) {
      return first_left_[perch] > first && tree_.leads_to(first_left_[perch], by);
    };
    for_each_cover(first, first, [&](Step step, Vertex vertex) {
      tree_.go_to(step);
      const auto from = tree_.flight(step).from;
      if (from && tree_.sitting_on(*from) == 0 && !was_left(*from, step)) first_left_[*from] = step;
      if (last_flight_[vertex] != step) return;
      for (const Vertex neighbour : graph_.neighbours(vertex)) {
        const Step other = last_flight_[neighbour];
        if (other == outside || (other != step && tree_.leads_to(other, step))) {
          if (was_left(neighbour, step)) is_leak_[first_left_[neighbour]] = true;
        } else if (!tree_.leads_to(step, other)) {
          const auto is_shared = [&](Step earlier) { return tree_.leads_to(earlier, other); };
          is_leak_[*std::ranges::partition_point(tree_.line(), is_shared)] = true;
        }
      }
    });
  }

  /// Counts the rounds of the lines with no leak, and leaves the others to later passes.
  void settle(std::size_t pass) {
    const Step first = passes_[pass].first;
    std::vector<Vertex> starts;
    for (Step step = std::max<Step>(first, 1); step < tree_.end(first);) {
      const FlightTree::Move& flight = tree_.flight(step);
      if (step == first || (pass != 0 && !is_leak_[step] && !flight.has_when)) {
        tree_.go_to(step);
        if (last_flight_[flight.to] == step) rounds_ = std::max(rounds_, tree_.line().size() - 1);
        ++step;
        continue;
      }
      starts.clear();
      for_each_cover(first, step, [&](Step covering, Vertex vertex) {
        if (last_flight_[vertex] == covering) starts.push_back(vertex);
      });
      if (!starts.empty()) add_pass({.first = step, .earlier = pass}, starts);
      step = tree_.end(step);
    }
  }

  /// The evader runs during each pass's first flight, and sits still in between.
  Verdict trace_escape(std::size_t pass, Vertex position) {
    Verdict verdict;
    for (Step step = passes_[pass].first; step != 0; step = tree_.parent(step)) {
      Run run{tree_.index(step), {position}};
      if (step == passes_[pass].first) {
        spread(pass);
        while (came_from_[position] != position)
          run.path.push_back(position = came_from_[position]);
        std::ranges::reverse(run.path);
        pass = passes_[pass].earlier;
      }
      verdict.escape.push_back(std::move(run));
    }
    std::ranges::reverse(verdict.escape);
    verdict.escape_start = position;
    return verdict;
  }

  const Graph& graph_;
  FlightTree& tree_;
  std::vector<Pass> passes_;
  /// For each pass, where the evader can be when its first flight lifts off.
  VertexLists starts_;
  std::vector<std::size_t> waiting_;
  std::vector<Vertex> ground_;
  std::vector<Step> last_flight_;
  std::vector<Vertex> came_from_;
  /// The first flight of the current line that left a vertex empty. Others' entries linger.
  std::vector<Step> first_left_;
  std::vector<bool> is_leak_;
  std::size_t rounds_ = 0;
};

}  // namespace

Verdict verify(const Graph& graph, const Rules& rules, std::size_t pursuers,
               const Strategy& strategy) {
  require_undirected(graph);
  require_perches(graph, rules.start, rules.evader, pursuers);
  FlightTree tree(graph, rules, strategy);
  Verdict verdict;
  verdict.illegal = find_illegal_flight(graph, tree, pursuers);
  if (!verdict.illegal.empty()) return verdict;

  std::vector<Vertex> starts = rules.evader;
  if (starts.empty()) {
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) starts.push_back(vertex);
  }
  return Replay(graph, tree).run(starts);
}

}  // namespace freki::helicopter
