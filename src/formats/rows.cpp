#include "formats/rows.hpp"

#include <fmt/format.h>

#include "formats/separator.hpp"
#include "graph/text.hpp"

namespace freki::io {
namespace {

/// Outside quotes.
std::size_t count_cells(std::string_view line, char separator) {
  std::size_t count = 1;
  for (bool is_quoted = false; const char byte : line) {
    if (byte == '"') is_quoted = !is_quoted;
    if (byte == separator && !is_quoted) ++count;
  }
  return count;
}

}  // namespace

bool is_separator_line(std::string_view line) {
  return line.size() == 5 && line.starts_with("sep=");
}

bool is_comment(std::string_view line) {
  return line.starts_with('#') || line.starts_with('%') || line.starts_with("//");
}

bool is_showg_title(std::string_view line) {
  return line.ends_with('.') && take_word(line) == "Graph" && take_word(line).ends_with(',') &&
         take_word(line) == "order";
}

bool count_up(Cells cells) {
  std::size_t number = !cells.empty() && cells[0] == "1" ? 1 : 0;
  return std::ranges::all_of(
      cells, [&](const std::string& cell) { return parse_numeral(cell) == number++; });
}

Rows::Rows(Input& input, const ReadOptions& options, bool takes_tuples)
    : input_(input),
      separator_(options.separator.empty() ? choose_separator(input)
                                           : given_separator(options).value()),
      is_separator_given_(!options.separator.empty()),
      takes_tuples_(takes_tuples) {
  if (is_separator_given_ && !is_space_separated()) literal_width_ = 2;
}

void Rows::start_below(const Row& header) {
  if (!is_space_separated()) literal_width_ = std::max<std::size_t>(header.cells.size(), 2);
}

std::string Rows::separator_name() const {
  if (separator_ == ' ') return "blanks";
  if (separator_ == '\t') return "tabs";
  if (separator_ == ',') return "commas";
  return separator_ == ';' ? "semicolons" : quote({&separator_, 1});
}

void Rows::fail_on_mark() const {
  input_.fail(fmt::format(
      "this line may hold a comment or a label; delete a comment, or for labels pass {}",
      option("separator", spell_separator(separator_))));
}

bool Rows::skip_comment(std::string_view text) {
  constexpr std::size_t most_kept = 20;
  if (!is_comment(text)) return is_showg_title(text) || (!has_started_ && is_separator_line(text));
  const std::size_t mark = std::min(text.find_first_not_of("#%/"), text.size());
  const bool is_spaced = mark == text.size() || is_blank(text[mark]);
  const std::size_t cells = is_space_separated() ? 0 : count_cells(text, separator_);
  // Numbers after the mark are most often an edge that was taken out, and words may be labels.
  const bool has_words =
      text.find_first_not_of("0123456789.-,; \t", mark) != std::string_view::npos;
  if (literal_width_ > 0 && cells >= literal_width_ && (has_started_ || !is_spaced)) {
    if ((is_spaced || !has_words) && !is_separator_given_) fail_on_mark();
    return false;
  }
  // Above the rows, such words are most often the columns' names, unless a number follows them.
  const bool may_be_row = has_started_ || (text.find(' ') == std::string_view::npos &&
                                           is_integer(text.substr(text.rfind(separator_) + 1)));
  if (may_be_row && literal_width_ == 0 && cells > 1 && !is_spaced && has_words) fail_on_mark();
  if (!has_started_ && top_comments_.size() < most_kept) top_comments_.emplace_back(text);
  if (doubtful_comment_ == 0 && literal_width_ == 0 && text[0] == '#' && !is_spaced)
    doubtful_comment_ = input_.line();
  return true;
}

/// The line starts at the opening quote.
std::string Rows::take_quoted(std::string_view& line) {
  const std::size_t opening = input_.line();
  std::string cell;
  for (line.remove_prefix(1); true;) {
    const std::size_t closing = line.find('"');
    cell += line.substr(0, closing);
    if (closing == std::string_view::npos) {
      const bool may_go_on = literal_width_ > 0 && cell.size() < max_line_bytes;
      const auto next = may_go_on ? input_.read_line() : std::nullopt;
      if (!next) input_.fail_at(opening, "a quote opens on this line and doesn't close");
      cell += '\n';
      line = *next;
      continue;
    }
    line.remove_prefix(closing + 1);
    if (!line.starts_with('"')) return cell;
    cell += '"';
    line.remove_prefix(1);
  }
}

/// Up to the next separator or remark.
std::string_view Rows::take_plain(std::string_view& line) const {
  std::size_t length = takes_tuples_ && !is_literal() ? tuple_length(line) : 0;
  for (; length < line.size(); ++length) {
    if (is_space_separated() ? is_blank(line[length]) : line[length] == separator_) break;
    if (!is_blank(line[length]) || !is_remark(line.substr(length, 3))) continue;
    if (is_separator_given_) continue;
    // "Room # 1" is a label, and "2 # first" is not.
    const bool is_label = is_integer(trim(trim(line.substr(length)).substr(1)));
    if (is_literal() ? is_integer(line.substr(0, length)) && !is_label : is_label) fail_on_mark();
    if (!is_literal()) break;
  }
  const std::string_view text = trim(line.substr(0, length));
  line.remove_prefix(length);
  return text;
}

void Rows::split(std::string_view line, Row& row) {
  std::vector<std::string>& cells = row.cells;
  row.quoted.reset();
  while (!line.empty() && (literal_width_ > 0 || !is_remark(line))) {
    if (!cells.empty()) line.remove_prefix(1);
    while (!line.empty() && is_blank(line[0]) && (line[0] != '\t' || separator_ != '\t')) {
      line.remove_prefix(1);
    }
    if (!line.starts_with('"')) {
      cells.emplace_back(take_plain(line));
      continue;
    }
    row.quoted.set(std::min(cells.size(), row.quoted.size() - 1));
    cells.push_back(take_quoted(line));
    const std::string_view rest = take_plain(line);
    if (!rest.empty() && !rest.starts_with("# "))
      input_.fail("text follows a closing quote; write a quote inside a label twice");
  }
  row.width = cells.size();
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
}

bool Rows::read(Row& row) {
  row.cells.clear();
  for (row.follows_gap = false; auto line = input_.read_line(); row.follows_gap = true) {
    // Files that were joined keep their marks.
    if (line->starts_with(byte_order_mark)) line->remove_prefix(byte_order_mark.size());
    row.line = input_.line();
    const std::string_view text = trim(*line);
    if (text.empty() || skip_comment(text)) continue;
    row.is_indented = is_blank(line->front());
    split(is_space_separated() ? text : *line, row);
    if (row.cells.empty()) continue;
    has_started_ = true;
    return true;
  }
  return false;
}

}  // namespace freki::io
