// Vectors, matrices and the like can be taken into a neighbour at no gain in size (the rank
// simplification of Gray and Kourtis, arXiv 2002.01935). That leaves the hard core of a network,
// which for a quantum circuit is several times smaller. It need not be optimal for the flops, so
// the search returns to the whole network in the end.

#include "engines/contraction/absorption.hpp"

#include <numeric>

#include "graph/disjoint_sets.hpp"

namespace freki::contraction {
namespace {

class Absorption {
 public:
  Absorption(const Network& network, WorkCounter& counter)
      : network_(network),
        counter_(counter),
        holders_(network.holders()),
        sets_(network.tensor_count()),
        marks_(network.index_count()) {
    for (Index index = 0; index < network.index_count(); ++index)
      holder_counts_.push_back(holders_[index].size());
    for (Vertex tensor = 0; tensor < network.tensor_count(); ++tensor) {
      const std::span<const Index> term = network.terms[tensor];
      tensors_.push_back({tensor, {term.begin(), term.end()}});
    }
  }

  Tree run() {
    std::vector<Vertex> queue(network_.tensor_count());
    std::iota(queue.begin(), queue.end(), 0);
    for (std::size_t done = 0; done < queue.size(); ++done) {
      const Vertex tensor = queue[done];
      if (sets_.find(tensor) != tensor || tensors_[tensor].indices.size() > most_indices) continue;
      if (const Vertex host = find_host(tensor); host != no_vertex) {
        join(tensor, host);
        queue.push_back(sets_.find(tensor));
      }
    }
    return std::move(steps_);
  }

 private:
  /// These two keep the time linear. Larger tensors and the further holders of an index are left.
  static constexpr std::size_t most_indices = 64;
  static constexpr std::size_t most_holders = 16;

  struct Tensor {
    Vertex node = 0;
    std::vector<Index> indices;
  };

  /// Marks the tensor's indices, and returns a neighbour that takes it without growing.
  Vertex find_host(Vertex tensor) {
    const std::vector<Index>& own = tensors_[tensor].indices;
    ++mark_;
    double weight = 0;
    for (const Index index : own) {
      marks_[index] = mark_;
      if (holder_counts_[index] > 1) weight += network_.weights[index];
    }
    for (const Index index : own) {
      const std::span<const Vertex> terms = holders_[index];
      for (const Vertex term : terms.first(std::min(terms.size(), most_holders))) {
        const Vertex host = term < network_.tensor_count() ? sets_.find(term) : tensor;
        if (host == tensor || tensors_[host].indices.size() > most_indices) continue;
        if (weight - saving(host) <= tolerance) return host;
      }
    }
    return no_vertex;
  }

  /// A marked index on the host adds nothing to it, and if no third term has it, it goes away.
  double saving(Vertex host) {
    counter_.count(10 + tensors_[host].indices.size());
    double weight = 0;
    for (const Index index : tensors_[host].indices)
      if (marks_[index] == mark_)
        weight += network_.weights[index] * (holder_counts_[index] == 2 ? 2 : 1);
    return weight;
  }

  void join(Vertex tensor, Vertex host) {
    Tensor joined{network_.tensor_count() + static_cast<Vertex>(steps_.size()),
                  std::move(tensors_[tensor].indices)};
    steps_.push_back({tensors_[tensor].node, tensors_[host].node});
    for (const Index index : std::exchange(tensors_[host].indices, {})) {
      if (marks_[index] == mark_) {
        --holder_counts_[index];
      } else {
        joined.indices.push_back(index);
      }
    }
    std::erase_if(joined.indices, [&](Index index) { return holder_counts_[index] == 1; });
    sets_.unite(tensor, host);
    tensors_[sets_.find(tensor)] = std::move(joined);
  }

  const Network& network_;
  WorkCounter& counter_;
  VertexLists holders_;
  DisjointSets sets_;
  /// By set.
  std::vector<Tensor> tensors_;
  /// By index: how many terms hold it by now, and whether it is on the tensor that seeks a host.
  std::vector<std::size_t> holder_counts_;
  std::vector<std::size_t> marks_;
  std::size_t mark_ = 0;
  Tree steps_;
};

}  // namespace

Tree absorb(const Network& network, WorkCounter& counter) {
  return Absorption(network, counter).run();
}

}  // namespace freki::contraction
