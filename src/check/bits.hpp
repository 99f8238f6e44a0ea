// The checker's own sets of vertices.
#pragma once

#include <array>
#include <bit>

#include "check/proof.hpp"

namespace freki::check {

template <std::size_t Words>
struct Bits {
  static Bits of(std::span<const Vertex> vertices) {
    Bits set;
    for (const Vertex vertex : vertices) set.add(vertex);
    return set;
  }

  /// A certificate's set, once part_of() has seen that it fits.
  static Bits of(const VertexSets& sets, std::size_t index) {
    Bits set;
    std::copy_n(sets[index].begin(), std::min(Words, sets[index].size()), set.words.begin());
    return set;
  }

  void add(Vertex vertex) { words[vertex / 64] |= std::uint64_t{1} << (vertex % 64); }
  void remove(Vertex vertex) { words[vertex / 64] &= ~(std::uint64_t{1} << (vertex % 64)); }
  [[nodiscard]] bool has(Vertex vertex) const {
    return ((words[vertex / 64] >> (vertex % 64)) & 1U) != 0;
  }

  [[nodiscard]] Bits with(Vertex vertex) const { return *this | of({&vertex, 1}); }
  [[nodiscard]] Bits without(Vertex vertex) const { return *this - of({&vertex, 1}); }

  [[nodiscard]] bool empty() const {
    std::uint64_t any = 0;
    for (const std::uint64_t word : words) any |= word;
    return any == 0;
  }

  [[nodiscard]] std::size_t size() const {
    int count = 0;
    for (const std::uint64_t word : words) count += std::popcount(word);
    return static_cast<std::size_t>(count);
  }

  /// The least vertex, or `none`.
  [[nodiscard]] Vertex first() const {
    for (Vertex i = 0; i < Words; ++i) {
      if (words[i] != 0) return (64 * i) + static_cast<Vertex>(std::countr_zero(words[i]));
    }
    return none;
  }

  template <class Visit>
  void for_each(const Visit& visit) const {
    for (Vertex i = 0; i < Words; ++i) {
      for (std::uint64_t rest = words[i]; rest != 0; rest &= rest - 1) {
        visit((64 * i) + static_cast<Vertex>(std::countr_zero(rest)));
      }
    }
  }

  [[nodiscard]] Bits image(std::span<const Vertex> permutation) const {
    Bits set;
    for_each([&](Vertex vertex) { set.add(permutation[vertex]); });
    return set;
  }

  friend Bits operator|(Bits one, const Bits& other) {
    for (std::size_t i = 0; i < Words; ++i) one.words[i] |= other.words[i];
    return one;
  }
  friend Bits operator&(Bits one, const Bits& other) {
    for (std::size_t i = 0; i < Words; ++i) one.words[i] &= other.words[i];
    return one;
  }
  friend Bits operator-(Bits one, const Bits& other) {
    for (std::size_t i = 0; i < Words; ++i) one.words[i] &= ~other.words[i];
    return one;
  }
  auto operator<=>(const Bits&) const = default;

  /// For Boost's tables, which mix it further and compare keys in full.
  friend std::size_t hash_value(const Bits& set) {
    std::uint64_t mixed = 0;
    for (const std::uint64_t word : set.words)
      mixed = std::rotl(mixed * 0x9E3779B97F4A7C15U, 32) + word;
    return static_cast<std::size_t>(mixed ^ (mixed >> 32U));
  }

  std::array<std::uint64_t, Words> words{};
};

/// A graph as a set of neighbours for each vertex.
template <class Set>
struct BitGraph {
  explicit BitGraph(const Graph& graph) {
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
      all.add(vertex);
      around.push_back(Set::of(graph.neighbours(vertex)));
    }
  }

  /// The neighbours of a set's vertices, within it or not.
  [[nodiscard]] Set touched_by(const Set& set) const {
    Set touched;
    set.for_each([&](Vertex vertex) { touched = touched | around[vertex]; });
    return touched;
  }

  [[nodiscard]] Set border(const Set& set) const { return touched_by(set) - set; }

  /// What can be reached from `start` through `ground`.
  [[nodiscard]] Set reach(Set start, const Set& ground) const {
    for (Set fresh = start; !fresh.empty(); start = start | fresh)
      fresh = (touched_by(fresh) & ground) - start;
    return start;
  }

  [[nodiscard]] std::vector<Set> components(Set ground) const {
    std::vector<Set> found;
    for (; !ground.empty(); ground = ground - found.back())
      found.push_back(reach(Set().with(ground.first()), ground));
    return found;
  }

  Set all;
  std::vector<Set> around;
};

/// Calls check(a BitGraph whose sets are just wide enough).
template <class Check>
void with_bit_graph(const Graph& graph, const Check& check) {
  const Vertex count = graph.vertex_count();
  require(count <= 4096, "the part has over 4096 vertices");
#ifndef FREKI_FEW_WIDTHS
  if (count <= 64) return check(BitGraph<Bits<1>>(graph));
  if (128 < count && count <= 512) return check(BitGraph<Bits<8>>(graph));
#endif
  if (count <= 128) return check(BitGraph<Bits<2>>(graph));
  check(BitGraph<Bits<64>>(graph));
}

}  // namespace freki::check
