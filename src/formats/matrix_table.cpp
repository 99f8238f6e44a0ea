#include "formats/matrix_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "formats/numbered_graph.hpp"
#include "graph/text.hpp"

namespace freki::io {
namespace {

bool is_bit(const Matrix::Entry& entry) { return entry.value == 1; }

bool are_distinct(Cells names) {
  std::vector<std::string_view> sorted(names.begin(), names.end());
  std::ranges::sort(sorted);
  return std::ranges::adjacent_find(sorted) == sorted.end() && !sorted.front().empty();
}

/// Keeps the first row and the first column as text, until the number of rows tells whether they
/// are labels or entries.
class Table {
 public:
  Table(const Input& input, const Row& top, std::string_view advice)
      : input_(input), top_(top), advice_(advice), left_{top.cells[0]}, lines_{top.line} {}

  void add(const Row& row) {
    const auto place = static_cast<Vertex>(lines_.size());
    if (place == 1) width_ = row.width, used_ = row.cells.size();
    if (row.cells.size() > width_ || row.width < used_)
      fail(row.line, fmt::format("the matrix has {}, but this row has {}",
                                 counted(width_, "column"), row.width));
    if (place > width_) fail_on_shape(row.line);
    width_ = std::min(width_, row.width);
    used_ = std::max(used_, row.cells.size());
    for (Vertex column = 1; column < row.cells.size(); ++column) {
      const auto value = parse_entry(row.cells[column]);
      if (!value)
        input_.fail_at(row.line, fmt::format("expected a number in the matrix, found {}; keep "
                                             "labels only above it or at its left",
                                             quote(row.cells[column])));
      if (value != 0) inner_.push_back({{place, column}, *value});
      has_empty_cell_ = has_empty_cell_ || row.cells[column].empty();
    }
    left_.push_back(row.cells[0]);
    lines_.push_back(row.line);
    require_counts(input_, 0, inner_.size());
  }

  /// Empty where the rows so far are no whole matrix.
  [[nodiscard]] std::optional<Matrix> as_matrix() const {
    if (auto matrix = with_both_labels()) return matrix;
    for (const auto& [above, at_left] : {std::pair(true, false), {false, false}, {false, true}}) {
      if (auto matrix = with_labels(above, at_left)) return matrix;
    }
    return std::nullopt;
  }

  [[noreturn]] void fail_on_shape(std::size_t line) const {
    const Cells names = top_.cells;
    for (std::size_t row = 1; names[0].empty() && row < left_.size(); ++row) {
      if (!is_entry(left_[row]) && std::ranges::count(names, left_[row]) == 0)
        fail(lines_[row], fmt::format("the matrix has no column for {}", quote(left_[row])));
    }
    const std::size_t rows = lines_.size() + (line > lines_.back() ? 1 : 0);
    fail(line, fmt::format("an adjacency matrix is square, with distinct labels or none, but up to "
                           "here this table has {} and {}",
                           counted(rows, "row"), counted(std::max(used_, names.size()), "column")));
  }

 private:
  [[noreturn]] void fail(std::size_t line, const std::string& cause) const {
    input_.fail_at(line, cause + std::string(advice_));
  }

  /// Separators may trail, but empty entries at the end of each row would look the same.
  [[nodiscard]] bool has_columns(std::size_t count) const {
    return lines_.size() == 1 || (used_ <= count && count <= width_);
  }

  [[nodiscard]] std::optional<Matrix> with_both_labels() const {
    const std::size_t size = lines_.size() - 1;
    // R and printed tables leave the corner out.
    const bool has_corner = top_.cells.size() == size + 1;
    if (size == 0 || !has_columns(size + 1) || (!has_corner && top_.cells.size() != size))
      return std::nullopt;
    const Cells names = Cells(top_.cells).last(size);
    const Cells left = Cells(left_).last(size);
    // A number in the corner is an entry, unless the labels count up beside entries of 0 and 1.
    if (has_corner && !top_.cells[0].empty() && is_entry(top_.cells[0]) &&
        (size < 3 || !count_up(names) || !std::ranges::all_of(inner_, is_bit)))
      return std::nullopt;
    if (!are_distinct(names) || !are_distinct(left)) return std::nullopt;
    // R numbers the rows of a matrix that has no names, and calls its columns V1, V2 and so on.
    const bool is_in_order = size > 2 && names[0] == "V1" && count_up(left);
    std::map<std::string_view, Vertex> vertex_of;
    for (Vertex vertex = 0; vertex < size; ++vertex)
      vertex_of[is_in_order ? left[vertex] : names[vertex]] = vertex;
    Matrix matrix{{names.begin(), names.end()}, true, true, inner_, std::vector<std::size_t>(size)};
    std::vector<Vertex> vertex_in_row(size);
    for (std::size_t row = 0; row < size; ++row) {
      const auto found = vertex_of.find(left[row]);
      if (found == vertex_of.end()) return std::nullopt;
      matrix.lines[vertex_in_row[row] = found->second] = lines_[row + 1];
    }
    for (auto& [place, value] : matrix.entries)
      place = {vertex_in_row[place.from - 1], place.to - 1};
    return matrix;
  }

