// Reading graphs from files. docs/graphs.md has the formats.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "freki/decomposition.hpp"
#include "freki/graph.hpp"

namespace freki {

/// A file with two readings is refused, and the error names the option that chooses each.
struct ReadOptions {
  /// A format's name. Empty means by the extension or the content.
  std::string format{};
  /// Read a list or a matrix as arcs.
  bool directed = false;
  /// Drop the directions of arcs.
  bool undirected = false;
  /// Whether an edge list's first row is a header. Empty means by the content.
  std::optional<bool> header{};
  /// Of a table's cells: one character, "tab" or "space". Empty means by the content.
  std::string separator{};
  /// The two columns of an edge's ends, by name or by number from 1, as in "2,3".
  std::string columns{};
  /// A weight of 0 or infinity, and a bare NA, mean that there is no edge.
  bool skip_missing = false;
  /// They are a weight and a label like any other.
  bool keep_missing = false;
  /// Labels that differ only in case, spacing, Unicode form or a number's spelling are one vertex.
  bool merge_labels = false;
  /// Each label is a vertex as it is written, however much it looks like a slip.
  bool exact_labels = false;
  /// A .gr, .col or .mtx file numbers its vertices from 0, and not from 1.
  bool from_zero = false;
};

/// All graphs of a file in any format, which may be gzipped. Throws InputError for bad input.
std::vector<Graph> read_graphs(const std::filesystem::path& path, const ReadOptions& options = {});

/// The one graph of such a file. Throws InputError also where it holds none, or several.
Graph read_graph(const std::filesystem::path& path, const ReadOptions& options = {});

/// The same for DIMACS CNF, UAI, BIF and PACE's .hgr, and for any undirected graph.
Hypergraph read_hypergraph(const std::filesystem::path& path, const ReadOptions& options = {});

}  // namespace freki
