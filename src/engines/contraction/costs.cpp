// Take the leaves that hold an index from left to right. The index is on both operands exactly at
// the lowest common ancestors of successive ones, and is summed at the highest of these. Each step
// lies in one gap between two leaves, and the lowest common ancestor of two leaves is the latest
// step in the gaps between them, which a stack of ever earlier steps gives.

#include "engines/contraction/costs.hpp"

#include <algorithm>

namespace freki::contraction {

Meetings::Meetings(const Network& network, const Tree& tree) {
  const Vertex leaves = network.tensor_count();
  const LeafOrder order(tree);
  const std::vector<Vertex> parents = parents_of(tree);
  std::vector<Vertex> leaf_at(leaves);
  std::vector<Vertex> step_before(leaves);
  for (Vertex leaf = 0; leaf < leaves; ++leaf) leaf_at[order.first[leaf]] = leaf;
  for (Vertex step = 0; step < tree.size(); ++step) step_before[order.first[tree[step][1]]] = step;

  std::vector<std::pair<Vertex, Index>> sharing;
  std::vector<Vertex> last_place(network.index_count(), no_vertex);
  std::vector<Vertex> last_step(network.index_count(), no_vertex);
  std::vector<Vertex> gaps;
  for (Vertex place = 0; place < leaves && !tree.empty(); ++place) {
    while (!gaps.empty() && step_before[gaps.back()] < step_before[place]) gaps.pop_back();
    gaps.push_back(place);
    for (const Index index : network.terms[leaf_at[place]]) {
      const Vertex before = std::exchange(last_place[index], place);
      if (before == no_vertex) {
        last_step[index] = parents[leaf_at[place]] - leaves;
        continue;
      }
      const Vertex step = step_before[*std::ranges::upper_bound(gaps, before)];
      sharing.emplace_back(step, index);
      last_step[index] = std::max(last_step[index], step);
    }
  }
  for (const Index index : network.output()) last_step[index] = no_vertex;
  std::vector<std::pair<Vertex, Index>> summing;
  for (Index index = 0; index < network.index_count(); ++index)
    if (last_step[index] != no_vertex) summing.emplace_back(last_step[index], index);
  shared = group_by_first(tree.size(), sharing);
  summed = group_by_first(tree.size(), summing);
}

Costs::Costs(const Network& network, const Tree& tree, std::span<const Index> sliced) {
  std::vector<double> weights = network.weights;
  for (const Index index : sliced) weights[index] = 0;
  const auto weight_of = [&](std::span<const Index> indices) {
    double weight = 0;
    for (const Index index : indices) weight += weights[index];
    return weight;
  };
  const auto size_of = [&](Vertex node) {
    const Vertex leaves = network.tensor_count();
    return node < leaves ? weight_of(network.terms[node]) : step_sizes[node - leaves];
  };
  const Meetings meetings(network, tree);
  double dearest = 0;
  for (const auto [left, right] : tree) {
    const std::size_t step = step_flops.size();
    step_flops.push_back(size_of(left) + size_of(right) - weight_of(meetings.shared[step]));
    step_sizes.push_back(step_flops.back() - weight_of(meetings.summed[step]));
    dearest = std::max(dearest, step_flops.back());
    size = std::max(size, step_sizes.back());
  }
  double sum = 0;
  for (const double weight : step_flops) sum += std::exp2(weight - dearest);
  flops = dearest + std::log2(std::max(sum, 1.0)) + network.weight_of(sliced);
}

}  // namespace freki::contraction
