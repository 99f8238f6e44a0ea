#include "formats/table_head.hpp"

#include <fmt/format.h>

#include "formats/codecs.hpp"
#include "graph/text.hpp"

namespace freki::io {
namespace {

bool has_integer_ends(const Row& row, Columns ends) {
  return row.cells.size() > std::max(ends.from, ends.to) && is_integer(row.cells[ends.from]) &&
         is_integer(row.cells[ends.to]);
}

/// R's write.table and a printed frame give the column of the row numbers no cell in the header.
bool lacks_corner(const Row& header, std::span<const Row> below) {
  std::vector<std::string> left;
  for (const Row& row : below) {
    if (row.width != header.width + 1) return false;
    left.push_back(row.cells[0]);
  }
  // Without one of these signs, the last cell could be a weight that has no name.
  return !below.empty() && header.cells.size() > 1 && count_up(left) &&
         ((header.is_indented && !below.back().is_indented) || below[0].is_quoted(0) ||
          !is_weight(below[0].cells.back()));
}

/// Whether a row can't be an edge like those below it.
bool is_unlike_edges(const Row& row, std::span<const Row> below, Columns ends, bool has_title) {
  if (row.cells.size() > 2 && row.cells[0].empty()) {
    // pandas leaves the corner above its row numbers empty.
    const Cells names = Cells(row.cells).subspan(1);
    return (below.empty() || is_integer(below[0].cells[0])) &&
           (count_up(names) || std::ranges::none_of(names, is_weight));
  }
  if (lacks_corner(row, below)) return row.is_indented || !has_integer_ends(row, {});
  if (below.empty() || std::ranges::any_of(row.cells, is_weight)) return false;
  const Cells next = below[0].cells;
  for (std::size_t column = 0; column < std::min(next.size(), row.cells.size()); ++column) {
    if (column != ends.from && column != ends.to && is_weight(next[column])) return true;
  }
  return has_title && has_integer_ends(below[0], ends);
}

std::optional<std::size_t> find_header(const Reading& options, std::span<const Row> rows) {
  const std::vector<std::string> given = given_columns(options);
  const auto numbered = find_given_columns(given, {});
  const Columns ends = numbered.value_or(Columns());
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const Cells names = rows[index].cells;
    if (given.empty() || numbered ? find_usual_columns(names) : find_given_columns(given, names))
      return index;
    if (has_integer_ends(rows[index], ends)) break;
  }
  // Where no names tell, only a single cell of text can be a title.
  std::size_t index = 0;
  while (index + 1 < rows.size() && rows[index].cells.size() == 1 &&
         !is_integer(rows[index].cells[0]))
    ++index;
  const bool are_sizes = std::ranges::all_of(rows[index].cells, is_integer);
  if (is_unlike_edges(rows[index], rows.subspan(index + 1), ends, index > 0) ||
      (options.header && !are_sizes))
    return index;
  return options.header && index > 0 ? std::optional(index - 1) : std::nullopt;
}

/// Names that are too few or too many for the row below name nothing.
void name_columns(TableHead& head, const Input& input, const Reading& options, Cells names) {
  const Cells below = head.body.empty() ? names : Cells(head.body[0].cells);
  const std::vector<std::string> given = given_columns(options);
  const auto usual = find_usual_columns(names);
  auto ends = given.empty() ? usual : find_given_columns(given, names);
  if (!given.empty() && !ends) {
    input.fail_at(head.header.line,
                  fmt::format("no header has both of the names that {} gives", option("columns")));
  }
  const bool fits =
      head.body.empty() || (below.size() <= names.size() && names.size() <= head.body[0].width);
  head.are_columns_known = !names.empty() && (ends || fits || !options.header);
  if (!ends && head.are_columns_known) ends = infer_columns(names, below);
  if (!ends && head.are_columns_known) {
    input.fail_at(head.header.line,
                  "this header doesn't say which two columns hold an edge's ends" +
                      other_readings(input, options));
  }
  head.ends = ends.value_or(Columns());
  head.width = head.are_columns_known ? names.size() : std::clamp<std::size_t>(below.size(), 2, 3);
  if (head.are_columns_known) {
    head.weight = find_weight_column(names, head.ends);
    head.is_weight_named = head.weight && is_weight_name(names[*head.weight]);
    const auto type = std::ranges::find(names, "type", lower_case);
    if (type != names.end()) head.type = type - names.begin();
  } else if (below.size() == 3 && head.ends.from + head.ends.to == 1) {
    head.weight = 2;
  }
  if (given.empty()) return;
  head.are_columns_known = true;
  head.width = 0;
}

}  // namespace

TableHead::TableHead(const Input& input, const Reading& options, std::span<const Row> rows,
                     const TopComments& comments)
    : body(rows) {
  std::vector<std::string> names;
  if (!options.header && comments.names.size() == rows[0].cells.size() &&
      !find_usual_columns(rows[0].cells)) {
    names = comments.names;
  } else if (!options.header && comments.is_konect) {
    names = {"from", "to", "weight", "time"};
    names.resize(std::clamp<std::size_t>(rows.back().cells.size(), 2, 4));
  } else if (options.header != false) {
    const std::optional<std::size_t> index = find_header(options, rows);
    body = rows.subspan(index.value_or(0) + 1);
    if (index) {
      titles = rows.first(*index);
      header = rows[*index];
      names = header.cells;
      if (lacks_corner(header, body)) names.emplace(names.begin());
    } else {
      undecided = rows.data();
      if (body.empty() && !options.header) body = std::span(std::exchange(undecided, nullptr), 1);
    }
  }
  name_columns(*this, input, options, names);
}

std::string known_formats(const Input& input, const Reading& options) {
  const bool is_named = !options.format.empty() || find_format(extension_of(input)) != nullptr;
  return is_named ? "" : fmt::format(". The formats are {}", format_names());
}

std::string other_readings(const Input& input, const Reading& options) {
  return fmt::format(
      "; if two of the columns hold edges' ends, pass {}; if each row is a vertex and its "
      "neighbours, pass {}{}",
      option("columns", "A,B"), option("format", "adjacency"), known_formats(input, options));
}

}  // namespace freki::io
