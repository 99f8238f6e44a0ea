#include <utility>

#include "engines/cops/methods.hpp"
#include "structures/vertex_set.hpp"

namespace freki::cops {
namespace {

/// The whole game of two cops on a few vertices, solved backwards as in table.hpp.
class TwoCops {
 public:
  static constexpr Vertex most_vertices = 16;
  /// By vertex, a set of vertices.
  using Row = std::array<std::uint16_t, most_vertices>;

  /// `around` has the closed neighbourhoods.
  TwoCops(const Row& around, Vertex count) : around_(around), count_(count) {
    for (Vertex one = 0; one < count; ++one) {
      for (Vertex other = 0; other < most_vertices; ++other)
        won_[one][other] = other < count ? around[one] | around[other] : 0;
    }
  }

  bool win(bool is_lazy) {
    const auto all = static_cast<std::uint16_t>((1U << count_) - 1);
    for (Rows before{}; before != won_;) {
      before = won_;
      const Rows trapped = trap();
      const Rows second_moved = transposed(move_first_cop(trapped));
      const Rows moved = move_first_cop(is_lazy ? trapped : second_moved);
      for (Vertex one = 0; one < count_; ++one) {
        unite(won_[one], moved[one]);
        unite(won_[one], second_moved[one]);
        if (std::ranges::count(won_[one], all) > 0) return true;
      }
    }
    return false;
  }

 private:
  /// By the two cops' vertices, a set of the robber's.
  using Rows = std::array<Row, most_vertices>;

  static void unite(Row& row, const Row& other) {
    for (Vertex index = 0; index < most_vertices; ++index) row[index] |= other[index];
  }

  /// Where each step of the robber is won.
  [[nodiscard]] Rows trap() const {
    Rows trapped{};
    for (Vertex one = 0; one < count_; ++one) {
      for (Vertex robber = 0; robber < count_; ++robber) {
        const std::uint16_t steps = around_[robber];
        const auto bit = static_cast<std::uint16_t>(1U << robber);
        for (Vertex other = 0; other < most_vertices; ++other)
          trapped[one][other] |= (won_[one][other] & steps) == steps ? bit : std::uint16_t{0};
      }
    }
    return trapped;
  }

  [[nodiscard]] Rows move_first_cop(const Rows& after) const {
    Rows before{};
    for (Vertex one = 0; one < count_; ++one) {
      for (unsigned rest = around_[one]; rest != 0; rest &= rest - 1)
        unite(before[one], after[static_cast<unsigned>(std::countr_zero(rest))]);
    }
    return before;
  }

  [[nodiscard]] Rows transposed(const Rows& rows) const {
    Rows swapped{};
    for (Vertex one = 0; one < count_; ++one) {
      for (Vertex other = 0; other < count_; ++other) swapped[other][one] = rows[one][other];
    }
    return swapped;
  }

  Row around_;
  Vertex count_;
  /// With the cops to move.
  Rows won_{};
};

using SmallSet = VertexSet<1>;
using Neighbourhoods = std::array<SmallSet, SmallSet::capacity>;

/// Whether so many vertices of the core dominate those that are `missed`.
bool dominate(const Neighbourhoods& around, SmallSet core, SmallSet missed, std::size_t team) {
  if (team == 1 || missed.empty()) {
    for (const Vertex vertex : missed) core &= around[vertex];
    return !core.empty();
  }
  SmallSet cops = around[missed.front()] & core;
  while (!cops.empty() && !dominate(around, core, missed - around[cops.front()], team - 1))
    cops.erase(cops.front());
  return !cops.empty();
}

bool two_cops_win(const Neighbourhoods& around, SmallSet core, bool is_lazy) {
  TwoCops::Row rows{};
  for (std::size_t place = 0; const Vertex vertex : core) {
    for (const Vertex next : around[vertex] & core)
      rows[place] |= static_cast<std::uint16_t>(1U << (core & SmallSet::below(next)).size());
    ++place;
  }
  return TwoCops(rows, core.size()).win(is_lazy);
}

}  // namespace

std::optional<std::size_t> solve_small(const Graph& graph, bool is_lazy) {
  if (graph.vertex_count() == 0 || graph.vertex_count() > SmallSet::capacity) return std::nullopt;
  SmallSet left = SmallSet::below(graph.vertex_count());
  Neighbourhoods around;
  for (const Vertex vertex : left) around[vertex] = SmallSet(graph.neighbours(vertex)).with(vertex);

  for (SmallSet waiting = left; !waiting.empty();) {
    const Vertex vertex = waiting.front();
    waiting.erase(vertex);
    const SmallSet neighbours = (around[vertex] & left).without(vertex);
    SmallSet shadows = neighbours;
    for (const Vertex next : neighbours) shadows &= around[next];
    if (shadows.empty()) continue;
    left.erase(vertex);
    waiting |= neighbours;
  }
  if (left.size() == 1) return 1;
  if (dominate(around, left, left, 2)) return 2;
  if (left.size() > TwoCops::most_vertices) return std::nullopt;
  if (two_cops_win(around, left, is_lazy)) return 2;
  return dominate(around, left, left, 3) ? std::optional<std::size_t>(3) : std::nullopt;
}

}  // namespace freki::cops
