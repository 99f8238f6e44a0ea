#include "support/plain_hunters.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <unordered_set>
#include <vector>

namespace freki::test {
namespace {

using Territory = std::uint64_t;

Territory territory_of(std::span<const Vertex> vertices) {
  Territory set = 0;
  for (const Vertex vertex : vertices) set |= Territory{1} << vertex;
  return set;
}

std::vector<Vertex> members(Territory set) {
  std::vector<Vertex> vertices;
  for (; set != 0; set &= set - 1) vertices.push_back(static_cast<Vertex>(std::countr_zero(set)));
  return vertices;
}

struct Board {
  Board(const Graph& graph, const hunters::Rules& rules) : start(territory_of(rules.evader)) {
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
      const Territory itself = Territory{1} << vertex;
      const Territory neighbours = territory_of(graph.neighbours(vertex));
      jumps.push_back(rules.may_stay || neighbours == 0 ? neighbours | itself : neighbours);
      if (rules.evader.empty()) start |= itself;
    }
  }

  [[nodiscard]] Territory after(Territory territory, Territory volley) const {
    Territory next = 0;
    for (Territory rest = territory & ~volley; rest != 0; rest &= rest - 1) {
      next |= jumps[static_cast<std::size_t>(std::countr_zero(rest))];
    }
    return next;
  }

  Territory start;
  std::vector<Territory> jumps;
};

template <class Visit>
void for_each_volley(Territory targets, std::size_t shots, Territory volley, const Visit& visit) {
  if (shots == 0) visit(volley);
  for (; shots > 0 && targets != 0; targets &= targets - 1) {
    for_each_volley(targets & (targets - 1), shots - 1, volley | (targets & -targets), visit);
  }
}

}  // namespace

std::optional<hunters::Plan> plain_plan(const Graph& graph, const hunters::Rules& rules,
                                        std::size_t hunters) {
  struct Node {
    Territory territory;
    Territory volley;
    std::size_t parent;
  };
  const Board board(graph, rules);
  std::vector<Node> nodes{{board.start, 0, 0}};
  std::unordered_set<Territory> seen{board.start};
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    const Territory territory = nodes[index].territory;
    if (territory == 0) {
      std::vector<Territory> volleys;
      for (std::size_t at = index; at != 0; at = nodes[at].parent)
        volleys.push_back(nodes[at].volley);
      hunters::Plan plan;
      for (; !volleys.empty(); volleys.pop_back()) plan.push_back(members(volleys.back()));
      return plan;
    }
    const auto shots = std::min(hunters, static_cast<std::size_t>(std::popcount(territory)));
    for_each_volley(territory, shots, 0, [&](Territory volley) {
      const Territory next = board.after(territory, volley);
      if (seen.insert(next).second) nodes.push_back({next, volley, index});
    });
  }
  return std::nullopt;
}

std::optional<std::size_t> plain_rounds(const Graph& graph, const hunters::Rules& rules,
                                        const hunters::Plan& plan) {
  const Board board(graph, rules);
  std::size_t round = 0;
  for (Territory territory = board.start; territory != 0; ++round) {
    if (round == plan.size()) return std::nullopt;
    territory = board.after(territory, territory_of(plan[round]));
  }
  return round;
}

}  // namespace freki::test
