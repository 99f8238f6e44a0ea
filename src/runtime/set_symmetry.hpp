#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "graph/automorphisms.hpp"
#include "runtime/kernels.hpp"

namespace freki {

/// Maps vertex sets to standard images under a graph's automorphisms.
///
/// A small group is listed, and the standard image is the least. For a large one, generators are
/// applied while they lower the set. That may leave two images of one set apart, which costs time
/// and never an answer.
template <class Set>
class SetSymmetry {
 public:
  /// One thread's scratch space.
  using Images = std::vector<std::uint64_t>;

  explicit SetSymmetry(const Graph& graph) {
    const std::vector<Permutation> generators = find_automorphisms(graph);
    group_ = list_group(generators, most_listed);
    if (!group_.empty()) {
      tabulate_group();
      return;
    }
    for (const Permutation& generator : generators) {
      Move& move = moves_.emplace_back(Move{generator, {}});
      for (Vertex vertex = 0; vertex < generator.size(); ++vertex) {
        if (generator[vertex] != vertex) move.moved.insert(vertex);
      }
    }
  }

  /// What a call costs, in the steps of Effort.
  [[nodiscard]] std::size_t steps() const { return row_words_ + (10 * moves_.size()); }

  /// With `names`, also moves each vertex's entry to its image's place.
  Set standard(Set set, Images& images, std::vector<Vertex>* names = nullptr) const {
    if (group_.empty()) return descend(set, names);
    std::size_t index = 0;
    std::size_t best = 0;
    for_each_image(set, images, [&](const Set& image) {
      if (image < set) {
        set = image;
        best = index;
      }
      ++index;
    });
    rename(group_[best], names);
    return set;
  }

  /// Visits the images under a listed group, with repeats, or else the set alone.
  template <class Visit>
  void for_each_image(const Set& set, Images& images, const Visit& visit) const {
    if (group_.empty()) {
      visit(set);
      return;
    }
    std::array<std::uint32_t, Set::capacity> rows;  // Only its filled part is read.
    std::size_t count = 0;
    for (const Vertex vertex : set) rows[count++] = vertex;
    images.resize(row_words_);
    kernels::unite_rows(table_.data(), std::span(rows).first(count), images);
    for (std::size_t i = 0; i < group_.size(); ++i) visit(Set::from_words(&images[i * words]));
  }

 private:
  static constexpr std::size_t words = Set::capacity / 64;
  static constexpr std::size_t most_listed = 1024 / words;

  struct Move {
    Permutation images;
    Set moved;
  };

  /// A vertex's row holds its image under each element, as a set.
  void tabulate_group() {
    const std::size_t lines =
        ((group_.size() * words) + kernels::line_words - 1) / kernels::line_words;
    row_words_ = lines * kernels::line_words;
    table_.resize(row_words_ * group_.front().size());
    for (std::size_t i = 0; i < group_.size(); ++i) {
      for (std::size_t vertex = 0; const Vertex image : group_[i]) {
        table_[(vertex++ * row_words_) + (i * words) + (image / 64)] = std::uint64_t{1}
                                                                       << (image % 64);
      }
    }
  }

  Set descend(Set set, std::vector<Vertex>* names) const {
    for (bool has_fallen = true; std::exchange(has_fallen, false);) {
      for (const Move& move : moves_) {
        Set image = set - move.moved;
        for (const Vertex vertex : set& move.moved) image.insert(move.images[vertex]);
        if (image >= set) continue;
        set = image;
        has_fallen = true;
        rename(move.images, names);
      }
    }
    return set;
  }

  static void rename(const Permutation& images, std::vector<Vertex>* names) {
    if (names == nullptr) return;
    const std::vector<Vertex> before = *names;
    for (std::size_t vertex = 0; vertex < before.size(); ++vertex) {
      (*names)[images[vertex]] = before[vertex];
    }
  }

  std::vector<Permutation> group_;
  std::size_t row_words_ = 0;
  std::vector<std::uint64_t> table_;
  std::vector<Move> moves_;
};

}  // namespace freki
