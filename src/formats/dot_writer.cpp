// What DOT needs no Graphviz for: telling it, and writing it.

#include <fmt/format.h>

#include <regex>

#include "formats/codecs.hpp"
#include "graph/text.hpp"

namespace freki::io {
namespace {

/// A backslash escapes a quote, a pair of them stays a pair, and Graphviz drops some line ends.
std::string as_name(const std::string& label) {
  std::string name = "\"";
  bool is_escaping = false;
  for (const char byte : label) {
    if (byte == '\0' || byte == '\n' || (is_escaping && byte == '"')) refuse_label(label, "DOT");
    if (byte == '"') name += '\\';
    name += byte;
    is_escaping = byte == '\\' && !is_escaping;
  }
  if (is_escaping) refuse_label(label, "DOT");
  return name + '"';
}

}  // namespace

bool looks_like_dot(Input& input, const Reading& /*options*/) {
  constexpr std::size_t most_peeked = 200;
  std::string start;
  for (std::size_t offset = 0; const auto line = input.peek_line(offset);) {
    const std::string_view text = trim(*line);
    if (start.empty() && text.starts_with("/*")) return true;
    if (text.empty() || text.starts_with("//") || text.starts_with('#')) continue;
    start += lower_case(text.substr(0, most_peeked)) + ' ';
    if (start.size() > most_peeked || start.find('{') != std::string::npos) break;
  }
  static const std::regex opening(
      R"((strict\s+)?(di)?graph(\s*"[^"]*"|\s+[^\s{]+)?\s*\{(?!['}] ?\S).*)");
  return (start.starts_with("strict") || start.starts_with("graph") ||
          start.starts_with("digraph")) &&
         std::regex_search(start, opening, std::regex_constants::match_continuous);
}

void write_dot(Output& output, const Drawing& drawing) {
  const auto& [graph, positions] = drawing;
  std::vector<std::string> names;
  names.reserve(graph.vertex_count());
  for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
    names.push_back(as_name(graph.labels()[vertex]));
  }
  output.write(graph.directed() ? "digraph {\n" : "graph {\n");
  for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
    output.print("  {}", names[vertex]);
    if (!positions.empty()) {
      output.print(" [pos=\"{:.6g},{:.6g}\"]", positions[vertex].x, positions[vertex].y);
    }
    output.write(";\n");
  }
  for (const auto [from, to] : graph.edges()) {
    output.print("  {} {} {};\n", names[from], graph.directed() ? "->" : "--", names[to]);
  }
  output.write("}\n");
}

}  // namespace freki::io
