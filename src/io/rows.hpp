#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "io/input.hpp"

namespace freki::io {

struct Row {
  std::size_t line = 0;
  /// Trimmed and unquoted, without the empty ones at the end.
  std::vector<std::string> cells;
};

/// A table whose cells are set apart by spaces, tabs, commas or semicolons, and may be quoted as in
/// CSV. Empty rows and comments are skipped.
class Rows {
 public:
  explicit Rows(Input& input);

  /// False at the end.
  bool read(Row& row);

  [[nodiscard]] bool is_space_separated() const { return separator_ == ' '; }

  /// The first line skipped as a comment that could also be a row whose first cell starts with #.
  /// 0 when there is none.
  [[nodiscard]] std::size_t doubtful_comment() const { return doubtful_comment_; }

 private:
  Input& input_;
  char separator_;
  std::size_t doubtful_comment_ = 0;
};

}  // namespace freki::io
