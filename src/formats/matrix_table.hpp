// A table of numbers that may be an adjacency matrix. Its shape says where the labels are.
#pragma once

#include "formats/rows.hpp"

namespace freki::io {

/// The rows without square brackets, with a run such as 0110 split up, and without titles.
class MatrixRows {
 public:
  MatrixRows(Input& input, const ReadOptions& options) : rows_(input, options, false) {}

  bool read(Row& row);

  /// The same for the first row of a matrix, after any title and the number of its vertices.
  bool read_first(Row& row);

  /// Makes it the next that is read.
  void put_back(const Row& row) { next_ = row; }

  [[nodiscard]] bool has_brackets() const { return has_brackets_; }
  [[nodiscard]] Cells top_comments() const { return rows_.top_comments(); }

 private:
  Rows rows_;
  std::optional<Row> next_;
  bool has_started_ = false;
  bool has_brackets_ = false;
};

struct Matrix {
  struct Entry {
    Edge place;
    double value = 0;
  };

  [[nodiscard]] bool has_only_bits() const;
  [[nodiscard]] bool has_empty_diagonal() const;
  [[nodiscard]] bool is_symmetric() const;

  /// Empty where the vertices are numbered from 0.
  std::vector<std::string> names;
  bool has_labels_above = false;
  bool has_labels_at_left = false;
  /// Those that aren't 0.
  std::vector<Entry> entries;
  /// By vertex: the line of its row.
  std::vector<std::size_t> lines;
};

/// Reads up to the end of the input, or up to an empty line after a whole matrix. Empty at the end.
/// Throws InputError, with `advice` at its end, for a table that is no matrix.
std::optional<Matrix> read_matrix_table(const Input& input, MatrixRows& rows,
                                        std::string_view advice);

}  // namespace freki::io
