#include "support/plain_cops.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <vector>

namespace freki::test {
namespace {

using Cops = std::vector<Vertex>;

std::vector<Vertex> steps_from(const Graph& graph, Vertex vertex) {
  std::vector<Vertex> steps(graph.neighbours(vertex).begin(), graph.neighbours(vertex).end());
  steps.push_back(vertex);
  return steps;
}

bool holds(const std::vector<Vertex>& vertices, Vertex vertex) {
  return std::ranges::count(vertices, vertex) > 0;
}

std::set<Cops> moves_of(const Graph& graph, const Cops& cops, bool is_lazy) {
  std::set<Cops> moves{cops};
  for (std::size_t cop = 0; cop < cops.size(); ++cop) {
    for (Cops move : is_lazy ? std::set{cops} : moves) {
      for (const Vertex next : graph.neighbours(cops[cop])) {
        move[cop] = next;
        moves.insert(move);
      }
    }
  }
  std::set<Cops> sorted;
  for (Cops move : moves) {
    std::ranges::sort(move);
    sorted.insert(move);
  }
  return sorted;
}

std::vector<Cops> all_teams(Vertex vertex_count, std::size_t size) {
  if (size == 0) return {{}};
  std::vector<Cops> teams;
  for (const Cops& fewer : all_teams(vertex_count, size - 1)) {
    for (Vertex last = fewer.empty() ? 0 : fewer.back(); last < vertex_count; ++last) {
      teams.push_back(fewer);
      teams.back().push_back(last);
    }
  }
  return teams;
}

std::optional<std::size_t> chase(const Graph& graph, const cops::Strategy& strategy,
                                 const cops::Step& step, const std::vector<Vertex>& choices) {
  std::size_t longest = 0;
  for (const Vertex robber : choices) {
    if (holds(step.cops, robber)) continue;
    longest = std::max<std::size_t>(longest, 1);
    if (std::ranges::any_of(step.cops, [&](Vertex cop) { return graph.has_edge(cop, robber); })) {
      continue;
    }
    const auto reply = std::ranges::find_if(
        step.next, [&](const auto& each) { return each.when.empty() || holds(each.when, robber); });
    if (reply == step.next.end()) return std::nullopt;
    const auto rest = chase(graph, strategy, strategy[reply->step], steps_from(graph, robber));
    if (!rest) return std::nullopt;
    longest = std::max(longest, *rest + 1);
  }
  return longest;
}

}  // namespace

std::optional<std::size_t> plain_capture_time(const Graph& graph, std::size_t team, bool is_lazy) {
  const Vertex count = graph.vertex_count();
  if (count == 0) return 0;
  const std::vector<Cops> teams = all_teams(count, team);
  std::map<Cops, std::size_t> index_of;
  for (const Cops& cops : teams) index_of.emplace(cops, index_of.size());
  std::vector<std::vector<std::size_t>> moves(teams.size());
  std::vector won(teams.size(), std::vector<bool>(count));
  for (std::size_t i = 0; i < teams.size(); ++i) {
    for (const Cops& move : moves_of(graph, teams[i], is_lazy)) moves[i].push_back(index_of[move]);
    for (const Vertex cop : teams[i]) won[i][cop] = true;
  }
  for (std::size_t rounds = 0;; ++rounds) {
    if (std::ranges::count(won, std::vector<bool>(count, true)) > 0) return rounds;
    auto next = won;
    for (Vertex robber = 0; robber < count; ++robber) {
      const std::vector<Vertex> steps = steps_from(graph, robber);
      for (std::size_t i = 0; i < teams.size(); ++i) {
        next[i][robber] = won[i][robber] || std::ranges::any_of(moves[i], [&](std::size_t move) {
                            return holds(teams[move], robber) ||
                                   std::ranges::all_of(
                                       steps, [&](Vertex step) -> bool { return won[move][step]; });
                          });
      }
    }
    if (next == won) return std::nullopt;
    won = next;
  }
}

std::optional<std::size_t> plain_replay(const Graph& graph, const cops::Strategy& strategy) {
  std::vector<Vertex> anywhere(graph.vertex_count());
  std::iota(anywhere.begin(), anywhere.end(), 0);
  return chase(graph, strategy, strategy.front(), anywhere);
}

}  // namespace freki::test
