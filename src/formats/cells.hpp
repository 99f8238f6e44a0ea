// What a table's cell holds.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace freki::io {

using Cells = std::span<const std::string>;

/// As R, numpy and spreadsheets write a missing value.
bool is_missing(std::string_view cell);

/// The same for the place of a vertex, where people type a dash too.
inline bool is_missing_end(std::string_view cell) { return cell == "-" || is_missing(cell); }

/// A number, with a point or a comma. It may be infinite, and is NaN for a missing value.
std::optional<double> parse_weight(std::string_view cell);
inline bool is_weight(std::string_view cell) { return parse_weight(cell).has_value(); }

/// A weight, or a spreadsheet's word for 0 or 1. An empty cell is 0.
std::optional<double> parse_entry(std::string_view cell);
inline bool is_entry(std::string_view cell) { return parse_entry(cell).has_value(); }

/// As a spreadsheet must have a label, so as not to run it as a formula: perhaps after an
/// apostrophe.
std::string guard_formula(std::string label);

/// Undoes that, if every label that calls for an apostrophe has one.
void unguard_formulas(std::span<std::string> labels);

/// The label as Rows reads it back. Throws InputError where there is no such way to write it.
std::string as_cell(const std::string& label, std::string_view format);

/// In quotes where RFC 4180 asks for them, and never a formula.
std::string as_csv_cell(const std::string& text);

}  // namespace freki::io
