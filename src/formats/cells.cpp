#include "formats/cells.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "formats/codecs.hpp"
#include "graph/text.hpp"

namespace freki::io {
namespace {

std::string in_quotes(const std::string& text) {
  return '"' + boost::replace_all_copy(text, "\"", "\"\"") + '"';
}

/// Apostrophes before it don't count, so that guarding is one to one.
bool is_formula(std::string_view label) {
  label.remove_prefix(std::min(label.find_first_not_of('\''), label.size()));
  return label.size() > 1 && label.find_first_of("=+-@\t\r") == 0 &&
         (label[0] != '-' || !parse_real(label));
}

}  // namespace

bool is_missing(std::string_view cell) {
  return cell == "NA" || cell == "NaN" || cell == "nan" || cell == "N/A" || cell == "#N/A" ||
         cell == "<NA>" || cell == "n/a" || cell == "\\N" || cell == "NULL" || cell == "null" ||
         cell == "None";
}

std::optional<double> parse_weight(std::string_view cell) {
  if (const auto number = parse_real(cell)) return number;
  if (is_missing(cell)) return NAN;
  std::string text = lower_case(cell.substr(cell.find_first_of("+-") == 0 ? 1 : 0));
  if (text == "inf" || text == "infinity" || text == "\u221E") return INFINITY;
  text = cell;
  std::ranges::replace(text, ',', '.');
  return parse_real(text);
}

std::optional<double> parse_entry(std::string_view cell) {
  cell = trim(cell);
  if (cell.size() == 1 && (cell[0] == '0' || cell[0] == '1')) return cell[0] - '0';
  if (const auto weight = parse_weight(cell)) return weight;
  const std::string word = lower_case(cell);
  if (word.empty() || word == "-" || word == "false" || word == "no") return 0;
  return word == "true" || word == "yes" ? std::optional(1.0) : std::nullopt;
}

std::string guard_formula(std::string label) {
  return is_formula(label) ? '\'' + label : std::move(label);
}

void unguard_formulas(std::span<std::string> labels) {
  const auto is_bare = [](const std::string& label) {
    return is_formula(label) && label[0] != '\'';
  };
  if (std::ranges::any_of(labels, is_bare)) return;
  for (std::string& label : labels) {
    if (is_formula(label)) label.erase(0, 1);
  }
}

std::string as_cell(const std::string& label, std::string_view format) {
  if (label.empty() || label.find_first_of("\n\r\0", 0, 3) != std::string::npos)
    refuse_label(label, format);
  const bool is_plain = label.find_first_of(" \t,;\"#%/()[]{}:") == std::string::npos;
  return is_plain && !is_missing_end(label) ? label : in_quotes(label);
}

std::string as_csv_cell(const std::string& text) {
  const std::string cell = guard_formula(text);
  // Some spreadsheets split at semicolons and tabs too.
  return cell.find_first_of(",;\t\"\n\r") == std::string::npos ? cell : in_quotes(cell);
}

}  // namespace freki::io
