// What the names in an edge list's header say about its columns.
#pragma once

#include "formats/rows.hpp"

namespace freki::io {

/// The columns of an edge's two ends, from 0.
struct Columns {
  std::size_t from = 0;
  std::size_t to = 1;
};

/// The two names or numbers of the option `columns`, or none. Throws InputError.
std::vector<std::string> given_columns(const ReadOptions& options);

/// Where those are in a header. Numbers need no header.
std::optional<Columns> find_given_columns(Cells given, Cells names);

/// For a header with the usual names, such as source and target.
std::optional<Columns> find_usual_columns(Cells names);

/// For any other header, and the first row below it. Empty where they don't tell.
std::optional<Columns> infer_columns(Cells names, Cells below);

/// The column with a weight's name, or else the one after the ends unless it numbers or dates
/// the edges.
std::optional<std::size_t> find_weight_column(Cells names, Columns ends);

bool is_weight_name(std::string_view name);

/// What the comments above a table say, as KONECT, SNAP, numpy and freki write them.
struct TopComments {
  explicit TopComments(Cells comments);

  /// The words of a comment that names the columns.
  std::vector<std::string> names;
  bool is_konect = false;
  bool is_bipartite = false;
  bool is_directed = false;
};

}  // namespace freki::io
