// Where a file doesn't declare its vertices, a slip makes a new one. These checks refuse labels
// that may be slips, unless the options say how to take them.
#pragma once

#include "formats/formats.hpp"

namespace freki::io {

using IsDeclared = std::function<bool(const std::string&)>;

/// For labels that differ only in case, spacing, Unicode form or the spelling of a number. Returns
/// the graph as it is or, with `merge_labels`, with each such group under its first spelling.
Graph settle_spellings(const Input& input, const Reading& options, Graph graph,
                       const IsDeclared& is_declared = nullptr);

/// For cells that may be something other than one vertex: a weight, a list, or a total's caption.
void check_cells_are_labels(const Input& input, const Reading& options, const Graph& graph);

}  // namespace freki::io
