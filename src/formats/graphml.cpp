// GraphML, through pugixml. Nested graphs are flattened. A node's label is the one that yEd or
// Gephi shows, or else its id.

#include <fmt/format.h>

#include <pugixml.hpp>

#include "formats/codecs.hpp"
#include "formats/listed_graph.hpp"
#include "graph/text.hpp"

namespace freki::io {
namespace {

/// Without the prefix of a namespace.
std::string_view tag_of(const pugi::xml_node& element) {
  const std::string_view name = element.name();
  return name.substr(name.find(':') + 1);
}

/// pugixml neither expands entities nor follows XInclude, and leaves a reference to an entity as
/// text.
bool needs_expanding(const pugi::xml_node& node) {
  const std::string_view text = node.value();
  if (node.type() == pugi::node_doctype)
    return text.find("<!ENTITY") != std::string::npos ||
           text.find("<!ATTLIST") != std::string::npos;
  const std::string_view parent = tag_of(node.parent());
  if (parent != "graphml" && parent != "graph" && parent != "node" && parent != "edge")
    return false;
  return tag_of(node) == "include" ||
         (node.type() == pugi::node_pcdata && text.find('&') != std::string::npos);
}

class GraphmlReader {
 public:
  GraphmlReader(Input& input, const Reading& options) : input_(input), options_(options) {}

  void read(const TakeGraph& take) {
    const std::string_view text = input_.peek_all();
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) return;
    const pugi::xml_parse_result parsed = document_.load_buffer(
        text.data(), text.size(), pugi::parse_default | pugi::parse_doctype, pugi::encoding_utf8);
    if (!parsed) {
      input_.fail_at(input_.line_at(static_cast<std::size_t>(parsed.offset)),
                     fmt::format("the XML is broken or cut off: {}", parsed.description()));
    }
    const pugi::xml_node root = document_.document_element();
    if (tag_of(root) != "graphml") {
      fail(root, fmt::format("this XML is {}, not GraphML", quote(root.name())));
    }
    if (const auto next = root.next_sibling()) fail(next, "the XML goes on after its end");
    if (const auto indirect = document_.find_node(needs_expanding)) {
      fail(indirect,
           "this XML has entities or includes, which may hold edges; xmllint --noent --xinclude "
           "--dtdattr --dropdtd writes them out");
    }
    for (const pugi::xml_node& child : root) {
      if (tag_of(child) == "key") note_key(child);
      if (tag_of(child) == "graph") take(read_graph(child));
    }
  }

 private:
  struct Link {
    pugi::xml_node element;
    bool is_arc = false;
  };

  [[nodiscard]] std::size_t line_of(const pugi::xml_node& element) const {
    return input_.line_at(static_cast<std::size_t>(element.offset_debug()));
  }

  [[noreturn]] void fail(const pugi::xml_node& element, std::string_view cause) const {
    input_.fail_at(line_of(element), cause);
  }

  std::string_view require(const pugi::xml_node& element, const char* name) const {
    const pugi::xml_attribute attribute = element.attribute(name);
    if (!attribute) fail(element, fmt::format("this {} has no {}", tag_of(element), name));
    return attribute.value();
  }

  void note_key(const pugi::xml_node& key) {
    const std::string_view name = key.attribute("attr.name").value();
    if (name == "x") x_key_ = key.attribute("id").value();
    if (name == "y") y_key_ = key.attribute("id").value();
    // Gephi's key has this id. Other writers may keep any data under that name.
    if (name == "label" && key.attribute("id").value() == name) label_key_ = name;
    if (name == "weight") note_weights(input_, options_);
  }

  void collect(const pugi::xml_node& graph, std::size_t depth) {
    if (depth > max_nesting)
      fail(graph, fmt::format("the graphs are nested over {} deep", max_nesting));
    const std::string_view usual = graph.attribute("edgedefault").as_string("undirected");
    if (usual != "directed" && usual != "undirected") {
      fail(graph, fmt::format("edgedefault is directed or undirected, not {}", quote(usual)));
    }
    for (const pugi::xml_node& element : graph) {
      const std::string_view tag = tag_of(element);
      if (tag == "hyperedge" || tag == "locator")
        fail(element, fmt::format("a {} can't be read", tag));
      if (tag == "node") nodes_.push_back(element);
      if (tag == "edge") {
        links_.push_back({element, element.attribute("directed").as_bool(usual == "directed")});
      }
      for (const pugi::xml_node& inner : element) {
        if (tag != "data" && tag_of(inner) == "graph") collect(inner, depth + 1);
      }
    }
  }

  [[nodiscard]] ListedGraph::Node read_node(const pugi::xml_node& element) const {
    const auto value = [&](const std::string& key) {
      return key.empty() ? "" : element.find_child_by_attribute("key", key.c_str()).child_value();
    };
    ListedGraph::Node node{std::string(require(element, "id")), value(label_key_)};
    for (const pugi::xml_node& child : element) {
      node.is_group = node.is_group || tag_of(child) == "graph";
      for (const pugi::xml_node& part : child.first_child()) {
        if (tag_of(part) == "NodeLabel" && node.label.empty())
          node.label = trim(part.child_value());
      }
    }
    const auto x = parse_real(trim(value(x_key_)));
    const auto y = parse_real(trim(value(y_key_)));
    if (x && y) node.position = {*x, *y};
    return node;
  }

  ReadGraph read_graph(const pugi::xml_node& graph) {
    nodes_.clear();
    links_.clear();
    collect(graph, 1);
    ListedGraph listed(input_);
    for (const pugi::xml_node& node : nodes_)
      listed.add_node(read_node(node), [&] { return line_of(node); });
    for (const Link& link : links_) {
      listed.add_edge(require(link.element, "source"), require(link.element, "target"), link.is_arc,
                      [&] { return line_of(link.element); });
    }
    const std::string_view usual = graph.attribute("edgedefault").value();
    return std::move(listed).finish(options_, "GraphML", usual == "directed");
  }

  Input& input_;
  const Reading& options_;
  pugi::xml_document document_;
  std::string x_key_;
  std::string y_key_;
  std::string label_key_;
  std::vector<pugi::xml_node> nodes_;
  std::vector<Link> links_;
};

}  // namespace

void read_graphml(Input& input, const Reading& options, const TakeGraph& take) {
  GraphmlReader(input, options).read(take);
}

}  // namespace freki::io
