#include "support/plain_hunters.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <unordered_set>
#include <vector>

namespace freki::test {
namespace {

using Set = std::uint64_t;

Set set_of(std::span<const Vertex> vertices) {
  Set set = 0;
  for (const Vertex vertex : vertices) set |= Set{1} << vertex;
  return set;
}

std::vector<Vertex> members(Set set) {
  std::vector<Vertex> vertices;
  for (; set != 0; set &= set - 1) vertices.push_back(static_cast<Vertex>(std::countr_zero(set)));
  return vertices;
}

struct Board {
  Board(const Graph& graph, const hunters::Rules& rules) : start(set_of(rules.evader)) {
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
      const Set itself = Set{1} << vertex;
      const Set neighbours = set_of(graph.neighbours(vertex));
      jumps.push_back(rules.may_stay || neighbours == 0 ? neighbours | itself : neighbours);
      if (rules.evader.empty()) start |= itself;
    }
  }

  [[nodiscard]] Set after(Set territory, Set volley) const {
    Set next = 0;
    for (Set rest = territory & ~volley; rest != 0; rest &= rest - 1) {
      next |= jumps[static_cast<std::size_t>(std::countr_zero(rest))];
    }
    return next;
  }

  Set start;
  std::vector<Set> jumps;
};

template <class Visit>
void for_each_volley(Set targets, std::size_t shots, Set volley, const Visit& visit) {
  if (shots == 0) visit(volley);
  for (; shots > 0 && targets != 0; targets &= targets - 1) {
    for_each_volley(targets & (targets - 1), shots - 1, volley | (targets & -targets), visit);
  }
}

}  // namespace

std::optional<hunters::Plan> plain_plan(const Graph& graph, const hunters::Rules& rules,
                                        std::size_t hunters) {
  struct Node {
    Set territory;
    Set volley;
    std::size_t parent;
  };
  const Board board(graph, rules);
  std::vector<Node> nodes{{board.start, 0, 0}};
  std::unordered_set<Set> seen{board.start};
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    const Set territory = nodes[index].territory;
    if (territory == 0) {
      std::vector<Set> volleys;
      for (std::size_t at = index; at != 0; at = nodes[at].parent)
        volleys.push_back(nodes[at].volley);
      hunters::Plan plan;
      for (; !volleys.empty(); volleys.pop_back()) plan.push_back(members(volleys.back()));
      return plan;
    }
    const auto shots = std::min(hunters, static_cast<std::size_t>(std::popcount(territory)));
    for_each_volley(territory, shots, 0, [&](Set volley) {
      const Set next = board.after(territory, volley);
      if (seen.insert(next).second) nodes.push_back({next, volley, index});
    });
  }
  return std::nullopt;
}

std::optional<std::size_t> plain_rounds(const Graph& graph, const hunters::Rules& rules,
                                        const hunters::Plan& plan) {
  const Board board(graph, rules);
  std::size_t round = 0;
  for (Set territory = board.start; territory != 0; ++round) {
    if (round == plan.size()) return std::nullopt;
    territory = board.after(territory, set_of(plan[round]));
  }
  return round;
}

}  // namespace freki::test
