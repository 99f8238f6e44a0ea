// The graph formats. Each has a file of its own, and a row in graph_reader.cpp.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "freki/graph.hpp"
#include "io/input.hpp"

namespace freki::io {

struct ReadOptions {
  /// A name from format_names(). Empty means by the extension or the content.
  std::string format{};
  /// Read an edge list as arcs.
  bool directed = false;
  /// Drop the directions of a directed format.
  bool undirected = false;
  /// Whether an edge list's first row is a header. Empty means by the content.
  std::optional<bool> header{};
  /// Takes remarks for the user that are no errors.
  std::function<void(const std::string&)> note = [](const std::string&) {};
};

struct ReadGraph {
  Graph graph;
  /// The format as people call it.
  std::string_view format;
  /// Where it stands, in a format of one graph a line.
  std::optional<std::size_t> line{};
};

/// Each `looks_like` only peeks. Each reader returns the next graph, or none at the end.
bool looks_like_nauty(Input& input);
std::optional<ReadGraph> read_nauty(Input& input, const ReadOptions& options);

bool looks_like_pace(Input& input);
std::optional<ReadGraph> read_pace(Input& input, const ReadOptions& options);

std::optional<ReadGraph> read_edge_list(Input& input, const ReadOptions& options);

}  // namespace freki::io
