// The left-right planarity test of de Fraysseix and Rosenstiehl, as Brandes describes it ("The
// left-right planarity test", 2009). A depth-first search directs the edges. The graph is planar
// exactly when each back edge can take the left or the right of the tree, so that no two which
// would cross share a side.

#include "graph/planarity.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "graph/structure.hpp"
#include "runtime/work.hpp"

namespace freki {
namespace {

class LeftRightTest {
 public:
  LeftRightTest(const Graph& graph, WorkCounter& counter)
      : counter_(counter),
        heights_(graph.vertex_count(), none),
        parent_arcs_(heights_.size(), none) {
    direct_edges(graph);
    find_low_points();
  }

  bool choose_sides() {
    sort_arcs();
    const auto enter = [&](Vertex index) {
      arcs_[index].stack_size = static_cast<Vertex>(conflicts_.size());
      if (is_tree_arc(index)) return;
      arcs_[index].lowest_return = index;
      conflicts_.push_back({{}, {index, index}});
    };
    return search(enter, [&](Vertex index) {
      const Arc& arc = arcs_[index];
      if (is_tree_arc(index)) drop_returns(index);
      if (arc.low >= heights_[arc.from]) return true;
      const Vertex above = parent_arcs_[arc.from];
      if (index != sorted_[starts_[arc.from]]) return add_constraints(index, above);
      arcs_[above].lowest_return = arc.lowest_return;
      return true;
    });
  }

  /// Around a vertex come its parent and then its own arcs. The back edges that return through a
  /// child lie on both sides of it, the later ones first.
  VertexLists embed() {
    settle_sides();
    sort_arcs();
    std::vector<std::tuple<Vertex, std::int64_t, Vertex, Vertex>> ends;
    ends.reserve(2 * arcs_.size());
    std::vector<Vertex> entered(heights_.size());
    Vertex time_left = none;
    const auto enter = [&](Vertex index) {
      const Arc& arc = arcs_[index];
      ends.emplace_back(arc.from, 3 * std::int64_t{++entered[arc.from]}, 0, arc.to);
      const std::int64_t place =
          is_tree_arc(index) ? 0 : (3 * std::int64_t{entered[arc.to]}) + arc.side;
      ends.emplace_back(arc.to, place, --time_left, arc.from);
    };
    search(enter, [](Vertex /*index*/) { return true; });
    std::ranges::sort(ends);
    VertexLists rotations;
    std::vector<Vertex> around;
    for (auto end = ends.begin(); rotations.size() < heights_.size(); rotations.push_back(around)) {
      for (around.clear(); end != ends.end() && std::get<0>(*end) == rotations.size(); ++end)
        around.push_back(std::get<3>(*end));
    }
    return rotations;
  }

 private:
  static constexpr Vertex none = no_vertex;

  struct Arc {
    Vertex from = 0;
    Vertex to = 0;
    /// The two lowest heights that it returns to.
    Vertex low = 0;
    Vertex second_low = 0;
    Vertex lowest_return = none;
    /// Its side is `side` times that of this arc.
    Vertex reference = none;
    int side = 1;
    Vertex stack_size = 0;
  };

  /// Back edges on one side, linked from the highest down by their references.
  struct Interval {
    Vertex low = none;
    Vertex high = none;
  };

  /// Two intervals that must take different sides.
  struct Conflict {
    Interval left{};
    Interval right{};
  };

  [[nodiscard]] bool is_tree_arc(Vertex index) const {
    return parent_arcs_[arcs_[index].to] == index;
  }

  void direct_edges(const Graph& graph) {
    arcs_.reserve(graph.edge_count());
    heights_[0] = 0;
    for (std::vector<std::pair<Vertex, Vertex>> path{{0, 0}}; !path.empty();) {
      counter_.count(10);
      const auto [from, done] = path.back();
      if (path.back().second++ == graph.degree(from)) {
        path.pop_back();
        continue;
      }
      const Vertex to = graph.neighbours(from)[done];
      if (heights_[to] == none) {
        heights_[to] = heights_[from] + 1;
        parent_arcs_[to] = static_cast<Vertex>(arcs_.size());
        path.emplace_back(to, 0);
      } else if (heights_[to] + 1 >= heights_[from]) {
        continue;
      }
      arcs_.push_back({from, to, std::min(heights_[from], heights_[to]), heights_[from]});
    }
  }

