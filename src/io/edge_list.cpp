// Edge lists: two labels a row, perhaps under a title and a header, perhaps with more columns.
//
// A row with the usual column names is a header, and what stands above it is a title. Other rows at
// the top wait until the rest is read: they are edges when one of their labels comes again, and a
// header when they are text above rows of integers.

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "graph/text.hpp"
#include "io/codecs.hpp"
#include "io/labelled_edges.hpp"
#include "io/rows.hpp"

namespace freki::io {
namespace {

/// How far down a header is looked for.
constexpr std::size_t top_rows = 12;

bool starts_with_integers(const Row& row) {
  return row.cells.size() > 1 && is_integer(row.cells[0]) && is_integer(row.cells[1]);
}

bool is_weight(std::string_view cell) {
  return cell.find_first_not_of("0123456789+-.,eE") == std::string_view::npos &&
         cell.find_first_of("0123456789") != std::string_view::npos;
}

class EdgeListReader {
 public:
  EdgeListReader(Input& input, const ReadOptions& options)
      : input_(input), options_(options), rows_(input), edges_(input) {}

  std::optional<ReadGraph> read() && {
    std::vector<Row> top;
    Row row;
    while (top.size() < top_rows && rows_.read(row)) top.push_back(row);
    if (top.empty()) return std::nullopt;

    std::span<const Row> body = top;
    const std::span<const Row> doubtful = take_head(body);
    for (const Row& each : body) add(each);
    while (rows_.read(row)) add(row);
    settle(doubtful);
    for (std::size_t i = 0; i < top.size() && i < top[i].cells.size(); ++i) {
      has_empty_diagonal_ = has_empty_diagonal_ && parse_real(top[i].cells[i]) == 0;
    }
    refuse_other_tables();
    if (const std::string slip = edges_.find_slip(); !slip.empty()) note(slip);
    if (has_extra_cells_) note("weights and other columns beside an edge's two ends are ignored");
    return ReadGraph{std::move(edges_).finish(options_.direction_of(options_.directed)),
                     "edge list"};
  }

 private:
  void note(std::string_view text) const {
    options_.note(fmt::format("{}: {}", input_.name(), text));
  }

  /// Takes the title and the header off the rows, and then those that may be either, to return.
  std::span<const Row> take_head(std::span<const Row>& rows) {
    if (options_.header == false || (!options_.header && rows_.has_header_comment())) return {};
    for (std::size_t index = 0; index < rows.size(); ++index) {
      if (const auto named = find_named_columns(rows[index])) {
        columns_ = *named;
        return skip_header(rows, index);
      }
      if (starts_with_integers(rows[index])) break;
    }
    while (rows.size() > 1 && rows[0].cells.size() == 1 && !is_integer(rows[0].cells[0])) {
      note(fmt::format("line {} is taken for a title", rows[0].line));
      rows = rows.subspan(1);
    }
    if (options_.header == true) return skip_header(rows, 0);

    const auto text_rows = std::ranges::find_if(rows, starts_with_integers) - rows.begin();
    const bool is_above_integers = text_rows > 0 && text_rows < std::ssize(rows);
    const auto doubtful = rows.first(is_above_integers ? static_cast<std::size_t>(text_rows) : 1);
    rows = rows.subspan(doubtful.size());
    return doubtful;
  }

  std::span<const Row> skip_header(std::span<const Row>& rows, std::size_t index) {
    header_width_ = rows[index].cells.size();
    rows = rows.subspan(index + 1);
    return {};
  }

  void add(const Row& row) {
    const std::vector<std::string>& cells = row.cells;
    if (cells.size() <= std::max(columns_.from, columns_.to) || cells[columns_.from].empty() ||
        cells[columns_.to].empty()) {
      input_.fail_at(row.line, fmt::format("an edge needs two vertices, but this row has only {}",
                                           quote(fmt::format("{}", fmt::join(cells, " ")))));
    }
    if (cells[columns_.to].starts_with('#') && hash_label_.empty())
      hash_label_ = cells[columns_.to];
    if (!row.has_quotes) check_brackets(row);
    check_extra_cells(row);
    edges_.add(cells[columns_.from], cells[columns_.to]);
  }

  /// A printed pair such as (0, 1) is not the labels "(0" and "1)".
  void check_brackets(const Row& row) const {
    const std::string& label = row.cells[columns_.from];
    if (std::string_view("([{").find(label.front()) == std::string_view::npos ||
        label.find_first_of(")]}") != std::string::npos) {
      return;
    }
    input_.fail_at(row.line, fmt::format("the label {} opens a bracket; write two labels a row, in "
                                         "quotes where they contain commas or spaces",
                                         quote(label)));
  }

