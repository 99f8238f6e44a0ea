// A contraction tree that changes by slides: a subtree is cut off and grafted on again some steps
// away. A slide of one step is the rotation of Kalachev, Panteleev and Yung (arXiv 2108.05665).
//
// The output counts as one more leaf, so the tree has no root. Each edge is a tensor, with a row of
// bits for its indices, and each inner node is a step, with the indices of its three edges.
#pragma once

#include <bit>

#include "engines/contraction/network.hpp"

namespace freki::contraction {

/// A weight in fixed point, so that sums and differences never drift.
using Level = std::int64_t;
inline constexpr unsigned level_bits = 20;
inline constexpr Level level_unit = Level{1} << level_bits;

inline Level to_level(double weight) { return std::llround(weight * level_unit); }

/// SplitMix64 (Steele, Lea and Flood 2014). One draw has the bits for all choices of a slide.
class RandomBits {
 public:
  explicit RandomBits(std::uint64_t seed) : state_(seed) {}

  std::uint64_t operator()() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
  }

  std::uint32_t below(std::size_t limit) {
    return static_cast<std::uint32_t>((((*this)() >> 32U) * limit) >> 32U);
  }

  /// From 0 to below 1.
  double share() { return static_cast<double>((*this)() >> 11U) * 0x1p-53; }

 private:
  std::uint64_t state_;
};

/// What the slides of a sweep make small: the sum of the steps' flops, and of a penalty on each
/// tensor above the cap.
struct Climate {
  /// A slide may lose about this share of the flops of its first two steps and the floor.
  double temperature = 0;
  /// As a share of all flops. Steps far below the floor move freely.
  double floor = 0;
  Level cap = INT64_MAX;
  /// For a tensor just above the cap, as a share of all flops. It grows as the square of the size.
  double penalty = 0;
};

class SlidingTree {
 public:
  /// The network has three tensors or more.
  SlidingTree(const Network& network, const Tree& tree);

  /// Tries a slide from each step. Returns the work done.
  std::size_t sweep(const Climate& climate, RandomBits& random);

  [[nodiscard]] Tree tree() const;

  /// The weight of the flops of all slices.
  [[nodiscard]] double flops() const;
  /// Of the largest tensor between two steps.
  [[nodiscard]] Level size() const;

  /// Slices an index that is whole, or the reverse.
  void toggle_slice(Index index);
  [[nodiscard]] const std::vector<Index>& sliced() const { return sliced_; }

  /// The index whose slicing adds the fewest flops for what it takes off the tensors above the cap.
  /// It is no index of the output, and `shunned` only if there is no other. Else no_vertex.
  [[nodiscard]] Index best_slice(Level cap, Index shunned, RandomBits& random) const;

  /// The sliced indices of which any one can be made whole within the cap.
  [[nodiscard]] std::vector<Index> needless_slices(Level cap) const;

 private:
  /// A node and one of its three sides, as 4 * node + side. The leaves come after the inner nodes.
  using Port = std::uint32_t;

  struct Link {
    Port across = 0;
    Vertex edge = 0;
  };

  struct Node {
    std::array<Link, 3> links{};
    Level flops = 0;
  };

  struct Tensor {
    /// Of the indices in its row that are not sliced.
    Level size = 0;
    /// Of the indices that no other term holds. Those have no bits.
    Level lone = 0;
  };

  /// The indices of the sliding subtree that share a word and a size.
  struct Group {
    std::size_t word = 0;
    std::uint64_t bits = 0;
    /// Those that are also on the part of the tree that the slide has left behind.
    std::uint64_t behind = 0;
    Level level = 0;
  };

  /// One step of a slide: where it leaves the node that it passes, and the new levels.
  struct Stride {
    Port exit = 0;
    Level passed_flops = 0;
    Level own_flops = 0;
    Level size = 0;
  };

  struct Bit {
    std::size_t word = 0;
    std::uint64_t mask = 0;
  };

  Link& link(Port port) { return nodes_[port / 4].links[port % 4]; }
  [[nodiscard]] const Link& link(Port port) const { return nodes_[port / 4].links[port % 4]; }
  [[nodiscard]] bool is_leaf(Port port) const { return port / 4 >= step_count_; }
  std::uint64_t* row(Vertex edge) { return &rows_[edge * words_]; }
  [[nodiscard]] const std::uint64_t* row(Vertex edge) const { return &rows_[edge * words_]; }
  [[nodiscard]] bool has(Vertex edge, Index bit) const {
    return ((row(edge)[bit / 64] >> (bit % 64)) & 1U) != 0;
  }
  [[nodiscard]] std::uint64_t word_of_step(const Node& node, std::size_t word) const {
    return row(node.links[0].edge)[word] | row(node.links[1].edge)[word];
  }
  [[nodiscard]] Level level_of(std::size_t word, std::uint64_t bits) const;
  [[nodiscard]] double energy(Level level) const;
  [[nodiscard]] double penalty(Level size) const {
    return size > cap_ ? penalty_ * energy(reference_ + (2 * (size - cap_))) : 0;
  }

  void number_bits(const Network& network, const Tree& tree, const VertexLists& holders);
  void fill_rows(const Network& network, const Tree& tree, const VertexLists& holders);
  void add_up();
  void attach(Port port, Link other);
  Level gather(Vertex own, Vertex behind, Vertex ahead, std::uint64_t random, Bit& guide);
  void slide(Port own, Port ahead, double heat, RandomBits& random);
  void commit(Port own, Port ahead, std::size_t length);

  Vertex step_count_;
  std::size_t words_ = 0;
  std::vector<Node> nodes_;
  /// By edge: first those of the tensors, then those between steps, and last that of the output.
  std::vector<Tensor> tensors_;
  std::vector<std::uint64_t> rows_;

  std::vector<Index> bit_of_;
  /// By bit: its index, its level, and the bits of its word that have the same level.
  std::vector<Index> index_of_;
  std::vector<Level> levels_;
  std::vector<std::uint64_t> peers_;
  /// A row of the indices that are not sliced.
  std::vector<std::uint64_t> whole_;
  std::vector<Index> sliced_;

  /// Energies are flops over those of the dearest step, so that they fit a double.
  Level reference_ = 0;
  double total_ = 0;
  double floor_ = 0;
  Level cap_ = INT64_MAX;
  double penalty_ = 0;

  std::vector<std::uint32_t> busy_words_;
  std::vector<Group> groups_;
  std::size_t group_count_ = 0;
  std::vector<Stride> strides_;
  std::size_t work_ = 0;
};

}  // namespace freki::contraction
