#pragma once

#include "runtime/kernels.hpp"

namespace freki {

/// Stored sets, for the question whether one of them lies within a given set.
///
/// They are bit-sliced in tables of 512: a table has a line for each vertex, with a bit for each
/// set. The lines of the vertices outside the given set, ORed, leave a gap exactly at its subsets.
template <class Set>
class SubsetIndex {
 public:
  /// All vertices are below `vertex_count`.
  explicit SubsetIndex(std::uint32_t vertex_count)
      : vertex_count_(vertex_count), universe_(Set::below(vertex_count)) {}

  [[nodiscard]] std::size_t size() const { return size_; }

  /// What a query costs, in the steps of WorkBudget.
  [[nodiscard]] std::size_t steps(std::size_t since = 0) const {
    return (vertex_count_ / 4) + (2 * (tables_.size() - (since / table_size)));
  }

  void insert(const Set& set) {
    const std::size_t slot = size_++ % table_size;
    if (slot == 0) {
      // One more line marks the slots that are still empty.
      auto& table = storage_.emplace_back(vertex_count_ + 1);
      table.back().words.fill(~std::uint64_t{0});
      tables_.push_back(table.front().words.data());
    }
    const std::uint64_t bit = std::uint64_t{1} << (slot % 64);
    for (const auto vertex : set) storage_.back()[vertex].words[slot / 64] |= bit;
    storage_.back().back().words[slot / 64] &= ~bit;
  }

  /// It may skip the sets that were inserted while size() was below `since`.
  [[nodiscard]] bool has_subset_of(const Set& set, std::size_t since = 0) const {
    std::array<std::uint32_t, Set::capacity + 1> lines;  // Only its filled part is read.
    std::size_t count = 0;
    lines[count++] = vertex_count_;
    for (const auto vertex : universe_ - set) lines[count++] = vertex;
    return kernels::any_gap(std::span(tables_).subspan(since / table_size),
                            std::span(lines).first(count));
  }

 private:
  static constexpr std::size_t table_size = 64 * kernels::line_words;

  std::uint32_t vertex_count_;
  Set universe_;
  std::vector<std::vector<kernels::Line>> storage_;
  std::vector<const std::uint64_t*> tables_;
  std::size_t size_ = 0;
};

}  // namespace freki
