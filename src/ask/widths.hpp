#pragma once

#include "api/widths.hpp"
#include "freki/widths.hpp"

namespace freki::api {

/// Without the decomposition's bags, which may take the square of the graph's size.
Width find_width(const Graph& graph, const WidthKind& kind, const Options& options);

/// The kinds are in the order of `width_kinds`, and each gets an even share of the time and the
/// work that are left. Without `prove`, each bounds the others, so only a lone width comes with its
/// order.
std::vector<Width> find_widths(const Graph& graph, std::span<const WidthKind> kinds,
                               const Options& options);

/// Adds the bags to a treewidth or a pathwidth.
DecomposedWidth with_bags(const Graph& graph, Width width);

/// Whether the bounds have met, and any proof that was asked for is whole.
inline bool is_complete(const Width& width) {
  return width.bounds.lower == width.bounds.upper &&
         (width.answer.outcome.complete || !width.answer.outcome.proof);
}

}  // namespace freki::api
