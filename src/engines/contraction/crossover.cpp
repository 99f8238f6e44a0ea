// The tensors that two trees both make cut both into parts. The two parts below such a tensor
// contract the same smaller network, so the cheaper can be taken for each by itself. This is the
// partition crossover of Whitley, Hains and Howe (2009), for trees. It keeps the gains of a run
// that has lost more elsewhere.
//
// The common tensors are found as by Day (1985): number the leaves in the first tree's order, so
// that each of its nodes is a range. A range is stored at its start for a right operand and at its
// end for a left one, and no two then share a place.

#include "engines/contraction/crossover.hpp"

namespace freki::contraction {
namespace {

/// By node of the other tree: the node of the first with the same leaves, or no_vertex.
std::vector<Vertex> find_twins(const Tree& one, const Tree& other) {
  const auto leaves = static_cast<Vertex>(one.size() + 1);
  const LeafOrder order(one);
  const auto last = [&](Vertex node) { return order.first[node] + order.count[node] - 1; };
  const Vertex root = (2 * leaves) - 2;
  std::vector<Vertex> by_start(leaves, root);
  std::vector<Vertex> by_end(leaves, root);
  for (const auto [left, right] : one) {
    by_end[last(left)] = left;
    by_start[order.first[right]] = right;
  }
  std::vector<Vertex> twins;
  std::vector<std::array<Vertex, 3>> ranges;
  for (Vertex leaf = 0; leaf < leaves; ++leaf) {
    twins.push_back(leaf);
    ranges.push_back({order.first[leaf], order.first[leaf], 1});
  }
  for (const auto [left, right] : other) {
    const Vertex start = std::min(ranges[left][0], ranges[right][0]);
    const Vertex end = std::max(ranges[left][1], ranges[right][1]);
    const Vertex count = ranges[left][2] + ranges[right][2];
    ranges.push_back({start, end, count});
    twins.push_back(no_vertex);
    for (const Vertex node : {by_start[start], by_end[end]})
      if (order.first[node] == start && last(node) == end && order.count[node] == count)
        twins.back() = node;
  }
  return twins;
}

/// By step: the largest size, or else the cap, and the flops, both down to the next common tensors.
std::vector<std::pair<double, double>> rate_parts(const Tree& tree, const Costs& costs,
                                                  const std::vector<bool>& is_common, double cap) {
  std::vector<std::pair<double, double>> ratings;
  const std::size_t leaves = tree.size() + 1;
  for (std::size_t step = 0; step < tree.size(); ++step) {
    double size = costs.step_sizes[step] > cap + tolerance ? costs.step_sizes[step] : cap;
    double flops = costs.step_flops[step];
    for (const Vertex operand : tree[step]) {
      if (is_common[operand]) continue;
      size = std::max(size, ratings[operand - leaves].first);
      flops = add_weights(flops, ratings[operand - leaves].second);
    }
    ratings.emplace_back(size, flops);
  }
  return ratings;
}

}  // namespace

Tree cross(const Tree& one, const Costs& one_costs, const Tree& other, const Costs& other_costs,
           double cap) {
  const auto leaves = static_cast<Vertex>(one.size() + 1);
  const std::vector<Vertex> twins = find_twins(one, other);
  std::vector<bool> one_is_common(twins.size());
  std::vector<bool> other_is_common(twins.size());
  for (Vertex node = 0; node < twins.size(); ++node)
    if (twins[node] != no_vertex) other_is_common[node] = one_is_common[twins[node]] = true;
  const auto one_parts = rate_parts(one, one_costs, one_is_common, cap);
  const auto other_parts = rate_parts(other, other_costs, other_is_common, cap);

  // The other tree's steps follow the first's. A common tensor keeps its place among the first's.
  const auto renamed = [&](Vertex node) {
    return other_is_common[node] ? twins[node] : node + leaves - 1;
  };
  Tree steps = one;
  for (Vertex step = 0; step < other.size(); ++step) {
    steps.push_back({renamed(other[step][0]), renamed(other[step][1])});
    const Vertex twin = twins[leaves + step];
    if (twin != no_vertex && other_parts[step] <= one_parts[twin - leaves])
      steps[twin - leaves] = steps.back();
  }
  return sorted_tree(leaves, steps, (2 * leaves) - 2);
}

}  // namespace freki::contraction
