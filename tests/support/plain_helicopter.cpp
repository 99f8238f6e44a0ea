#include "support/plain_helicopter.hpp"

#include <algorithm>
#include <bit>
#include <map>

namespace freki::test {
namespace {

using helicopter::Flight;
using helicopter::Strategy;
using Set = std::uint32_t;
using FlightIndex = std::optional<std::uint32_t>;

constexpr Set only(Vertex vertex) { return Set{1} << vertex; }

Set set_of(std::span<const Vertex> vertices) {
  Set set = 0;
  for (const Vertex vertex : vertices) set |= only(vertex);
  return set;
}

Set reach(const Graph& graph, Vertex from, Set blocked) {
  Set reached = only(from);
  for (Set waiting = reached; waiting != 0;) {
    const auto vertex = static_cast<Vertex>(std::countr_zero(waiting));
    const Set fresh = set_of(graph.neighbours(vertex)) & ~blocked & ~reached;
    reached |= fresh;
    waiting = (waiting & ~only(vertex)) | fresh;
  }
  return reached;
}

Set starts(Vertex vertex_count, const helicopter::Rules& rules) {
  if (!rules.evader.empty()) return set_of(rules.evader);
  return (only(vertex_count) - 1) & ~set_of(rules.start);
}

bool covers(const Strategy& strategy, std::uint32_t index, Vertex evader) {
  if (!strategy[index].when.empty()) return std::ranges::count(strategy[index].when, evader) > 0;
  for (std::uint32_t next = index + 1; next < strategy.size(); ++next) {
    if (strategy[next].after == index && covers(strategy, next, evader)) return true;
  }
  return strategy[index].to == evader;
}

FlightIndex next_flight(const Strategy& strategy, FlightIndex last, Vertex evader) {
  for (std::uint32_t index = 0; index < strategy.size(); ++index) {
    if (strategy[index].after == last && covers(strategy, index, evader)) return index;
  }
  return std::nullopt;
}

void lift(std::vector<Vertex>& perches, const Flight& flight) {
  if (flight.from) perches.erase(std::ranges::find(perches, *flight.from));
}

std::optional<std::size_t> play(const Graph& graph, const Strategy& strategy, FlightIndex last,
                                const std::vector<Vertex>& perches, Set positions) {
  std::map<std::uint32_t, Set> positions_by_flight;
  for (Vertex evader = 0; evader < graph.vertex_count(); ++evader) {
    if ((positions & only(evader)) == 0) continue;
    const FlightIndex index = next_flight(strategy, last, evader);
    if (!index) return std::nullopt;
    std::vector<Vertex> sitting = perches;
    lift(sitting, strategy[*index]);
    positions_by_flight[*index] |=
        reach(graph, evader, set_of(sitting)) & ~only(strategy[*index].to);
  }
  std::size_t longest = 0;
  for (const auto [index, next_positions] : positions_by_flight) {
    std::vector<Vertex> next_perches = perches;
    lift(next_perches, strategy[index]);
    next_perches.push_back(strategy[index].to);
    const auto rest = play(graph, strategy, index, next_perches, next_positions);
    if (!rest) return std::nullopt;
    longest = std::max(longest, *rest + 1);
  }
  return longest;
}

/// Where the evader loses by one more flight, while these pursuers sit.
Set lost_during_flight(const Graph& graph, Set sitting, const std::vector<Set>& lost) {
  Set losing = 0;
  for (Set rest = (only(graph.vertex_count()) - 1) & ~sitting; rest != 0;) {
    const Set ground = reach(graph, static_cast<Vertex>(std::countr_zero(rest)), sitting);
    rest &= ~ground;
    for (Vertex to = 0; to < graph.vertex_count(); ++to) {
      if ((ground & ~only(to) & ~lost[sitting | only(to)]) == 0) losing |= ground;
    }
  }
  return losing;
}

}  // namespace

PlainHelicopter::PlainHelicopter(const Graph& graph, std::size_t pursuers)
    : vertex_count_(graph.vertex_count()), lost_(1, std::vector<Set>(only(vertex_count_))) {
  while (true) {
    std::vector<Set> next = lost_.back();
    for (Set sitting = 0; sitting < next.size(); ++sitting) {
      if (static_cast<std::size_t>(std::popcount(sitting)) >= pursuers) continue;
      // The flyer was off the graph, shared a perch, or had any perch of its own.
      const Set losing = lost_during_flight(graph, sitting, lost_.back());
      for (Vertex from = 0; from < vertex_count_; ++from) {
        next[sitting | only(from)] |= losing & ~only(from);
      }
      next[sitting] |= losing;
    }
    if (next == lost_.back()) return;
    lost_.push_back(next);
  }
}

std::optional<std::size_t> PlainHelicopter::flights(const helicopter::Rules& rules) const {
  for (std::size_t count = 0; count < lost_.size(); ++count) {
    if ((starts(vertex_count_, rules) & ~lost_[count][set_of(rules.start)]) == 0) return count;
  }
  return std::nullopt;
}

std::optional<std::size_t> plain_flights(const Graph& graph, const helicopter::Rules& rules,
                                         const Strategy& strategy) {
  return play(graph, strategy, std::nullopt, rules.start, starts(graph.vertex_count(), rules));
}

bool is_true_escape(const Graph& graph, const helicopter::Rules& rules, const Strategy& strategy,
                    const helicopter::Verdict& verdict) {
  Vertex evader = verdict.escape_start;
  if ((starts(graph.vertex_count(), rules) & only(evader)) == 0) return false;
  std::vector<Vertex> perches = rules.start;
  FlightIndex last;
  for (const helicopter::Run& run : verdict.escape) {
    last = next_flight(strategy, last, evader);
    if (last != run.flight || run.path.front() != evader) return false;
    lift(perches, strategy[run.flight]);
    for (const Vertex step : std::span(run.path).subspan(1)) {
      if (!graph.has_edge(evader, step) || std::ranges::count(perches, step) > 0) return false;
      evader = step;
    }
    if (evader == strategy[run.flight].to) return false;
    perches.push_back(strategy[run.flight].to);
  }
  return !next_flight(strategy, last, evader);
}

}  // namespace freki::test
