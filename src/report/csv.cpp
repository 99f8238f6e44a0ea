#include "report/csv.hpp"

#include <utility>

#include "formats/cells.hpp"
#include "freki/outcome.hpp"

namespace freki::report {

void write_csv_row(io::Output& output, const CsvRow& cells) {
  for (std::string_view comma; const std::string& cell : cells)
    output.print("{}{}", std::exchange(comma, ","), io::as_csv_cell(cell));
  output.put('\n');
}

void write_columns(io::Output& output, const Columns& columns, bool with_titles) {
  CsvRow titles;
  CsvRow cells;
  for (const auto& [title, cell] : columns) {
    titles.push_back(title);
    cells.push_back(cell);
  }
  if (with_titles) write_csv_row(output, titles);
  write_csv_row(output, cells);
}

std::string number_cell(std::optional<std::size_t> number) {
  return number && number != infinite ? std::to_string(*number) : "";
}

std::string flag_cell(std::optional<bool> flag) { return flag ? fmt::format("{}", *flag) : ""; }

}  // namespace freki::report
