// Rows for a spreadsheet, as RFC 4180 has them. No cell is a formula.
#pragma once

#include <optional>
#include <vector>

#include "io/output.hpp"

namespace freki::report {

using CsvRow = std::vector<std::string>;

/// Each cell after its title.
using Columns = std::vector<std::pair<std::string, std::string>>;

void write_csv_row(io::Output& output, const CsvRow& cells);
void write_columns(io::Output& output, const Columns& columns, bool with_titles);

/// Empty for no value, and for `infinite`.
std::string number_cell(std::optional<std::size_t> number);
std::string flag_cell(std::optional<bool> flag);

}  // namespace freki::report
