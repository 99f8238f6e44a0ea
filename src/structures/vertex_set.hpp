#pragma once

#include <array>
#include <bit>
#include <compare>
#include <iterator>

#include "freki/graph.hpp"
#include "runtime/control.hpp"

namespace freki {

/// A set of vertices below 64 * Words. Its order is that of the bits as one number.
template <std::size_t Words>
class VertexSet {
 public:
  static constexpr std::size_t capacity = 64 * Words;

  constexpr VertexSet() = default;

  explicit VertexSet(std::span<const Vertex> vertices) {
    for (const Vertex vertex : vertices) insert(vertex);
  }

  static VertexSet below(Vertex limit) {
    VertexSet set;
    for (Vertex word = 0; word < Words && 64 * word < limit; ++word) {
      set.words_[word] = limit >= 64 * (word + 1) ? ~std::uint64_t{0} : bit(limit) - 1;
    }
    return set;
  }

  static VertexSet from_words(const std::uint64_t* words) {
    VertexSet set;
    for (std::size_t i = 0; i < Words; ++i) set.words_[i] = words[i];
    return set;
  }

  void insert(Vertex vertex) { words_[word_of(vertex)] |= bit(vertex); }
  void erase(Vertex vertex) { words_[word_of(vertex)] &= ~bit(vertex); }

  [[nodiscard]] VertexSet with(Vertex vertex) const {
    VertexSet set = *this;
    set.insert(vertex);
    return set;
  }

  [[nodiscard]] VertexSet without(Vertex vertex) const {
    VertexSet set = *this;
    set.erase(vertex);
    return set;
  }

  [[nodiscard]] bool contains(Vertex vertex) const {
    return (words_[word_of(vertex)] & bit(vertex)) != 0;
  }

  [[nodiscard]] bool empty() const {
    std::uint64_t any = 0;
    for (const std::uint64_t word : words_) any |= word;
    return any == 0;
  }

  [[nodiscard]] Vertex size() const {
    int count = 0;
    for (const std::uint64_t word : words_) count += std::popcount(word);
    return static_cast<Vertex>(count);
  }

  [[nodiscard]] bool meets(const VertexSet& other) const { return !(*this & other).empty(); }
  [[nodiscard]] bool is_within(const VertexSet& other) const { return (*this - other).empty(); }

  /// The least vertex of a set that has one.
  [[nodiscard]] Vertex front() const { return *begin(); }

  [[nodiscard]] std::vector<Vertex> to_vector() const {
    std::vector<Vertex> vertices;
    for (const Vertex vertex : *this) vertices.push_back(vertex);
    return vertices;
  }

  [[nodiscard]] std::uint64_t hash() const {
    std::uint64_t mixed = 0;
    for (const std::uint64_t word : words_) {
      mixed = (mixed ^ word) * 0x9E3779B97F4A7C15U;
      mixed ^= mixed >> 29U;
    }
    mixed *= 0xBF58476D1CE4E5B9U;
    return mixed ^ (mixed >> 32U);
  }

  struct Hash {
    std::size_t operator()(const VertexSet& set) const { return set.hash(); }
  };

  VertexSet& operator|=(const VertexSet& other) {
    for (std::size_t i = 0; i < Words; ++i) words_[i] |= other.words_[i];
    return *this;
  }
  VertexSet& operator&=(const VertexSet& other) {
    for (std::size_t i = 0; i < Words; ++i) words_[i] &= other.words_[i];
    return *this;
  }
  VertexSet& operator-=(const VertexSet& other) {
    for (std::size_t i = 0; i < Words; ++i) words_[i] &= ~other.words_[i];
    return *this;
  }
  friend VertexSet operator|(VertexSet left, const VertexSet& right) { return left |= right; }
  friend VertexSet operator&(VertexSet left, const VertexSet& right) { return left &= right; }
  friend VertexSet operator-(VertexSet left, const VertexSet& right) { return left -= right; }

  friend bool operator==(const VertexSet& left, const VertexSet& right) {
    std::uint64_t difference = 0;
    for (std::size_t i = 0; i < Words; ++i) difference |= left.words_[i] ^ right.words_[i];
    return difference == 0;
  }

  friend std::strong_ordering operator<=>(const VertexSet& left, const VertexSet& right) {
    std::size_t word = Words - 1;
    while (word > 0 && left.words_[word] == right.words_[word]) --word;
    return left.words_[word] <=> right.words_[word];
  }

  /// Goes up. Erasing the current vertex or an earlier one is safe.
  class Iterator {
   public:
    explicit Iterator(const VertexSet& set) : set_(&set), rest_(set.words_[0]) { skip_empty(); }

    Vertex operator*() const { return (64 * word_) + static_cast<Vertex>(std::countr_zero(rest_)); }
    bool operator==(std::default_sentinel_t /*end*/) const { return rest_ == 0; }

    Iterator& operator++() {
      rest_ &= rest_ - 1;
      skip_empty();
      return *this;
    }

   private:
    void skip_empty() {
      if constexpr (Words > 1) {
        while (rest_ == 0 && word_ + 1 < Words) rest_ = set_->words_[++word_];
      }
    }

    const VertexSet* set_;
    std::uint64_t rest_;
    Vertex word_ = 0;
  };

  [[nodiscard]] Iterator begin() const { return Iterator(*this); }
  [[nodiscard]] std::default_sentinel_t end() const { return {}; }

 private:
  static constexpr std::uint64_t bit(Vertex vertex) { return std::uint64_t{1} << (vertex % 64); }
  static constexpr std::size_t word_of(Vertex vertex) { return Words == 1 ? 0 : vertex / 64; }

  std::array<std::uint64_t, Words> words_{};
};

/// The most vertices that an exact search takes.
inline constexpr std::size_t max_set_capacity = 4096;

/// Calls action(VertexSet<Words>()) with the narrowest of a few widths that holds the vertices.
template <class Action>
auto with_set_for(std::size_t vertex_count, const Action& action) {
  // Each width is compiled anew, so a build that is not about speed has only two.
#ifndef FREKI_FEW_WIDTHS
  if (vertex_count <= 64) return action(VertexSet<1>());
  if (128 < vertex_count && vertex_count <= 256) return action(VertexSet<4>());
  if (256 < vertex_count && vertex_count <= 768) return action(VertexSet<12>());
#endif
  if (vertex_count <= 128) return action(VertexSet<2>());
  return action(VertexSet<max_set_capacity / 64>());
}

/// A Search<Set> of that width. Throws LimitReached when none holds the graph.
template <class Interface, template <class> class Search, class... Arguments>
std::unique_ptr<Interface> make_for_width(const Graph& graph, Arguments&&... arguments) {
  if (graph.vertex_count() > max_set_capacity) throw LimitReached(Limit::size);
  return with_set_for(graph.vertex_count(), [&]<class Set>(Set) -> std::unique_ptr<Interface> {
    return std::make_unique<Search<Set>>(graph, arguments...);
  });
}

}  // namespace freki
