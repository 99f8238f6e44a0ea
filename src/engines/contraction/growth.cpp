// One tensor grows by the neighbour that adds the least to its size. Among equals the one that was
// reached last goes first. On a lattice that finishes a row before it starts the next, which is the
// usual contraction by a boundary.

#include "engines/contraction/growth.hpp"

#include <queue>
#include <tuple>

#include "engines/contraction/sliding_tree.hpp"

namespace freki::contraction {
namespace {

class Growth {
 public:
  explicit Growth(const Network& network)
      : network_(network),
        holders_(network.holders()),
        gains_(network.tensor_count()),
        is_taken_(network.tensor_count()),
        taken_holders_(network.index_count()) {
    for (Vertex tensor = 0; tensor < gains_.size(); ++tensor) {
      for (const Index index : network.terms[tensor])
        if (holders_[index].size() > 1) gains_[tensor] -= to_level(network.weights[index]);
    }
  }

  Tree run(std::size_t choice) {
    std::vector<Vertex> smallest;
    const Level best = std::ranges::max(gains_);
    for (Vertex tensor = 0; tensor < gains_.size(); ++tensor)
      if (gains_[tensor] == best) smallest.push_back(tensor);
    Vertex grown = smallest[choice % smallest.size()];
    take(grown);
    Tree tree;
    for (Vertex node = network_.tensor_count(); tree.size() + 1 < gains_.size(); grown = node++) {
      tree.push_back({grown, next()});
      take(tree.back()[1]);
    }
    return tree;
  }

 private:
  Vertex next() {
    // A gain only rises, so a tensor's latest entry comes out before its earlier ones.
    for (; !reached_.empty(); reached_.pop())
      if (const Vertex tensor = std::get<2>(reached_.top()); !is_taken_[tensor]) return tensor;
    while (is_taken_[first_left_]) ++first_left_;
    return first_left_;
  }

  void take(Vertex tensor) {
    is_taken_[tensor] = true;
    for (const Index index : network_.terms[tensor]) {
      // The first holder brings the index in for all others, and the last one takes it away.
      const std::size_t taken = ++taken_holders_[index];
      const int times = (taken == 1 ? 1 : 0) + (taken + 1 == holders_[index].size() ? 1 : 0);
      if (times == 0) continue;
      for (const Vertex other : holders_[index]) {
        if (other == gains_.size() || is_taken_[other]) continue;
        gains_[other] += times * to_level(network_.weights[index]);
        reached_.emplace(gains_[other], ++clock_, other);
      }
    }
  }

  const Network& network_;
  VertexLists holders_;
  /// By tensor, how much smaller it would make the growing one.
  std::vector<Level> gains_;
  std::vector<bool> is_taken_;
  std::vector<Vertex> taken_holders_;
  std::priority_queue<std::tuple<Level, std::uint32_t, Vertex>> reached_;
  std::uint32_t clock_ = 0;
  Vertex first_left_ = 0;
};

}  // namespace

Tree grow_tree(const Network& network, std::size_t choice) { return Growth(network).run(choice); }

}  // namespace freki::contraction
