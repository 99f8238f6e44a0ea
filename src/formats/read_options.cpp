#include <fmt/format.h>

#include <array>

#include "formats/column_names.hpp"
#include "formats/separator.hpp"
#include "graph/text.hpp"

namespace freki::io {

std::span<const KnownReadOption> known_read_options() {
  using Own = ReadOptions;
  static constexpr std::array<KnownReadOption, 11> known{
      {{"format", "Default: by extension or content", &Own::format},
       {"directed", "Read a list or a matrix as arcs", &Own::directed},
       {"undirected", "Drop the directions of arcs", &Own::undirected},
       {"header", "An edge list's first row is a header", &Own::header},
       {"separator", "Of a table's cells: a character, tab or space", &Own::separator},
       {"columns", "Of an edge's ends, by name or from 1, such as 2,3", &Own::columns},
       {"skip_missing", "A weight of 0 or infinity, and NA, mean no edge", &Own::skip_missing},
       {"keep_missing", "A weight of 0 or infinity is an edge, and NA a label", &Own::keep_missing},
       {"merge_labels", "Labels that differ in case or spacing are one vertex", &Own::merge_labels},
       {"exact_labels", "Each label is a vertex as it is written", &Own::exact_labels},
       {"from_zero", "A .gr, .col or .mtx file is numbered from 0", &Own::from_zero}}};
  return known;
}

void require_valid(const ReadOptions& options) {
  const auto exclude = [](bool are_both_set, std::string_view one, std::string_view other) {
    if (are_both_set) throw InputError(fmt::format("{} excludes {}", option(one), option(other)));
  };
  exclude(options.directed && options.undirected, "directed", "undirected");
  exclude(options.skip_missing && options.keep_missing, "skip_missing", "keep_missing");
  exclude(options.merge_labels && options.exact_labels, "merge_labels", "exact_labels");
  given_separator(options);
  given_columns(options);
}

}  // namespace freki::io
