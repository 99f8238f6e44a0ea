#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <deque>

#include "formats/formats.hpp"

namespace freki::io {

/// Builds a graph from edges between labels. The vertex order is numeric when all labels are
/// integers, and otherwise that of first appearance.
class LabelledEdges {
 public:
  /// Faults are reported at this input's line.
  explicit LabelledEdges(const Input& input) : input_(input) {}

  void add(std::string_view from, std::string_view to);
  void add_vertex(std::string_view label) { listed_.emplace_back(edges_.size(), key_of(label)); }

  /// Whether all labels are among the numbers from 1 to `count`, or from 0 to below it.
  [[nodiscard]] bool fits_numbers(std::uint64_t count) const;

  /// Adds those of them that no edge names.
  void add_numbers(std::uint64_t count);

  /// Makes the edges added last count as the first ones.
  void move_to_front(std::size_t count);

  [[nodiscard]] std::size_t edge_count() const { return edges_.size(); }
  [[nodiscard]] bool has_label(std::string_view label) const;
  [[nodiscard]] bool has_only_integers() const { return has_only_integers_; }

  [[nodiscard]] std::size_t label_count() const { return label_count_; }

  /// Those that are listed the other way too.
  [[nodiscard]] std::size_t count_paired() const;
  [[nodiscard]] std::size_t count_loops() const;

  [[nodiscard]] bool has_edge(std::string_view from, std::string_view to, bool is_arc);

  /// For a file that has evidence of arcs. Throws InputError unless each arc has its reverse, or
  /// the options say what to do with them.
  void require_direction(const Reading& options, std::size_t line, std::string_view evidence) const;

  /// `is_spreadsheet` takes the apostrophes off labels that would be formulas.
  Graph finish(Direction direction, bool is_spreadsheet = false) &&;

  /// The same with the checks for slips, for a file that doesn't declare its vertices.
  Graph finish_checked(const Reading& options, bool is_spreadsheet = false) &&;

 private:
  /// A small number stands for itself, so the commonest files need no hashing. Other labels count
  /// up from `first_name`.
  using Key = std::uint32_t;
  static constexpr Key first_name = Key{1} << 25U;

  Key key_of(std::string_view label);
  [[nodiscard]] std::string label_of(Key key) const;
  [[nodiscard]] std::vector<Key> keys_in_numeric_order() const;
  [[nodiscard]] std::vector<Key> keys_by_appearance() const;
  [[nodiscard]] std::size_t slot_of(Key key) const;

  const Input& input_;
  /// The ends are keys until finish().
  std::vector<Edge> edges_;
  /// The vertices that were added alone, each with the number of edges before it.
  std::vector<std::pair<std::size_t, Key>> listed_;
  std::vector<bool> has_number_;
  std::deque<std::string> names_;
  boost::unordered_flat_map<std::string_view, Key> key_of_name_;
  std::size_t label_count_ = 0;
  bool has_only_integers_ = true;
};

}  // namespace freki::io
