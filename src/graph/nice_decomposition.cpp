// The nice form of a tree of bags. Each bag's branch forgets what its parent lacks and introduces
// what it lacks itself, and the branches of one parent are joined two at a time.

#include <algorithm>
#include <iterator>

#include "freki/decomposition.hpp"

namespace freki {

std::vector<NiceNode> make_nice(const RootedTree& tree) {
  std::vector<NiceNode> nodes;
  // The top of the branch that is being built.
  std::size_t top = 0;
  const auto add = [&](NiceKind kind, std::optional<Vertex> vertex = {}) {
    if (kind != NiceKind::leaf) nodes[top].parent = nodes.size();
    top = nodes.size();
    nodes.push_back({kind, vertex});
  };
  const auto change = [&](std::span<const Vertex> from, std::span<const Vertex> to) {
    std::vector<Vertex> vertices;
    std::ranges::set_difference(from, to, std::back_inserter(vertices));
    for (const Vertex vertex : vertices) add(NiceKind::forget, vertex);
    vertices.clear();
    std::ranges::set_difference(to, from, std::back_inserter(vertices));
    for (const Vertex vertex : vertices) add(NiceKind::introduce, vertex);
  };
  // By bag: the top of its children's branches so far.
  std::vector<std::optional<std::size_t>> tops(tree.bags.size());
  for (std::size_t index = 0; index < tops.size(); ++index) {
    if (tops[index]) {
      top = *tops[index];
    } else {
      add(NiceKind::leaf);
      change({}, tree.bags[index]);
    }
    const std::optional<Vertex> parent = tree.parents[index];
    change(tree.bags[index], parent ? tree.bags[*parent] : std::span<const Vertex>());
    if (!parent) continue;
    if (tops[*parent]) {
      add(NiceKind::join);
      nodes[*tops[*parent]].parent = top;
    }
    tops[*parent] = top;
  }
  return nodes;
}

}  // namespace freki
