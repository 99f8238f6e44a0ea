// Reading hypergraphs. Each format has a file of its own, and a row in hypergraphs.cpp.
#pragma once

#include "formats/formats.hpp"
#include "freki/decomposition.hpp"

namespace freki::io {

struct HypergraphFormat {
  /// Also its extension.
  std::string_view name;
  /// As people call it.
  std::string_view title;
  /// Only peeks.
  bool (*looks_like)(Input&);
  /// Throws InputError for bad input.
  Hypergraph (*read)(Input&);
};

/// By `options.format`, the extension or the content. Null where the input is taken for a graph.
const HypergraphFormat* choose_hypergraph_format(Input& input, const ReadOptions& options);

bool looks_like_cnf(Input& input);
bool looks_like_uai(Input& input);
bool looks_like_bif(Input& input);
bool looks_like_hgr(Input& input);
Hypergraph read_cnf(Input& input);
Hypergraph read_uai(Input& input);
Hypergraph read_bif(Input& input);
Hypergraph read_hgr(Input& input);

/// The second word of a "p" line that only comments stand before. Empty without such a line.
std::string_view peek_problem_name(Input& input);

/// The two numbers that end a "p" line. The first counts vertices.
std::pair<Vertex, std::uint64_t> read_problem_counts(const Input& input, std::string_view rest,
                                                     std::string_view example);

/// A decimal number of any magnitude, or an infinity, as tables of probabilities hold them.
bool is_table_entry(std::string_view word);

/// The number of entries of a table over a scope. Fails where no file could hold them.
std::uint64_t count_entries(const Input& input, const Hypergraph& hypergraph,
                            std::span<const Vertex> scope);

}  // namespace freki::io
