#include "engines/contraction/line_graph.hpp"

#include <numeric>

#include "graph/disjoint_sets.hpp"

namespace freki::contraction {
namespace {

/// Joins tensors, and keeps track of the one that each input has gone into.
class Joiner {
 public:
  explicit Joiner(const Network& network) : sets_(network.tensor_count()) {
    for (Vertex tensor = 0; tensor < network.tensor_count(); ++tensor)
      parts_.push_back({tensor, network.weight_of(network.terms[tensor])});
  }

  void join(std::span<const Vertex> tensors) {
    heap_.clear();
    for (const Vertex tensor : tensors) {
      const Vertex set = sets_.find(tensor);
      heap_.emplace_back(parts_[set].weight, set);
    }
    std::ranges::sort(heap_);
    heap_.erase(std::ranges::unique(heap_).begin(), heap_.end());
    while (heap_.size() > 1) {
      const Vertex one = pop();
      const Vertex other = pop();
      const Part joined{static_cast<Vertex>(parts_.size() + tree.size()),
                        parts_[one].weight + parts_[other].weight};
      tree.push_back({parts_[one].node, parts_[other].node});
      sets_.unite(one, other);
      parts_[sets_.find(one)] = joined;
      heap_.emplace_back(joined.weight, sets_.find(one));
      std::ranges::push_heap(heap_, std::greater());
    }
  }

  Tree tree;

 private:
  struct Part {
    Vertex node = 0;
    /// Of all its inputs, which stands in for its size.
    double weight = 0;
  };

  Vertex pop() {
    std::ranges::pop_heap(heap_, std::greater());
    const Vertex set = heap_.back().second;
    heap_.pop_back();
    return set;
  }

  DisjointSets sets_;
  std::vector<Part> parts_;
  std::vector<std::pair<double, Vertex>> heap_;
};

}  // namespace

std::vector<Edge> line_edges(const Network& network, const std::vector<bool>& is_chosen) {
  // No tensor with more indices than this fits any memory. Each is tied only to so many before it.
  constexpr std::size_t largest_clique = 64;
  std::vector<Edge> edges;
  std::vector<Index> chosen;
  for (Vertex term = 0; term < network.terms.size(); ++term) {
    chosen.clear();
    for (const Index index : network.terms[term]) {
      if (!is_chosen[index]) continue;
      for (const Index other : std::span(chosen).last(std::min(chosen.size(), largest_clique)))
        edges.push_back({other, index});
      chosen.push_back(index);
    }
  }
  return edges;
}

Graph connected_line_graph(const Network& network) {
  std::vector<Edge> edges = line_edges(network, std::vector(network.index_count(), true));
  DisjointSets components(network.index_count());
  for (const auto [from, to] : edges) components.unite(from, to);
  for (Index index = 1; index < network.index_count(); ++index)
    if (components.unite(index - 1, index)) edges.push_back({index - 1, index});
  return {network.index_count(), edges};
}

Tree tree_of_order(const Network& network, std::span<const Index> order) {
  const VertexLists holders = network.holders();
  Joiner joiner(network);
  for (const Index index : order) {
    const std::span<const Vertex> terms = holders[index];
    const bool is_open = !terms.empty() && terms.back() == network.tensor_count();
    if (!is_open) joiner.join(terms);
  }
  for (const Index index : network.output())
    joiner.join(holders[index].first(holders[index].size() - 1));
  std::vector<Vertex> all(network.tensor_count());
  std::iota(all.begin(), all.end(), 0);
  joiner.join(all);
  return std::move(joiner.tree);
}

}  // namespace freki::contraction
