// What GraphML needs no pugixml for: telling it, and writing it.

#include "formats/codecs.hpp"

namespace freki::io {

bool looks_like_graphml(Input& input, const Reading& /*options*/) {
  const std::string_view line = peek_content_line(input).value_or("");
  return line.starts_with("<?xml") || line.starts_with("<!") ||
         (line.starts_with('<') &&
          line.substr(0, line.find(' ')).find("graphml") != std::string_view::npos);
}

void write_graphml(Output& output, const Drawing& drawing) {
  const auto& [graph, positions] = drawing;
  std::vector<std::string> ids;
  for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
    const std::string label = graph.labels()[vertex];
    if (!fits_xml(label)) refuse_label(label, "GraphML");
    ids.push_back(escape_xml(label));
  }
  output.write(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n");
  for (const char axis : std::string_view(positions.empty() ? "" : "xy")) {
    output.print("  <key id=\"{0}\" for=\"node\" attr.name=\"{0}\" attr.type=\"double\"/>\n", axis);
  }
  output.print("  <graph edgedefault=\"{}\">\n", graph.directed() ? "directed" : "undirected");
  for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
    output.print("    <node id=\"{}\"", ids[vertex]);
    if (positions.empty()) {
      output.write("/>\n");
      continue;
    }
    output.print("><data key=\"x\">{:.6g}</data><data key=\"y\">{:.6g}</data></node>\n",
                 positions[vertex].x, positions[vertex].y);
  }
  for (const auto [from, to] : graph.edges()) {
    output.print("    <edge source=\"{}\" target=\"{}\"/>\n", ids[from], ids[to]);
  }
  output.write("  </graph>\n</graphml>\n");
}

}  // namespace freki::io