  void find_low_points() {
    starts_.assign(heights_.size() + 1, 0);
    for (std::size_t index = arcs_.size(); index-- > 0;) {
      const Arc& arc = arcs_[index];
      ++starts_[arc.from + 1];
      if (parent_arcs_[arc.from] == none) continue;
      Arc& above = arcs_[parent_arcs_[arc.from]];
      above.second_low = std::min({above.second_low, arc.second_low,
                                   arc.low == above.low ? none : std::max(arc.low, above.low)});
      above.low = std::min(above.low, arc.low);
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    sorted_.resize(arcs_.size());
    std::vector<Vertex> next = starts_;
    for (Vertex index = 0; index < arcs_.size(); ++index)
      sorted_[next[arcs_[index].from]++] = index;
  }

  /// Each vertex's arcs go from the left to the right, and on each side from the outside in.
  void sort_arcs() {
    const auto nesting = [&](Vertex index) {
      const Arc& arc = arcs_[index];
      return arc.side *
             ((2 * std::int64_t{arc.low}) + (arc.second_low < heights_[arc.from] ? 2 : 1));
    };
    for (std::size_t vertex = 0; vertex < heights_.size(); ++vertex) {
      counter_.count(20);
      std::ranges::sort(sorted_.begin() + starts_[vertex], sorted_.begin() + starts_[vertex + 1],
                        {}, nesting);
    }
  }

  /// Depth first, until leave() returns false.
  template <class Enter, class Leave>
  bool search(const Enter& enter, const Leave& leave) {
    std::vector<Vertex> next = starts_;
    for (Vertex vertex = 0; vertex != 0 || next[0] < starts_[1];) {
      counter_.count(20);
      const bool goes_back = next[vertex] == starts_[vertex + 1];
      const Vertex index = goes_back ? parent_arcs_[vertex] : sorted_[next[vertex]++];
      if (!goes_back) enter(index);
      const bool descends = !goes_back && is_tree_arc(index);
      vertex = descends ? arcs_[index].to : arcs_[index].from;
      if (!descends && !leave(index)) return false;
    }
    return true;
  }

  void append(Interval& interval, Interval lower) {
    if (lower.high == none) return;
    (interval.high == none ? interval.high : arcs_[interval.low].reference) = lower.high;
    interval.low = lower.low;
  }

  /// The arc's back edges share a side, and those of its elder siblings that return higher take the
  /// other.
  bool add_constraints(Vertex index, Vertex above) {
    Conflict merged;
    for (; conflicts_.size() > arcs_[index].stack_size; conflicts_.pop_back()) {
      const auto [left, right] = conflicts_.back();
      if (left.high != none && right.high != none) return false;
      const Interval own = left.high == none ? right : left;
      if (arcs_[own.low].low > arcs_[above].low) {
        append(merged.right, own);
      } else {
        arcs_[own.low].reference = arcs_[above].lowest_return;
      }
    }
    const auto is_in_the_way = [&](Interval interval) {
      return interval.high != none && arcs_[interval.high].low > arcs_[index].low;
    };
    for (; !conflicts_.empty(); conflicts_.pop_back()) {
      auto [left, right] = conflicts_.back();
      if (is_in_the_way(right)) std::swap(left, right);
      if (is_in_the_way(right)) return false;
      if (!is_in_the_way(left)) break;
      append(merged.right, right);
      append(merged.left, left);
    }
    if (merged.left.high != none || merged.right.high != none) conflicts_.push_back(merged);
    return true;
  }

  void trim(Interval& interval, const Interval& other, Vertex end) {
    while (interval.high != none && arcs_[interval.high].to == end)
      interval.high = arcs_[interval.high].reference;
    if (interval.high != none || interval.low == none) return;
    arcs_[interval.low].reference = other.low;
    arcs_[interval.low].side = -1;
    interval.low = none;
  }

  /// Drops the back edges that end where a tree arc starts. The arc takes the side of the highest
  /// that is left.
  void drop_returns(Vertex index) {
    Arc& arc = arcs_[index];
    const auto low_of = [&](Vertex back) { return back == none ? none : arcs_[back].low; };
    for (; !conflicts_.empty(); conflicts_.pop_back()) {
      auto& [left, right] = conflicts_.back();
      if (std::min(low_of(left.low), low_of(right.low)) == heights_[arc.from]) {
        if (left.low != none) arcs_[left.low].side = -1;
        continue;
      }
      trim(left, right, arc.from);
      trim(right, left, arc.from);
      const bool is_left =
          left.high != none && (right.high == none || low_of(left.high) > low_of(right.high));
      if (arc.low < heights_[arc.from]) arc.reference = is_left ? left.high : right.high;
      return;
    }
  }

  void settle_sides() {
    std::vector<Vertex> chain;
    for (Vertex first = 0; first < arcs_.size(); ++first) {
      for (Vertex index = first; arcs_[index].reference != none; index = arcs_[index].reference)
        chain.push_back(index);
      for (; !chain.empty(); chain.pop_back()) {
        Arc& arc = arcs_[chain.back()];
        arc.side *= arcs_[arc.reference].side;
        arc.reference = none;
      }
    }
  }

  WorkCounter& counter_;
  std::vector<Vertex> heights_;
  std::vector<Vertex> parent_arcs_;
  std::vector<Arc> arcs_;
  /// The arcs by the vertex that they leave.
  std::vector<Vertex> starts_;
  std::vector<Vertex> sorted_;
  std::vector<Conflict> conflicts_;
};

}  // namespace

std::optional<VertexLists> embed_in_plane(const Graph& graph, Control& control) {
  const std::size_t count = graph.vertex_count();
  if (graph.edge_count() > 3 * count) return std::nullopt;
  constexpr std::size_t bytes_per_edge = 100;
  control.make_room(bytes_per_edge * graph.edge_count());
  WorkBudget budget(control);
  WorkCounter counter(budget);
  LeftRightTest test(graph, counter);
  return test.choose_sides() ? std::optional(test.embed()) : std::nullopt;
}

}  // namespace freki
