#include <utility>

#include "engines/cops/plans.hpp"

namespace freki::cops {
namespace {

struct RootedTree {
  RootedTree(const Graph& tree, Vertex root)
      : search(tree), top_down(search.run(root)), parent(tree.vertex_count(), no_vertex) {
    for (const auto [one, other] : tree.edges())
      search.distance(one) < search.distance(other) ? parent[other] = one : parent[one] = other;
  }

  [[nodiscard]] Vertex height() const { return search.distance(top_down.back()); }

  BreadthFirstSearch search;
  const std::vector<Vertex>& top_down;
  std::vector<Vertex> parent;
};

Vertex find_centre(const Graph& tree) {
  const RootedTree from_end(tree, BreadthFirstSearch(tree).run(0).back());
  Vertex centre = from_end.top_down.back();
  for (Vertex steps = from_end.height() / 2; steps > 0; --steps) centre = from_end.parent[centre];
  return centre;
}

}  // namespace

Plan walk_down_tree(const Graph& tree, Control& control) {
  WorkBudget budget(control);
  WorkCounter counter(budget);
  const RootedTree rooted(tree, find_centre(tree));
  std::vector<Vertex> size(tree.vertex_count(), 1);
  for (std::size_t i = size.size() - 1; i > 0; --i) {
    size[rooted.parent[rooted.top_down[i]]] += size[rooted.top_down[i]];
  }
  const auto add_children = [&](Vertex vertex, std::vector<Vertex>& list) {
    for (const Vertex child : tree.neighbours(vertex)) {
      if (child != rooted.parent[vertex]) list.push_back(child);
    }
  };
  Plan plan{{{{rooted.top_down.front()}}}, rooted.height()};
  const auto inner =
      static_cast<std::size_t>(std::ranges::count_if(size, [](Vertex each) { return each > 1; }));
  constexpr std::size_t bytes_per_step = 160;  // With its one cop and one reply.
  control.make_room(inner * bytes_per_step);
  plan.steps.reserve(inner);
  for (std::size_t done = 0; done < plan.steps.size(); ++done) {
    counter.count(100);
    std::vector<Vertex> children;
    add_children(plan.steps[done].cops.front(), children);
    std::erase_if(children, [&](Vertex child) { return size[child] == 1; });
    // The largest branch goes last and unlisted, so a vertex is listed at most log n times.
    std::ranges::sort(children, {}, [&](Vertex child) { return std::pair(size[child], child); });
    for (const Vertex child : children) {
      Reply reply{.step = static_cast<std::uint32_t>(plan.steps.size())};
      if (child != children.back()) add_children(child, reply.when);
      for (std::size_t i = 0; i < reply.when.size(); ++i) add_children(reply.when[i], reply.when);
      plan.steps[done].next.push_back(std::move(reply));
      plan.steps.push_back({{child}});
    }
  }
  return plan;
}

}  // namespace freki::cops
