// Decompositions by cost, and the verdicts on them, as JSON. docs/costs.md has the fields.
#pragma once

#include "freki/decomposition.hpp"
#include "io/output.hpp"

namespace freki::api {

std::string_view name_of(Minimize minimize);
std::string_view name_of(NiceKind kind);

/// Throws InputError for any other name than those of name_of().
Minimize minimize_named(std::string_view name);

/// Each writes one line.
void write_decomposition_json(io::Output& output, const Labels& labels, Minimize minimize,
                              const Decomposition& decomposition, bool with_nice = false);
void write_verdict_json(io::Output& output, const DecompositionVerdict& verdict);
void write_verdict_json(io::Output& output, const DepthVerdict& verdict);

}  // namespace freki::api
