// Both grow by parallel copies: of a side for a grid, and of the whole for a cube. Once the first
// vertex of a copy is chosen, each other is a common neighbour of its original and of an earlier
// copy.

#include "graph/grids.hpp"

#include <algorithm>
#include <array>
#include <deque>

#include "runtime/work.hpp"

namespace freki {
namespace {

class CopyFinder {
 public:
  CopyFinder(const Graph& graph, WorkCounter& counter)
      : graph_(graph), counter_(counter), used_in_(graph.vertex_count()) {}

  /// Row by row.
  std::vector<Vertex> grow_square(Vertex start) {
    used_in_[start] = ++growth_;
    std::deque<std::deque<Vertex>> rows{{start}};
    std::array is_open{true, true, true, true};
    for (std::size_t turn = 0; is_open != std::array<bool, 4>{}; turn = (turn + 1) % 4) {
      // Only the shorter way counts.
      const bool adds_row = turn % 2 == 0;
      const bool is_longer = adds_row ? rows.size() > rows[0].size() : rows[0].size() > rows.size();
      if (is_longer && !is_open[turn ^ 1U] && !is_open[turn ^ 3U]) break;
      if (is_open[turn] && !is_longer) is_open[turn] = add_side(rows, adds_row, turn < 2);
    }
    const std::size_t side = std::min(rows.size(), rows[0].size());
    std::vector<Vertex> square;
    for (std::size_t row = 0; row < side; ++row)
      std::copy_n(rows[row].begin(), side, std::back_inserter(square));
    return square;
  }

  /// Neighbours differ in one bit of their places.
  std::vector<Vertex> grow_cube(Vertex start) {
    used_in_[start] = ++growth_;
    std::vector<Vertex> cube{start};
    const auto fits = [&](std::span<const Vertex> copy, Vertex next) {
      for (std::size_t bit = 1; bit <= copy.size(); bit *= 2) {
        if ((copy.size() & bit) != 0 && !graph_.has_edge(copy[copy.size() - bit], next))
          return false;
      }
      return true;
    };
    for (auto copy = find_copy(cube, fits); !copy.empty(); copy = find_copy(cube, fits))
      cube.insert(cube.end(), copy.begin(), copy.end());
    return cube;
  }

 private:
  bool add_side(std::deque<std::deque<Vertex>>& rows, bool adds_row, bool is_first) {
    std::vector<Vertex> side;
    if (adds_row) {
      std::ranges::copy(is_first ? rows.front() : rows.back(), std::back_inserter(side));
    } else {
      for (const auto& row : rows) side.push_back(is_first ? row.front() : row.back());
    }
    const std::vector<Vertex> copy =
        find_copy(side, [&](std::span<const Vertex> so_far, Vertex next) {
          return graph_.has_edge(so_far.back(), next);
        });
    if (copy.empty()) return false;
    if (adds_row) {
      rows.emplace(is_first ? rows.begin() : rows.end(), copy.begin(), copy.end());
      return true;
    }
    for (std::size_t index = 0; auto& row : rows)
      row.insert(is_first ? row.begin() : row.end(), copy[index++]);
    return true;
  }

  /// An unused neighbour for each vertex, or nothing. fits(the copy so far, a vertex) says whether
  /// that may come next.
  template <class Fits>
  std::vector<Vertex> find_copy(std::span<const Vertex> original, const Fits& fits) {
    std::vector<Vertex> copy;
    const auto is_next = [&](Vertex vertex) {
      counter_.count(10);
      return used_in_[vertex] != growth_ && fits(copy, vertex);
    };
    for (const Vertex first : graph_.neighbours(original[0])) {
      for (Vertex next = first; used_in_[next] != growth_;) {
        used_in_[next] = growth_;
        copy.push_back(next);
        if (copy.size() == original.size()) return copy;
        const auto around = graph_.neighbours(original[copy.size()]);
        if (const auto found = std::ranges::find_if(around, is_next); found != around.end())
          next = *found;
      }
      for (; !copy.empty(); copy.pop_back()) used_in_[copy.back()] = 0;
    }
    return copy;
  }

  const Graph& graph_;
  WorkCounter& counter_;
  /// By vertex: the last growth that took it.
  std::vector<Vertex> used_in_;
  Vertex growth_ = 0;
};

/// The largest that grows from one of a few starts.
std::vector<Vertex> grow_largest(const Graph& graph,
                                 std::vector<Vertex> (CopyFinder::*grow)(Vertex),
                                 Control& control) {
  constexpr std::size_t most_starts = 16;
  constexpr std::int64_t steps_per_vertex = 200;
  const std::size_t count = graph.vertex_count();
  std::vector<Vertex> best;
  attempt(control, steps_per_vertex * static_cast<std::int64_t>(count + 500),
          [&](WorkBudget& budget) {
            WorkCounter counter(budget);
            CopyFinder finder(graph, counter);
            for (std::size_t index = 0; index < most_starts && best.size() < count; ++index) {
              std::vector<Vertex> found =
                  (finder.*grow)(static_cast<Vertex>(index * count / most_starts));
              if (found.size() > best.size()) best = std::move(found);
            }
          });
  return best;
}

}  // namespace

SquareGrid find_square_grid(const Graph& graph, Control& control) {
  SquareGrid grid{0, grow_largest(graph, &CopyFinder::grow_square, control)};
  while (grid.side * grid.side < grid.vertices.size()) ++grid.side;
  return grid;
}

std::vector<Vertex> find_hypercube(const Graph& graph, Control& control) {
  return grow_largest(graph, &CopyFinder::grow_cube, control);
}

}  // namespace freki