  [[nodiscard]] std::optional<Matrix> with_labels(bool above, bool at_left) const {
    const Vertex first_row = above ? 1 : 0;
    const Vertex first_column = at_left ? 1 : 0;
    const std::size_t size = lines_.size() - first_row;
    const std::size_t columns = size + first_column;
    // A row of empty cells is skipped, so only the exact width shows that none was.
    if (size == 0 || !has_columns(columns) || top_.cells.size() > columns || top_.width < columns ||
        (has_empty_cell_ && !above && width_ != columns) || (above && top_.cells.size() != size))
      return std::nullopt;
    Matrix matrix{{}, above, at_left, inner_, {lines_.begin() + first_row, lines_.end()}};
    bool are_entries = true;
    const auto add_entry = [&](Vertex row, Vertex column, const std::string& cell) {
      const auto value = parse_entry(cell);
      are_entries = are_entries && value;
      if (value.value_or(0) != 0) matrix.entries.push_back({{row, column}, *value});
    };
    for (Vertex column = 1; !above && column < top_.cells.size(); ++column)
      add_entry(0, column, top_.cells[column]);
    for (Vertex row = first_row; !at_left && row < left_.size(); ++row)
      add_entry(row, 0, left_[row]);
    for (auto& [place, value] : matrix.entries)
      place = {place.from - first_row, place.to - first_column};
    if (above || at_left) matrix.names = above ? top_.cells : left_;
    return are_entries && can_name(matrix) ? std::optional(std::move(matrix)) : std::nullopt;
  }

  /// A matrix that has lost a row, or gained one, must not pass for one with numbers as labels.
  static bool can_name(const Matrix& matrix) {
    const Cells names = matrix.names;
    if (names.empty()) return true;
    if (!are_distinct(names)) return false;
    return !std::ranges::all_of(names, is_entry) ||
           (names.size() > 2 &&
            (matrix.has_only_bits() || (count_up(names) && matrix.has_empty_diagonal())));
  }

  const Input& input_;
  Row top_;
  std::string_view advice_;
  std::vector<std::string> left_;
  std::vector<std::size_t> lines_;
  /// The entries outside the first row and the first column, by their places in the table.
  std::vector<Matrix::Entry> inner_;
  /// Below the first row: the fewest cells, and the most up to the last that isn't empty.
  std::size_t width_ = 0;
  std::size_t used_ = 0;
  bool has_empty_cell_ = false;
};

}  // namespace

bool MatrixRows::read(Row& row) {
  if (next_) {
    row = *std::exchange(next_, std::nullopt);
    return true;
  }
  for (bool has_gap = false; rows_.read(row);) {
    has_gap = row.follows_gap = row.follows_gap || has_gap;
    std::vector<std::string>& cells = row.cells;
    if (!row.is_quoted(0) && cells.front().find_first_of("[]") == 0) {
      has_brackets_ = true;
      for (std::string& cell : cells)
        std::erase_if(cell, [](char c) { return c == '[' || c == ']'; });
      std::erase(cells, "");
      row.width = cells.size();
    }
    if (row.width == 1 && cells[0].find_first_not_of("01") == std::string::npos) {
      const std::string digits = std::exchange(cells, {}).front();
      for (const char digit : digits) cells.emplace_back(1, digit);
      row.width = cells.size();
    }
    const bool may_be_title = !has_started_ || (has_gap && row.width == 1);
    if (cells.empty() || (may_be_title && cells.size() == 1 && !is_entry(cells[0]))) continue;
    has_started_ = true;
    return true;
  }
  return false;
}

bool MatrixRows::read_first(Row& row) {
  Row next;
  if (!read(row)) return false;
  if (!read(next)) return true;
  // A count of 10 or 11 has been split up as a run.
  const bool is_count = next.width > std::max<std::size_t>(row.width, 2) &&
                        fmt::format("{}", fmt::join(row.cells, "")) == std::to_string(next.width);
  // A title's words are too few or too many to name the columns of the next row.
  const bool lacks_corner =
      row.width + 1 == next.width && std::ranges::count(row.cells, next.cells[0]) > 0;
  const bool is_title = rows_.is_space_separated() && row.width != next.width && !lacks_corner &&
                        row.cells.size() > 1 && !is_entry(row.cells[0]) && !is_entry(row.cells[1]);
  is_count || is_title ? void(row = next) : put_back(next);
  return true;
}

bool Matrix::has_only_bits() const { return std::ranges::all_of(entries, is_bit); }

bool Matrix::has_empty_diagonal() const {
  return std::ranges::none_of(entries, [](const Entry& entry) {
    return entry.place.from == entry.place.to && std::isfinite(entry.value);
  });
}

bool Matrix::is_symmetric() const {
  std::vector<std::tuple<Vertex, Vertex, double>> plain;
  std::vector<std::tuple<Vertex, Vertex, double>> mirrored;
  for (const auto& [place, value] : entries) {
    if (!std::isfinite(value)) continue;
    plain.emplace_back(place.from, place.to, value);
    mirrored.emplace_back(place.to, place.from, value);
  }
  std::ranges::sort(plain);
  std::ranges::sort(mirrored);
  return plain == mirrored;
}

std::optional<Matrix> read_matrix_table(const Input& input, MatrixRows& rows,
                                        std::string_view advice) {
  Row row;
  if (!rows.read_first(row)) return std::nullopt;
  Table table(input, row, advice);
  std::size_t last_line = row.line;
  // Where the rows have empty lines between them, none of those ends the matrix.
  for (bool has_gaps = false; rows.read(row); last_line = row.line) {
    if (row.follows_gap && !std::exchange(has_gaps, true)) {
      if (auto matrix = table.as_matrix()) {
        rows.put_back(row);
        return matrix;
      }
    }
    table.add(row);
  }
  auto matrix = table.as_matrix();
  if (!matrix) table.fail_on_shape(last_line);
  return matrix;
}

}  // namespace freki::io
