#include "formats/separator.hpp"

#include <fmt/format.h>

#include <array>
#include <boost/algorithm/string/split.hpp>

#include "formats/column_names.hpp"
#include "graph/text.hpp"

namespace freki::io {
namespace {

/// Labels may hold the later ones of these, so the earlier one wins a tie.
constexpr std::string_view separators = "\t;, ";

/// The line up to its remark, with each quoted cell and each tuple cut down to quotes.
std::string outside_quotes(std::string_view line) {
  std::string outside;
  for (bool is_quoted = false; !line.empty() && (is_quoted || !is_remark(line.substr(0, 3)));) {
    if (line[0] == '"') is_quoted = !is_quoted;
    const std::size_t tuple = is_quoted ? 0 : tuple_length(line);
    outside += is_quoted || tuple > 0 ? '"' : line[0];
    line.remove_prefix(std::max<std::size_t>(tuple, 1));
  }
  return outside;
}

std::vector<std::string> split_plainly(std::string_view line, char separator) {
  constexpr std::size_t longest = 4096;  // The first cells tell.
  line = line.substr(0, longest);
  std::vector<std::string> cells;
  boost::split(cells, line,
               [&](char byte) { return separator == ' ' ? is_blank(byte) : byte == separator; });
  for (std::string& cell : cells) cell = trim(cell);
  if (separator == ' ') std::erase(cells, "");
  return cells;
}

struct Suggestion {
  char first = 0;
  /// With this one the line is an edge too, and `first` is in a later cell.
  char second = 0;
};

Suggestion suggest_separator(std::string_view line) {
  const std::string outside = outside_quotes(line);
  Suggestion found;
  for (const char separator : separators) {
    const std::vector<std::string> cells = split_plainly(outside, separator);
    if (cells.size() < 2) continue;
    // Integers may have any blanks between them, and so may what stands before networkx's data.
    if ((is_integer(cells[0]) && is_integer(cells[1])) ||
        (cells.size() > 2 && cells[2].starts_with('{')))
      return {separator == '\t' && outside.find(' ') == std::string::npos ? ' ' : separator};
    const bool has_plain_ends = (cells[0] + cells[1]).find(found.first) == std::string::npos;
    const bool has_more =
        cells.size() > 2 &&
        (separator == ' ' ? is_weight(cells[2]) : outside.find(", ") == std::string::npos);
    if (found.first == 0) {
      found.first = separator;
    } else if (found.first != '\t' && has_plain_ends && has_more) {
      found.second = separator;
    }
  }
  return found;
}

}  // namespace

bool is_remark(std::string_view rest) {
  return rest.size() > 1 && is_blank(rest[0]) && take_word(rest) == "#";
}

std::size_t tuple_length(std::string_view text) {
  // So that a line of open brackets doesn't take the square of its length.
  constexpr std::size_t longest = 200;
  if (!text.starts_with('(')) return 0;
  for (std::size_t at = 0, open = 0; at < std::min(text.size(), longest); ++at) {
    if (text[at] == '(') ++open;
    if (text[at] == ')' && --open == 0) return at + 1;
  }
  return 0;
}

std::optional<char> given_separator(const ReadOptions& options) {
  const std::string& text = options.separator;
  if (text.empty()) return std::nullopt;
  if (text == "tab" || text == "\\t") return '\t';
  if (text == "space") return ' ';
  if (text.size() == 1 && text.find_first_of("\"\n\r") == std::string::npos) return text[0];
  throw InputError(fmt::format("{} takes one character, tab or space, not {}", option("separator"),
                               quote(text)));
}

std::string spell_separator(char separator) {
  if (separator == ' ') return "space";
  return separator == '\t' ? "tab" : std::string(1, separator);
}

char choose_separator(Input& input) {
  constexpr int sample_size = 50;
  std::array<int, separators.size()> votes{};
  int sampled = 0;
  Suggestion last;
  bool is_doubtful = true;
  for (std::size_t offset = 0; const auto line = input.peek_line(offset);) {
    const std::string_view text = trim(*line);
    if (sampled == 0 && is_separator_line(text)) return text.back();
    if (is_comment(text) || is_showg_title(text)) continue;
    const Suggestion found = suggest_separator(text);
    if (found.first == 0) continue;
    // The columns' names tell, whatever the cells below them hold.
    std::string unquoted(text);
    std::erase(unquoted, '"');
    for (const char separator : separators.substr(0, 3)) {
      if (find_usual_columns(split_plainly(unquoted, separator))) return separator;
    }
    ++votes[separators.find((last = found).first)];
    is_doubtful = is_doubtful && found.second != 0;
    if (++sampled == sample_size) break;
  }
  if (sampled == 0) return ' ';
  if (is_doubtful) {
    input.fail(fmt::format("two marks may set the cells apart; pass {} or {}",
                           option("separator", spell_separator(last.first)),
                           option("separator", spell_separator(last.second))));
  }
  return separators[static_cast<std::size_t>(std::ranges::max_element(votes) - votes.begin())];
}

}  // namespace freki::io
