#pragma once

#include <boost/unordered/unordered_flat_map.hpp>

#include "formats/formats.hpp"

namespace freki::io {

/// Builds the graph of a format that lists its nodes, each with an id and perhaps a label to show,
/// and then edges between the ids. Each step throws InputError at the line that it is given.
class ListedGraph {
 public:
  struct Node {
    std::string id;
    std::string label{};
    std::optional<Point> position{};
    /// A box around other nodes. It is a vertex only where an edge ends at it.
    bool is_group = false;
  };

  /// Finding a line may be slow, and so is left until it is needed.
  using Line = std::function<std::size_t()>;

  explicit ListedGraph(const Input& input) : input_(input) {}

  void add_node(Node node, const Line& line);
  void add_edge(std::string_view from, std::string_view to, bool is_arc, const Line& line);

  /// Where some edges are arcs, the others go both ways. `is_directed` is for a graph with none.
  ReadGraph finish(const Reading& options, std::string_view format, bool is_directed) &&;

 private:
  void drop_groups();
  [[nodiscard]] std::vector<std::string> choose_labels() const;

  const Input& input_;
  std::vector<Node> nodes_;
  boost::unordered_flat_map<std::string, Vertex> vertex_of_;
  std::vector<Edge> edges_;
  std::vector<Edge> arcs_;
};

}  // namespace freki::io
