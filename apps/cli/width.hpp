#pragma once

#include "api/widths.hpp"
#include "io/output.hpp"

namespace freki::cli {

/// As PACE's .td or, for a treedepth, its .tree.
void write_decomposition(io::Output& output, const Graph& graph, const api::WidthKind& kind,
                         const Width& width);

}  // namespace freki::cli
