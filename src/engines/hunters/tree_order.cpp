// Orders for sweeping a tree. Against a rabbit of known parity, each hunter can guard one vertex on
// each side of the tree, in turn (Gruslys and Méroueh, arXiv 1502.06591). So a team has that many
// guards for each side. As for the pathwidth, they clear a tree along a spine: one holds the
// spine's vertex, while the others clear its branches in the same way.
//
// A branch is hard if those others can't. So is any branch that holds it, which saves most tests.

#include <utility>

#include "engines/hunters/methods.hpp"
#include "graph/structure.hpp"

namespace freki::hunters {
namespace {

/// By side.
using Guards = std::array<std::size_t, 2>;

class SpineSearch {
 public:
  SpineSearch(const Graph& tree, WorkBudget& budget)
      : tree_(tree),
        sides_(two_sides(tree).value()),
        is_held_(tree.vertex_count()),
        counter_(budget) {}

  /// For the vertices that can be reached from `start` without passing one that is held. Appends
  /// their order, if that is wanted.
  bool clear(Vertex start, Guards guards, std::vector<Vertex>* order) {
    std::vector<Node> nodes = list_nodes(start);
    if (nodes.size() == 1) {
      if (order != nullptr) order->push_back(start);
      return true;
    }
    for (const std::size_t side : {0U, 1U}) mark_hard_branches(nodes, side, guards);
    for (Vertex middle = 0; middle < nodes.size(); ++middle) {
      const std::vector<Vertex> spine = find_spine(nodes, middle, guards);
      if (spine.empty()) continue;
      if (order != nullptr) follow(spine, guards, *order);
      return true;
    }
    return false;
  }

 private:
  struct Node {
    Vertex vertex = 0;
    Vertex parent = no_vertex;
    /// The neighbours that lead into its hard branches.
    std::vector<Vertex> hard{};
  };

  [[nodiscard]] std::size_t side_of(Vertex vertex) const { return sides_[vertex] ? 1 : 0; }

  /// Breadth first.
  std::vector<Node> list_nodes(Vertex start) {
    std::vector<Node> nodes{{start}};
    for (Vertex done = 0; done < nodes.size(); ++done) {
      const Vertex above = done == 0 ? no_vertex : nodes[nodes[done].parent].vertex;
      counter_.count(40);
      for (const Vertex next : tree_.neighbours(nodes[done].vertex)) {
        if (next != above && !is_held_[next]) nodes.push_back({next, done});
      }
    }
    return nodes;
  }

  bool clear_branch(Vertex held, Vertex start, Guards guards,
                    std::vector<Vertex>* order = nullptr) {
    if (guards[side_of(held)]-- == 0) return false;
    const bool was_held = is_held_[held];
    is_held_[held] = true;
    const bool is_cleared = clear(start, guards, order);
    is_held_[held] = was_held;
    return is_cleared;
  }

  /// For the vertices of one side: first the branches below, and then the one above.
  void mark_hard_branches(std::vector<Node>& nodes, std::size_t side, Guards guards) {
    std::vector<Vertex> hard_count(nodes.size());
    const auto is_hard = [&](Vertex from, Vertex to, bool holds_hard_one) {
      if (side_of(nodes[from].vertex) != side) return holds_hard_one;
      if (!holds_hard_one && clear_branch(nodes[from].vertex, nodes[to].vertex, guards))
        return false;
      nodes[from].hard.push_back(to);
      return true;
    };
    std::vector<Vertex> is_hard_below(nodes.size());
    for (auto child = static_cast<Vertex>(nodes.size()); --child > 0;) {
      is_hard_below[child] = is_hard(nodes[child].parent, child, hard_count[child] > 0) ? 1 : 0;
      hard_count[nodes[child].parent] += is_hard_below[child];
    }
    for (Vertex child = 1; child < nodes.size(); ++child) {
      const Vertex parent = nodes[child].parent;
      if (is_hard(child, parent, hard_count[parent] > is_hard_below[child])) ++hard_count[child];
    }
  }

  /// A path through the node that runs into every hard branch of its vertices, or nothing. A vertex
  /// without a guard can be passed only while both its neighbours are held.
  std::vector<Vertex> find_spine(const std::vector<Node>& nodes, Vertex middle, Guards guards) {
    if (nodes[middle].hard.size() > 2 || guards[side_of(nodes[middle].vertex)] == 0) return {};
    std::vector<Vertex> spine{nodes[middle].vertex};
    for (const Vertex first : nodes[middle].hard) {
      std::ranges::reverse(spine);
      for (Vertex from = middle, at = first; at != no_vertex;) {
        counter_.count(10);
        const std::size_t side = side_of(nodes[at].vertex);
        std::vector<Vertex> ahead = nodes[at].hard;
        std::erase(ahead, from);
        if (ahead.size() > 1 || (guards[side] == 0 && guards[1 - side] < 2)) return {};
        spine.push_back(nodes[at].vertex);
        from = std::exchange(at, ahead.empty() ? no_vertex : ahead.front());
      }
    }
    return spine;
  }

  void follow(std::span<const Vertex> spine, Guards guards, std::vector<Vertex>& order) {
    for (const Vertex vertex : spine) is_held_[vertex] = true;
    for (const Vertex vertex : spine) {
      for (const Vertex next : tree_.neighbours(vertex)) {
        if (!is_held_[next]) clear_branch(vertex, next, guards, &order);
      }
      const bool goes_first = guards[side_of(vertex)] == 0 && vertex != spine.front();
      order.insert(goes_first ? order.end() - 1 : order.end(), vertex);
    }
    for (const Vertex vertex : spine) is_held_[vertex] = false;
  }

  const Graph& tree_;
  std::vector<bool> sides_;
  std::vector<bool> is_held_;
  WorkCounter counter_;
};

}  // namespace

std::optional<std::vector<Vertex>> order_tree(const Graph& tree, std::size_t team,
                                              WorkBudget& budget) {
  std::vector<Vertex> order;
  if (!SpineSearch(tree, budget).clear(0, {team, team}, &order)) return std::nullopt;
  std::ranges::reverse(order);
  return order;
}

}  // namespace freki::hunters
