// The .gr format of the PACE challenges, and the .col format of DIMACS that it derives from. Both
// have "p KIND VERTICES EDGES" and then an edge a line, numbered from 1, which .col opens with "e".
// A line that starts with c is a comment, wherever it stands. DIMACS's path and flow problems have
// arcs, which open with "a". TreewidthLIB's .dgf is .col with any words as vertices.

#include <fmt/format.h>

#include "formats/codecs.hpp"
#include "formats/labelled_edges.hpp"
#include "formats/numbered_graph.hpp"
#include "graph/text.hpp"

namespace freki::io {
namespace {

struct Problem {
  std::string_view kind;
  std::string_view vertices;
  std::string_view edges;
};

std::optional<Problem> parse_problem(std::optional<std::string_view> line) {
  if (!line || take_word(*line) != "p") return std::nullopt;
  const Problem problem{take_word(*line), take_word(*line), take_word(*line)};
  if (!is_integer(problem.vertices) || problem.edges.empty() || !line->empty()) return std::nullopt;
  return problem;
}

bool is_about_arcs(Input& input) {
  const std::string_view kind =
      parse_problem(peek_content_line(input, 'c')).value_or(Problem()).kind;
  return kind == "sp" || kind == "max" || kind == "min" || kind == "asn";
}

struct Counts {
  Numbering numbering;
  std::uint64_t edges = 0;
};

std::optional<Counts> read_counts(Input& input, const Reading& options, std::string_view kind) {
  auto line = read_content_line(input, 'c');
  while (line && line->starts_with("x ")) line = read_content_line(input, 'c');
  if (!line) return std::nullopt;
  const auto problem = parse_problem(line);
  if (!problem) {
    input.fail(fmt::format("expected \"p {} VERTICES EDGES\", found {}", kind, quote(*line)));
  }
  const Counts counts{{.first = options.from_zero ? 0U : 1U,
                       .count = require_natural(input, problem->vertices),
                       .may_start_at_zero = true},
                      require_natural(input, problem->edges)};
  require_counts(input, counts.numbering.count, counts.edges);
  return counts;
}

[[noreturn]] void fail_on_surplus(const Input& input, std::size_t line, std::uint64_t promised) {
  input.fail_at(line, fmt::format("the file goes on after the {} of its \"p\" line",
                                  counted(promised, "edge")));
}

void require_all(const Input& input, std::size_t edges, std::uint64_t promised) {
  if (edges >= promised) return;
  input.fail(fmt::format("the file ends after {} of its {}", edges, counted(promised, "edge")));
}

/// Calls take_edge(rest) and take_vertex(rest) with what follows each line's letter.
template <class TakeEdge, class TakeVertex, class Finish>
Graph read_lines(Input& input, const Reading& options, std::uint64_t promised,
                 const TakeEdge& take_edge, const TakeVertex& take_vertex, const Finish& finish) {
  std::size_t count = 0;
  std::size_t first_surplus = 0;
  bool has_weights = false;
  while (const auto line = read_content_line(input, 'c')) {
    std::string_view rest = *line;
    const std::string_view kind = take_word(rest);
    // The others are a vertex's weight, the dimension, a vertex's coordinates and a parameter.
    if (kind.size() != 1 || kind.find_first_of("endvx") != 0) {
      input.fail(fmt::format("expected \"e\" and an edge's two vertices, found {}", quote(*line)));
    }
    if (kind == "n") take_vertex(rest);
    has_weights = has_weights || kind == "n";
    if (kind != "e") continue;
    if (count == promised) first_surplus = input.line();
    if (count++ == 2 * promised) fail_on_surplus(input, first_surplus, promised);
    take_edge(rest);
    if (rest.empty()) continue;
    if (!parse_real(trim(rest))) fail_on_edge(input, *line);
    has_weights = true;
  }
  require_all(input, count, promised);
  Graph graph = finish();
  // Where each edge is listed both ways, some files count the lines and some the edges.
  if (first_surplus > 0 && graph.edge_count() != promised)
    fail_on_surplus(input, first_surplus, promised);
  if (has_weights) note_weights(input, options);
  return graph;
}

/// Road networks list each edge both ways, and so are undirected unless a flag says otherwise.
ReadGraph read_arcs(Input& input, const Reading& options) {
  const Counts counts = read_counts(input, options, "sp").value();
  std::vector<Edge> arcs;
  while (const auto line = read_content_line(input, 'c')) {
    std::string_view rest = *line;
    const std::string_view kind = take_word(rest);
    if (kind == "n") continue;
    if (kind != "a")
      input.fail(fmt::format("expected \"a\" and an arc's two vertices, found {}", quote(*line)));
    if (arcs.size() == counts.edges) fail_on_surplus(input, input.line(), counts.edges);
    arcs.push_back(counts.numbering.take_edge(input, rest));
  }
  require_all(input, arcs.size(), counts.edges);
  note_weights(input, options);
  const bool has_arcs = options.directed || find_one_way_arc(counts.numbering.count, arcs);
  return {Graph(counts.numbering.labels(), arcs, options.direction_of(has_arcs)), "DIMACS"};
}

void write_problem(Output& output, const Graph& graph, std::string_view kind,
                   std::string_view opening) {
  output.print("p {} {} {}\n", kind, graph.vertex_count(), graph.edge_count());
  for (const auto [from, to] : graph.edges()) {
    output.write(opening);
    write_pair(output, from + 1, to + 1);
  }
}

}  // namespace

bool looks_like_pace(Input& input, const Reading& /*options*/) {
  const auto line = peek_content_line(input, 'c');
  // The line may be cut off, and is no edge then either.
  return parse_problem(line) ||
         (line && (line->starts_with("p tw ") || line->starts_with("p tdp ") ||
                   line->starts_with("p edge ")));
}

bool looks_like_dimacs(Input& input, const Reading& options) {
  if (!looks_like_pace(input, options)) return false;
  std::string_view line = peek_content_line(input, 'c').value_or("p").substr(1);
  const std::string_view kind = take_word(line);
  return kind.starts_with("edge") || kind == "col";
}

bool looks_like_dgf(Input& input, const Reading& options) {
  if (options.from_zero) return false;
  bool is_marked = extension_of(input) == "dgf";
  for (std::size_t offset = 0; const auto line = input.peek_line(offset);) {
    const std::string_view text = trim(*line);
    if (text.empty() || text.starts_with('c')) continue;
    if (!text.starts_with("x ")) {
      const auto problem = parse_problem(text);
      if (!problem || problem->kind != "edge") return false;
      // No .col has a vertex 0.
      std::string_view next = input.peek_line(offset).value_or("");
      take_word(next);
      return is_marked || take_word(next) == "0";
    }
    is_marked = true;
  }
  return false;
}

void read_pace(Input& input, const Reading& options, const TakeGraph& take) {
  if (is_about_arcs(input)) {
    take(read_arcs(input, options));
    return;
  }
  const auto counts = read_counts(input, options, "tw");
  if (!counts) return;
  std::vector<Edge> edges;
  while (const auto line = read_content_line(input, 'c')) {
    if (edges.size() == counts->edges) fail_on_surplus(input, input.line(), counts->edges);
    std::string_view rest = *line;
    edges.push_back(counts->numbering.take_edge(input, rest));
    if (!rest.empty()) fail_on_edge(input, *line);
  }
  require_all(input, edges.size(), counts->edges);
  take({Graph(counts->numbering.labels(), edges), "PACE .gr"});
}

void read_dimacs(Input& input, const Reading& options, const TakeGraph& take) {
  if (is_about_arcs(input)) {
    take(read_arcs(input, options));
    return;
  }
  const auto counts = read_counts(input, options, "edge");
  if (!counts) return;
  std::vector<Edge> edges;
  const auto take_edge = [&](std::string_view& rest) {
    edges.push_back(counts->numbering.take_edge(input, rest));
  };
  const auto finish = [&] { return Graph(counts->numbering.labels(), edges); };
  take({read_lines(
            input, options, counts->edges, take_edge, [](std::string_view) {}, finish),
        "DIMACS .col"});
}

void read_dgf(Input& input, const Reading& options, const TakeGraph& take) {
  const auto counts = read_counts(input, options, "edge");
  if (!counts) return;
  LabelledEdges edges(input);
  const auto take_edge = [&](std::string_view& rest) {
    const std::string_view from = take_word(rest);
    if (rest.empty()) fail_on_edge(input, from);
    edges.add(from, take_word(rest));
  };
  const auto take_vertex = [&](std::string_view rest) {
    if (!rest.empty()) edges.add_vertex(take_word(rest));
  };
  const auto finish = [&] {
    const std::uint64_t count = counts->numbering.count;
    if (edges.fits_numbers(count)) edges.add_numbers(count);
    if (edges.label_count() != count) {
      input.fail(fmt::format("the file names {}, but its \"p\" line counts {}",
                             counted(edges.label_count(), "vertex", "vertices"), count));
    }
    return std::move(edges).finish(Direction::undirected);
  };
  take({read_lines(input, options, counts->edges, take_edge, take_vertex, finish),
        "TreewidthLIB .dgf"});
}

void write_pace(Output& output, const Drawing& drawing) {
  refuse_arcs(drawing.graph, "gr");
  write_problem(output, drawing.graph, "tw", "");
}

void write_dimacs(Output& output, const Drawing& drawing) {
  refuse_arcs(drawing.graph, "col");
  write_problem(output, drawing.graph, "edge", "e ");
}

}  // namespace freki::io
