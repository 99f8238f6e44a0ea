#include "engines/contraction/parts.hpp"

#include <queue>

namespace freki::contraction {

Part::Part(const Network& whole, Tree whole_tree, const std::vector<bool>& is_chosen)
    : whole_tree_(std::move(whole_tree)) {
  const Vertex leaves = whole.tensor_count();
  std::vector<Vertex> steps;
  for (Vertex step = 0; step < whole_tree_.size(); ++step) {
    if (!is_chosen[step]) continue;
    steps.push_back(step);
    for (const Vertex operand : whole_tree_[step])
      if (operand < leaves || !is_chosen[operand - leaves]) nodes_.push_back(operand);
  }
  // By node of the whole, the term of the part that it goes into. What is not below is the output.
  const auto output = static_cast<Vertex>(nodes_.size());
  std::vector<Vertex> owners(leaves + whole_tree_.size(), output);
  for (const Vertex step : steps) nodes_.push_back(leaves + step);
  for (Vertex node = 0; node < nodes_.size(); ++node) owners[nodes_[node]] = node;
  for (const Vertex step : steps)
    tree.push_back({owners[whole_tree_[step][0]], owners[whole_tree_[step][1]]});
  for (std::size_t step = whole_tree_.size(); step-- > 0;) {
    if (is_chosen[step]) continue;
    for (const Vertex operand : whole_tree_[step])
      if (operand != nodes_.back()) owners[operand] = owners[leaves + step];
  }
  fill_network(whole, owners, output);
}

void Part::fill_network(const Network& whole, std::span<const Vertex> owners, Vertex output) {
  const Vertex leaves = whole.tensor_count();
  const VertexLists holders = whole.holders();
  std::vector<std::pair<Vertex, Index>> pairs;
  std::vector<Vertex> terms;
  for (Index index = 0; index < whole.index_count(); ++index) {
    terms.clear();
    for (const Vertex term : holders[index]) terms.push_back(term < leaves ? owners[term] : output);
    std::ranges::sort(terms);
    terms.erase(std::ranges::unique(terms).begin(), terms.end());
    // An index within one term is summed there, unless that term is an input itself.
    if (terms.size() == 1 && (terms[0] == output || nodes_[terms[0]] >= leaves)) continue;
    for (const Vertex term : terms) pairs.emplace_back(term, network.index_count());
    indices.push_back(index);
    network.add_index(whole.sizes[index]);
  }
  network.terms = group_by_first(output + 1, pairs);
}

Tree Part::put_back(const Tree& other) const {
  const auto leaves = static_cast<Vertex>(whole_tree_.size() + 1);
  Tree steps = whole_tree_;
  for (std::size_t step = 0; step < other.size(); ++step) {
    steps[nodes_[network.tensor_count() + step] - leaves] = {nodes_[other[step][0]],
                                                             nodes_[other[step][1]]};
  }
  return sorted_tree(leaves, steps, (2 * leaves) - 2);
}

std::vector<bool> dear_steps_around(const Tree& tree, std::span<const double> step_flops,
                                    Vertex first, std::size_t count) {
  const auto leaves = static_cast<Vertex>(tree.size() + 1);
  const std::vector<Vertex> parents = parents_of(tree);
  std::vector<bool> is_chosen(tree.size());
  std::priority_queue<std::pair<double, Vertex>> adjacent;
  adjacent.emplace(0, first);
  for (; count > 0 && !adjacent.empty(); --count) {
    const Vertex step = adjacent.top().second;
    adjacent.pop();
    is_chosen[step] = true;
    for (const Vertex node : {tree[step][0], tree[step][1], parents[leaves + step]}) {
      if (node >= leaves && node != no_vertex && !is_chosen[node - leaves])
        adjacent.emplace(step_flops[node - leaves], node - leaves);
    }
  }
  return is_chosen;
}

}  // namespace freki::contraction
