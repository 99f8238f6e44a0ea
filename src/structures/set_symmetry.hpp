#pragma once

#include <algorithm>
#include <utility>

#include "graph/automorphisms.hpp"
#include "runtime/kernels.hpp"

namespace freki {

/// A permutation, applied to sets.
template <class Set>
struct SetPermutation {
  explicit SetPermutation(Permutation permutation) : images(std::move(permutation)) {
    for (Vertex vertex = 0; vertex < images.size(); ++vertex) {
      if (images[vertex] != vertex) moved.insert(vertex);
    }
  }

  Set operator()(const Set& set) const {
    const Set moving = set & moved;
    Set image = set - moved;
    for (const Vertex vertex : moving) image.insert(images[vertex]);
    return image;
  }

  Permutation images;
  Set moved;
};

/// Lets a search treat a vertex set and its images under a graph's automorphisms as one.
///
/// A small group is listed, and the search stores all images. For a large one it stores a standard
/// image, found by applying generators while they lower the set. That may leave two images of one
/// set apart, which costs time and never an answer.
template <class Set>
class SetSymmetry {
 public:
  /// One thread's scratch space.
  using Images = std::vector<std::uint64_t>;

  static constexpr std::size_t words = Set::capacity / 64;
  /// A set's images then take 8 kB, and stay in the first cache.
  static constexpr std::size_t most_listed = 1024 / words;

  explicit SetSymmetry(const Graph& graph) : SetSymmetry(find_automorphisms(graph)) {}

  explicit SetSymmetry(const std::vector<Permutation>& generators) {
    group_ = list_group(generators, most_listed);
    if (!group_.empty()) {
      tabulate_group();
      return;
    }
    for (const Permutation& generator : generators) moves_.emplace_back(generator);
  }

  /// What standard() costs, in the steps of WorkBudget.
  [[nodiscard]] std::size_t steps() const { return 10 * moves_.size(); }

  /// Under a listed group, the set itself. With `names`, also moves each vertex's entry to its
  /// image's place.
  Set standard(Set set, std::vector<Vertex>* names = nullptr) const {
    for (bool has_fallen = true; std::exchange(has_fallen, false);) {
      for (const SetPermutation<Set>& move : moves_) {
        const Set image = move(set);
        if (image >= set) continue;
        set = image;
        has_fallen = true;
        rename(move.images, names);
      }
    }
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
  std::vector<SetPermutation<Set>> moves_;
};

}  // namespace freki
