#include <fmt/format.h>

#include "formats/codecs.hpp"
#include "formats/rows.hpp"
#include "graph/text.hpp"

namespace freki::io {
namespace {

/// Each vertex's cell.
std::vector<std::string> name_ends(const Graph& graph, const std::vector<Edge>& edges,
                                   bool is_csv) {
  std::vector<bool> is_end(graph.vertex_count());
  for (const auto [from, to] : edges) is_end[from] = is_end[to] = true;
  if (edges.empty()) throw InputError("an edge list can't hold a graph with no edges");
  std::vector<std::string> cells;
  for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
    const std::string label = graph.labels()[vertex];
    if (!is_end[vertex]) {
      throw InputError(fmt::format(
          "an edge list can't hold the isolated vertex {}; dot and graphml can", quote(label)));
    }
    cells.push_back(as_cell(is_csv ? guard_formula(label) : label, "an edge list"));
  }
  return cells;
}

void write_rows(Output& output, const std::vector<Edge>& edges,
                const std::vector<std::string>& cells, char separator) {
  for (const auto [from, to] : edges) {
    output.write(cells[from]);
    output.put(separator);
    output.write(cells[to]);
    output.put('\n');
  }
}

}  // namespace

void write_csv(Output& output, const Drawing& drawing) {
  const std::vector<Edge> edges = drawing.graph.edges();
  std::vector<std::string> cells = name_ends(drawing.graph, edges, true);
  // So that the header is not taken for an edge.
  std::ranges::replace(cells, "target", R"("target")");
  std::ranges::replace(cells, "source", R"("source")");
  output.write("source,target\n");
  write_rows(output, edges, cells, ',');
}

void write_edge_list(Output& output, const Drawing& drawing) {
  const std::vector<Edge> edges = drawing.graph.edges();
  const std::vector<std::string> cells = name_ends(drawing.graph, edges, false);
  const std::uint64_t count = parse_natural(cells[edges[0].to]).value_or(0);
  // Where the first row could be taken for something else. Other programs skip this as a comment.
  if (!std::ranges::all_of(cells, is_integer) || (edges.size() == 2 && cells.size() == 2) ||
      ((count == edges.size() - 1 || 2 * count == edges.size() - 1) &&
       parse_natural(cells[edges[0].from]) > 1U) ||
      (cells[edges.back().to] == cells[edges.back().from])) {
    output.print("{}\n", header_comment);
  }
  write_rows(output, edges, cells, ' ');
}

}  // namespace freki::io
