#pragma once

#include "engines/lower_bound.hpp"
#include "graph/structure.hpp"
#include "rules/hunters/rules.hpp"

namespace freki::hunters {

inline constexpr ProvenFor prover_proven_for{"arcs", "may_stay", "evader"};

/// Backs the outcome's lower bounds, as far as the limits allow, and notes a limit that doesn't.
/// `jumps.original` is empty where its vertices are the graph's own, and no starts mean anywhere.
/// `lower` is the search's bound, in the vertices of `jumps`.
Proof prove(const Subgraph& jumps, std::span<const Vertex> starts, const LowerBound& lower,
            Outcome& outcome, Control& control);

/// That one hunter needs so many rounds on a forest, which the checker counts for itself.
inline Certificate visits_certificate(std::size_t rounds) {
  return {.kind = CertificateKind::visits, .team = 1, .rounds = rounds};
}

}  // namespace freki::hunters
