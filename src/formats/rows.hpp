#pragma once

#include <bitset>
#include <vector>

#include "formats/cells.hpp"
#include "formats/formats.hpp"

namespace freki::io {

struct Row {
  [[nodiscard]] bool is_quoted(std::size_t cell) const {
    return quoted[std::min(cell, quoted.size() - 1)];
  }

  std::size_t line = 0;
  /// Unquoted or else trimmed, without the empty ones at the end.
  std::vector<std::string> cells;
  /// With those.
  std::size_t width = 0;
  /// The last bit stands for all later cells.
  std::bitset<64> quoted;
  /// What stood between an edge's ends, such as an arrow, once a reader has taken it out.
  std::string connector;
  bool is_indented = false;
  /// An empty line or a comment stands before it.
  bool follows_gap = false;
};

/// Whether the cells are 0, 1, 2 and so on, or 1, 2, 3 and so on.
bool count_up(Cells cells);

/// A comment that says what follows: edges, with no header.
inline constexpr std::string_view header_comment = "# source target";

/// networkx writes the time above an adjacency list, and not above an edge list.
constexpr std::string_view adjacency_comment = "# GMT ";

/// Such as "sep=;", with which Excel is told the separator.
bool is_separator_line(std::string_view line);

bool is_comment(std::string_view line);

/// Such as "Graph 1, order 5.", which nauty's showg prints above each graph.
bool is_showg_title(std::string_view line);

/// A table whose cells are set apart by blanks or by one character, and may be quoted as in CSV.
/// Empty rows and comments are skipped.
class Rows {
 public:
  /// With `takes_tuples`, a cell that opens a round bracket goes on to where it closes.
  Rows(Input& input, const ReadOptions& options, bool takes_tuples = true);

  /// False at the end.
  bool read(Row& row);

  /// The rows below this header follow RFC 4180, unless blanks set them apart.
  void start_below(const Row& header);

  [[nodiscard]] bool is_literal() const { return literal_width_ > 0; }
  [[nodiscard]] char separator() const { return separator_; }
  [[nodiscard]] bool is_space_separated() const { return separator_ == ' '; }

  /// Such as "commas".
  [[nodiscard]] std::string separator_name() const;

  /// The first line skipped as a comment that could also be a row whose first cell starts with #.
  /// 0 when there is none.
  [[nodiscard]] std::size_t doubtful_comment() const { return doubtful_comment_; }

  /// Those above the first row.
  [[nodiscard]] Cells top_comments() const { return top_comments_; }

 private:
  bool skip_comment(std::string_view text);
  void split(std::string_view line, Row& row);
  std::string take_quoted(std::string_view& line);
  std::string_view take_plain(std::string_view& line) const;
  [[noreturn]] void fail_on_mark() const;

  Input& input_;
  char separator_;
  bool is_separator_given_;
  bool takes_tuples_;
  /// Where it isn't 0, RFC 4180 holds, and a line with that many cells is no comment.
  std::size_t literal_width_ = 0;
  bool has_started_ = false;
  std::size_t doubtful_comment_ = 0;
  std::vector<std::string> top_comments_;
};

}  // namespace freki::io
