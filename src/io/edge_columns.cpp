#include "io/edge_columns.hpp"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "graph/text.hpp"

namespace freki::io {

std::optional<Columns> find_named_columns(const Row& row) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 4> usual{
      {{"source", "target"}, {"from", "to"}, {"src", "dst"}, {"node1", "node2"}}};
  std::vector<std::string> names;
  for (const std::string& cell : row.cells) {
    std::erase_if(names.emplace_back(absl::AsciiStrToLower(cell)),
                  [](char byte) { return byte == '_' || byte == ' '; });
  }
  const auto column_of = [&](std::string_view stem, std::string_view ending) {
    return static_cast<std::size_t>(std::ranges::find(names, fmt::format("{}{}", stem, ending)) -
                                    names.begin());
  };
  for (const std::string_view ending : {"", "id", "node", "nodeid"}) {
    for (const auto& [from, to] : usual) {
      const Columns columns{column_of(from, ending), column_of(to, ending)};
      if (std::max(columns.from, columns.to) < names.size()) return columns;
    }
  }
  return std::nullopt;
}

std::optional<Columns> find_columns(const Input& input, const ReadOptions& options,
                                    const Row& header, std::span<const Row> below) {
  const std::optional<Columns> named = find_named_columns(header);
  // pandas and R's write.csv leave the row numbers' column without a name.
  if (!named && header.cells.size() > 2 && header.cells[0].empty()) return Columns{1, 2};
  if (header.cells.size() < 2 || is_integer(header.cells[0]) || !are_numbered(below)) return named;

  const auto is_one_wider = [&](const Row& row) { return row.width == header.width + 1; };
  if (std::ranges::all_of(below, is_one_wider)) {
    // R's write.table leaves that column out of the header, and quotes both.
    if (header.has_quotes && std::ranges::all_of(below, &Row::has_quotes)) {
      const Columns unshifted = named.value_or(Columns{});
      return Columns{unshifted.from + 1, unshifted.to + 1};
    }
    options.note(fmt::format("{}: the first column is taken for vertices, not for row numbers",
                             input.name()));
  }
  constexpr std::array<std::string_view, 8> counters{"id",     "index", "edge", "edge_id",
                                                     "edgeid", "row",   "no",   "unnamed: 0"};
  if (!named && header.cells.size() > 2 &&
      std::ranges::count(counters, absl::AsciiStrToLower(header.cells[0])) > 0) {
    input.fail_at(header.line,
                  fmt::format("the column {} may number the rows or hold vertices; name the "
                              "columns of an edge's ends source and target",
                              quote(header.cells[0])));
  }
  return named;
}

}  // namespace freki::io
