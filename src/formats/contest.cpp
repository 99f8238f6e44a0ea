#include "formats/contest.hpp"

#include <fmt/format.h>

#include "arguments/helicopter.hpp"
#include "formats/codecs.hpp"
#include "formats/numbered_graph.hpp"
#include "graph/checks.hpp"
#include "graph/disjoint_sets.hpp"
#include "graph/text.hpp"

namespace freki::io {

namespace {

Edge read_edge(NumberReader& numbers, const Numbering& numbering, std::size_t done,
               std::uint64_t promised) {
  const Input& input = numbers.input();
  const auto from = numbers.next();
  const auto to = numbers.next();
  const bool is_closing_line = numbering.first == 0 && from == 0 && to == 0;
  if (!from || !to || is_closing_line) {
    input.fail(fmt::format("the case ends after {} of its {}", done, counted(promised, "edge")));
  }
  const Edge edge{numbering.vertex(input, *from), numbering.vertex(input, *to)};
  if (from == to) input.fail(fmt::format("vertex {} is joined to itself", *from));
  return edge;
}

bool is_connected(std::size_t vertex_count, const std::vector<Edge>& edges) {
  if (edges.size() + 1 < vertex_count) return false;
  DisjointSets parts(vertex_count);
  std::size_t part_count = vertex_count;
  for (const auto [from, to] : edges) {
    if (parts.unite(from, to)) --part_count;
  }
  return part_count == 1;
}

}  // namespace

std::optional<std::size_t> read_monkey_case(NumberReader& numbers, std::vector<Edge>& edges) {
  const Input& input = numbers.input();
  const auto vertex_count = numbers.next();
  if (!vertex_count) return std::nullopt;
  const std::size_t first_line = input.line();
  const std::uint64_t edge_count = numbers.require("the number of edges");
  if (*vertex_count == 0 && edge_count == 0) return std::nullopt;
  require_counts(input, *vertex_count, edge_count);

  const Numbering numbering{.first = 0, .count = *vertex_count};
  edges.clear();
  while (edges.size() < edge_count) {
    edges.push_back(read_edge(numbers, numbering, edges.size(), edge_count));
  }
  if (!is_connected(*vertex_count, edges)) {
    input.fail_at(first_line,
                  "this forest is not connected, as the contest requires; "
                  "`freki solve hunters` takes other graphs");
  }
  if (edges.size() >= *vertex_count) edges = Graph(*vertex_count, edges).edges();
  return vertex_count;
}

void write_monkey_answer(Output& output, std::span<const Vertex> shots) {
  if (shots.empty()) {
    output.write("Impossible\n");
    return;
  }
  output.write_number(shots.size());
  output.put(':');
  for (const Vertex shot : shots) {
    output.put(' ');
    output.write_number(shot);
  }
  output.put('\n');
}

RatatoskrCase read_ratatoskr_case(NumberReader& numbers) {
  const Input& input = numbers.input();
  const Numbering numbering{.first = 1, .count = numbers.require("the number of nodes")};
  require_counts(input, numbering.count, 0);

  std::vector<Vertex> starts;
  for (const auto* what : {"the squirrel's node", "Hugin's node", "Munin's node"}) {
    const Vertex start = numbering.vertex(input, numbers.require(what));
    if (std::ranges::count(starts, start) > 0) {
      input.fail(
          fmt::format("{} is {}, which is taken: the three starts must differ", what, start + 1));
    }
    starts.push_back(start);
  }

  std::vector<Edge> edges;
  DisjointSets parts(numbering.count);
  while (edges.size() + 1 < numbering.count) {
    const Edge edge = read_edge(numbers, numbering, edges.size(), numbering.count - 1);
    if (!parts.unite(edge.from, edge.to)) {
      input.fail(fmt::format("the graph is no tree: {} and {} are connected already", edge.from + 1,
                             edge.to + 1));
    }
    edges.push_back(edge);
  }
  if (numbers.next()) {
    input.fail(fmt::format("the input goes on, but a tree of {} nodes has only {} edges",
                           numbering.count, edges.size()));
  }
  return {Graph(Labels::numbered(numbering.count, 1), edges),
          {.start = {starts[1], starts[2]}, .evader = {starts[0]}}};
}

void write_monkey_case(Output& output, const Drawing& drawing) {
  const Graph& graph = drawing.graph;
  const std::vector<Edge> edges = graph.edges();
  refuse_arcs(graph, "monkey");
  if (graph.has_loop() || !is_connected(graph.vertex_count(), edges)) {
    throw InputError("the monkey's graph must be connected and have no loop");
  }
  write_pair(output, graph.vertex_count(), edges.size());
  for (const auto [from, to] : edges) write_pair(output, from, to);
  output.put('\n');
}

void write_ratatoskr_case(Output& output, const Graph& tree, const helicopter::Rules& rules) {
  const std::vector<Edge> edges = tree.edges();
  refuse_arcs(tree, "ratatoskr");
  if (edges.size() + 1 != tree.vertex_count() || !is_connected(tree.vertex_count(), edges)) {
    throw InputError("ratatoskr's graph must be a tree");
  }
  if (rules.start.size() != 2 || rules.evader.size() != 1) {
    throw InputError(fmt::format(
        "ratatoskr needs two vertices in {} for the ravens, and one in {} for the squirrel",
        option("start"), option("evader")));
  }
  require_perches(tree, rules.start, rules.evader, 2);
  output.print("{}\n{}\n{}\n{}\n", tree.vertex_count(), rules.evader[0] + 1, rules.start[0] + 1,
               rules.start[1] + 1);
  for (const auto [from, to] : edges) write_pair(output, from + 1, to + 1);
}

}  // namespace freki::io
