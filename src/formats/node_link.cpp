// Node-link JSON, as networkx and d3 have it: "nodes" with ids, and "links" or "edges" between
// them.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/codecs.hpp"
#include "formats/listed_graph.hpp"
#include "graph/text.hpp"
#include "io/json_reader.hpp"

namespace freki::io {
namespace {

/// networkx writes a tuple as a list, and it gets back the label that Python prints.
std::string id_of(const Json& json) {
  if (!json.is_array()) return std::string(json.label());
  std::vector<std::string> parts(json.size());
  for (std::size_t index = 0; index < parts.size(); ++index) parts[index] = id_of(json[index]);
  return fmt::format("({})", fmt::join(parts, ", "));
}

ReadGraph read_nodes_and_links(const Json& json, const Input& input, const Reading& options) {
  if (!json.is_object() || !json.has("nodes") || json.has("links") == json.has("edges"))
    json.fail(R"(this JSON is no node-link graph, which has "nodes", and "links" or "edges")");
  ListedGraph graph(input);
  const Json nodes = json.require("nodes");
  const Json links = json.require(json.has("links") ? "links" : "edges");
  // The links of d3 and of networkx 1 give the nodes' places, which no id then looks like.
  bool is_by_place = links.size() > 0 && links[0].require("source").is_number();
  const bool has_ids = nodes.size() > 0 && nodes[0].has("id");
  for (std::size_t index = 0; has_ids && index < nodes.size(); ++index)
    is_by_place = is_by_place && !is_integer(id_of(nodes[index].require("id")));
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    const Json node = nodes[index];
    const auto name = has_ids ? node.require("id") : node.find("name");
    const std::string label = name ? id_of(*name) : "";
    graph.add_node({is_by_place || !name ? std::to_string(index) : label, label},
                   [&] { return node.line(); });
  }
  const bool is_directed =
      json.find("directed") ? json.require("directed").flag() : options.directed;
  bool has_weights = false;
  for (std::size_t index = 0; index < links.size(); ++index) {
    const Json link = links[index];
    graph.add_edge(id_of(link.require("source")), id_of(link.require("target")), is_directed,
                   [&] { return link.line(); });
    has_weights = has_weights || link.has("weight");
  }
  if (has_weights) note_weights(input, options);
  return std::move(graph).finish(options, "node-link JSON", is_directed);
}

}  // namespace

bool looks_like_node_link(Input& input, const Reading& /*options*/) {
  const std::string_view line = peek_content_line(input).value_or("");
  return line.starts_with('{') && (line.size() == 1 || trim(line.substr(1)).starts_with('"'));
}

void read_node_link(Input& input, const Reading& options, const TakeGraph& take) {
  JsonReader reader(input);
  while (const auto json = reader.next()) take(read_nodes_and_links(*json, input, options));
}

}  // namespace freki::io
