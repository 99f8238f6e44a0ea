#include "formats/listed_graph.hpp"

#include <fmt/format.h>

#include <boost/unordered/unordered_flat_set.hpp>

#include "formats/codecs.hpp"
#include "formats/numbered_graph.hpp"
#include "graph/text.hpp"

namespace freki::io {

void ListedGraph::add_node(Node node, const Line& line) {
  for (const std::string* text : {&node.id, &node.label}) {
    if (!is_utf8(*text)) require_utf8(input_, line(), *text);
  }
  if (!vertex_of_.emplace(node.id, static_cast<Vertex>(nodes_.size())).second)
    input_.fail_at(line(), fmt::format("two vertices have the id {}", quote(node.id)));
  nodes_.push_back(std::move(node));
  require_counts(input_, nodes_.size(), 0);
}

void ListedGraph::add_edge(std::string_view from, std::string_view to, bool is_arc,
                           const Line& line) {
  const auto end = [&](std::string_view id) {
    const auto found = vertex_of_.find(std::string(id));
    if (found == vertex_of_.end())
      input_.fail_at(line(), fmt::format("the graph has no node {}", quote(id)));
    return found->second;
  };
  (is_arc ? arcs_ : edges_).push_back({end(from), end(to)});
  require_counts(input_, 0, arcs_.size() + edges_.size());
}

void ListedGraph::drop_groups() {
  std::vector<bool> is_end(nodes_.size());
  for (const auto* links : {&edges_, &arcs_}) {
    for (const auto [from, to] : *links) is_end[from] = is_end[to] = true;
  }
  std::vector<Vertex> places(nodes_.size());
  std::vector<Node> kept;
  for (std::size_t index = 0; index < nodes_.size(); ++index) {
    places[index] = static_cast<Vertex>(kept.size());
    if (nodes_[index].is_group && !is_end[index]) continue;
    kept.push_back(std::move(nodes_[index]));
  }
  nodes_ = std::move(kept);
  for (auto* links : {&edges_, &arcs_}) {
    for (Edge& edge : *links) edge = {places[edge.from], places[edge.to]};
  }
}

/// Nodes that show the same label get their ids after it. Empty where that doesn't tell them apart.
std::vector<std::string> ListedGraph::choose_labels() const {
  boost::unordered_flat_map<std::string_view, std::size_t> uses;
  for (const Node& node : nodes_) ++uses[node.label];
  std::vector<std::string> labels;
  boost::unordered_flat_set<std::string> taken;
  for (const auto& [id, label, position, is_group] : nodes_) {
    labels.push_back(label.empty() ? id : label);
    if (!label.empty() && uses[label] > 1) labels.back() += fmt::format(" ({})", id);
    if (!taken.insert(labels.back()).second) return {};
  }
  return labels;
}

ReadGraph ListedGraph::finish(const Reading& options, std::string_view format,
                              bool is_directed) && {
  const bool has_arcs = !arcs_.empty() || (is_directed && edges_.empty());
  drop_groups();
  std::vector<std::string> ids;
  Positions positions;
  for (const Node& node : nodes_) {
    ids.push_back(node.id);
    if (node.position && nodes_.size() <= max_drawn_vertices) positions.push_back(*node.position);
  }
  // Some writers put every node at the origin.
  if (positions.size() < ids.size() ||
      (ids.size() > 1 && std::ranges::count(positions, positions[0]) == std::ssize(ids)))
    positions.clear();
  std::vector<std::string> labels = choose_labels();
  // Flags name GraphML's nodes by their ids too, so no label may be the id of another.
  const auto is_other_id = [&](const Node& node) {
    return node.label != node.id && vertex_of_.contains(node.label);
  };
  if (format == "GraphML" && std::ranges::any_of(nodes_, is_other_id)) labels.clear();
  if (labels.empty() || labels == ids) labels = std::exchange(ids, {});
  return {.graph = mixed_graph(Labels::named(std::move(labels)), edges_, std::move(arcs_),
                               options.direction_of(has_arcs)),
          .format = format,
          .positions = std::move(positions),
          .ids = std::move(ids)};
}

}  // namespace freki::io
