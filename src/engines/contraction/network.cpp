#include "engines/contraction/network.hpp"

#include <numeric>

namespace freki::contraction {

VertexLists group_by_first(std::size_t count, const std::vector<std::pair<Vertex, Vertex>>& pairs) {
  std::vector<std::size_t> starts(count + 1);
  for (const auto& pair : pairs) ++starts[pair.first];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<Vertex> flat(pairs.size());
  for (std::size_t at = pairs.size(); at-- > 0;) flat[--starts[pairs[at].first]] = pairs[at].second;
  VertexLists lists;
  for (std::size_t list = 0; list < count; ++list)
    lists.push_back(std::span(flat).subspan(starts[list], starts[list + 1] - starts[list]));
  return lists;
}

double Network::weight_of(std::span<const Index> indices) const {
  double weight = 0;
  for (const Index index : indices) weight += weights[index];
  return weight;
}

VertexLists Network::holders() const {
  std::vector<std::pair<Index, Vertex>> pairs;
  for (Vertex term = 0; term < terms.size(); ++term)
    for (const Index index : terms[term]) pairs.emplace_back(index, term);
  return group_by_first(index_count(), pairs);
}

std::size_t Network::length() const {
  std::size_t sum = terms.size();
  for (Vertex term = 0; term < terms.size(); ++term) sum += terms[term].size();
  return sum;
}

LeafOrder::LeafOrder(const Tree& tree) : first((2 * tree.size()) + 1), count(first.size(), 1) {
  const std::size_t leaves = tree.size() + 1;
  for (std::size_t step = 0; step < tree.size(); ++step)
    count[leaves + step] = count[tree[step][0]] + count[tree[step][1]];
  for (std::size_t step = tree.size(); step-- > 0;) {
    const auto [left, right] = tree[step];
    first[left] = first[leaves + step];
    first[right] = first[left] + count[left];
  }
}

std::vector<Vertex> parents_of(const Tree& tree) {
  std::vector<Vertex> parents((2 * tree.size()) + 1, no_vertex);
  auto node = static_cast<Vertex>(tree.size() + 1);
  for (const auto [left, right] : tree) parents[left] = parents[right] = node++;
  return parents;
}

Tree sorted_tree(Vertex tensor_count, const Tree& steps, Vertex root) {
  // Backwards, a depth-first order finishes one operand before it starts on the other. That keeps
  // few tensors alive at a time.
  std::vector<Vertex> order;
  for (std::vector<Vertex> stack{root}; !stack.empty();) {
    const Vertex node = stack.back();
    stack.pop_back();
    if (node < tensor_count) continue;
    order.push_back(node - tensor_count);
    for (const Vertex operand : steps[order.back()]) stack.push_back(operand);
  }
  std::vector<Vertex> renamed(steps.size());
  Tree tree;
  for (std::size_t at = order.size(); at-- > 0;) {
    renamed[order[at]] = tensor_count + static_cast<Vertex>(tree.size());
    for (Vertex& operand : tree.emplace_back(steps[order[at]]))
      if (operand >= tensor_count) operand = renamed[operand - tensor_count];
  }
  return tree;
}

}  // namespace freki::contraction