  void check_extra_cells(const Row& row) {
    std::size_t width = std::min<std::size_t>(2, row.cells.size());
    while (width < row.cells.size() && is_weight(row.cells[width])) ++width;
    has_extra_cells_ = has_extra_cells_ || row.cells.size() > 2;
    if (row.cells.size() <= header_width_) return;
    if (rows_.is_space_separated() && width < row.cells.size() && !starts_with_integers(row) &&
        row.cells[width].find_first_of("{#") != 0) {
      input_.fail_at(row.line,
                     "this row has more than two words; put labels that contain spaces "
                     "in quotes, or set them apart with commas or tabs");
    }
    if (first_width_ == 0) first_width_ = width;
    if (width != first_width_ && std::max(width, first_width_) > 3) {
      input_.fail_at(row.line,
                     "the rows differ in length, as in an adjacency list; write one edge "
                     "a row");
    }
    is_all_binary_ = is_all_binary_ && std::ranges::all_of(row.cells, [](const std::string& cell) {
                       return cell == "0" || cell == "1";
                     });
  }

  [[nodiscard]] bool comes_again(const Row& row, std::span<const Row> doubtful) const {
    if (row.cells.size() < 2) return false;
    return std::ranges::any_of(std::span(row.cells).first(2), [&](const std::string& label) {
      return edges_.has_label(label) || std::ranges::any_of(doubtful, [&](const Row& other) {
               return &other != &row && other.cells.size() > 1 &&
                      (other.cells[0] == label || other.cells[1] == label);
             });
    });
  }

  void settle(std::span<const Row> doubtful) {
    if (doubtful.empty()) return;
    const Row& first = doubtful.front();
    const bool is_linked = comes_again(first, doubtful);
    if (starts_with_integers(first)) {
      check_for_counts(first, is_linked);
    } else if (!is_linked && edges_.edge_count() > 0) {
      if (!edges_.has_only_integers() || is_integer(first.cells[0])) fail_on_header(first);
      note(fmt::format("line {} is taken for a header", first.line));
      for (const Row& row : doubtful.subspan(1)) {
        if (comes_again(row, doubtful)) fail_on_header(first);
      }
      return;
    }
    for (const Row& row : doubtful) add(row);
    edges_.move_to_front(doubtful.size());
  }

  /// Contests put the numbers of vertices and edges first.
  void check_for_counts(const Row& first, bool is_linked) const {
    if (first.cells.size() != 2 || parse_natural(first.cells[1]) != edges_.edge_count()) return;
    const std::uint64_t vertices = parse_natural(first.cells[0]).value_or(0);
    if (vertices < 2 || !edges_.has_label(std::to_string(vertices - 1)) ||
        edges_.has_label(std::to_string(vertices + 1))) {
      return;
    }
    if (!is_linked) fail_on_header(first);
    note(
        fmt::format("line {} is taken for an edge; if it counts the vertices and the edges, pass "
                    "--header",
                    first.line));
  }

  [[noreturn]] void fail_on_header(const Row& row) const {
    input_.fail_at(row.line, "this row may be a header or an edge; pass --header or --no-header");
  }

  void refuse_other_tables() const {
    const bool is_matrix_like =
        is_all_binary_ || first_width_ > 3 || (first_width_ == 3 && has_empty_diagonal_);
    if (first_width_ == edges_.edge_count() && first_width_ > 1 && is_matrix_like &&
        edges_.has_only_integers() && options_.format.empty() && !options_.header &&
        !rows_.has_header_comment()) {
      input_.fail_at(1,
                     "this square table may be an adjacency matrix or an edge list; pass --format "
                     "matrix or --format edges");
    }
    if (!hash_label_.empty() && rows_.doubtful_comment() > 0) {
      input_.fail_at(rows_.doubtful_comment(),
                     fmt::format("this line may be a comment or an edge, as {} is a label; put "
                                 "labels that start with # in quotes",
                                 quote(hash_label_)));
    }
  }

  Input& input_;
  const ReadOptions& options_;
  Rows rows_;
  LabelledEdges edges_;
  Columns columns_;
  std::size_t header_width_ = 0;
  std::size_t first_width_ = 0;
  std::string hash_label_;
  bool has_extra_cells_ = false;
  bool is_all_binary_ = true;
  bool has_empty_diagonal_ = true;
};

}  // namespace

void read_edge_list(Input& input, const ReadOptions& options, const TakeGraph& take) {
  if (auto read = EdgeListReader(input, options).read()) take(std::move(*read));
}

}  // namespace freki::io
