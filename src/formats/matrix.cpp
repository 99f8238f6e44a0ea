// Adjacency matrices, as spreadsheets, pandas, R, NumPy and Sage print them: perhaps with labels
// above, at the left or both, perhaps under a title. An entry that isn't 0 or empty is an edge.
// An empty line sets one matrix apart from the next.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "formats/codecs.hpp"
#include "formats/matrix_table.hpp"
#include "formats/numbered_graph.hpp"
#include "formats/table_head.hpp"
#include "graph/text.hpp"

namespace freki::io {
namespace {

enum class Likely : std::uint8_t { edges, either, matrix };

Likely weigh_two_rows(const Matrix& matrix, bool has_brackets) {
  if (matrix.has_labels_at_left) return Likely::edges;
  // One edge, listed both ways, is the same graph as the matrix.
  const bool is_one_edge =
      matrix.has_only_bits() && matrix.entries.size() == 2 && matrix.has_empty_diagonal();
  return matrix.names.empty() && (has_brackets || is_one_edge) ? Likely::matrix : Likely::either;
}

/// The ends of an edge stand in the first two columns, and are whole numbers.
bool may_be_end(const Matrix::Entry& entry) {
  return entry.place.to > 1 ||
         (std::isfinite(entry.value) && entry.value == std::floor(entry.value));
}

/// Up to four columns may be edges, with weights or row numbers, and more may be neighbours.
Likely weigh_readings(const Matrix& matrix, bool has_brackets) {
  const std::size_t size = matrix.lines.size();
  const bool is_bare = matrix.names.empty();
  const bool has_bits = matrix.has_only_bits();
  const bool is_usual = has_bits || (matrix.has_empty_diagonal() && matrix.is_symmetric());
  if (matrix.has_labels_above && matrix.has_labels_at_left) {
    // pandas numbers the rows and the columns of two or three edges as it does those of a matrix.
    return is_usual || size > 3 || matrix.names[0] != "0" ? Likely::matrix : Likely::either;
  }
  if (size == 1) return is_bare && has_bits ? Likely::matrix : Likely::edges;
  if (size == 2) return is_usual ? weigh_two_rows(matrix, has_brackets) : Likely::edges;
  if (has_bits || !std::ranges::all_of(matrix.entries, may_be_end)) return Likely::matrix;
  const bool is_regular = matrix.has_empty_diagonal() || matrix.is_symmetric();
  if (size > 3 || matrix.has_labels_at_left) return is_regular ? Likely::matrix : Likely::either;
  if (is_usual && !is_bare) return Likely::matrix;
  return is_regular ? Likely::either : Likely::edges;
}

Graph graph_of(const Input& input, const Reading& options, Matrix matrix) {
  for (const std::string& name : matrix.names) require_utf8(input, matrix.lines[0], name);
  unguard_formulas(matrix.names);
  const Labels labels = matrix.names.empty() ? Labels::numbered(matrix.lines.size())
                                             : Labels::named(std::move(matrix.names));
  std::vector<Edge> edges;
  for (const auto& [place, value] : matrix.entries) {
    // Contests and shortest-path programs write -1 for no edge.
    if (is_entry_an_edge(input, options, matrix.lines[place.from], value == -1 ? NAN : value))
      edges.push_back(place);
  }
  if (!matrix.has_only_bits()) note_weights(input, options);
  return graph_of_entries(input, options, labels, edges,
                          [&](Edge entry) { return matrix.lines[entry.from]; });
}

/// Whether the first rows can only be meant as a matrix, so that its reader should name any fault.
bool starts_as_matrix(std::span<const Row> sample) {
  if (sample.size() < 2) return false;
  const auto is_bit = [](const std::string& cell) {
    return parse_entry(cell) == 0 || parse_entry(cell) == 1;
  };
  const auto has_only_bits = [&](const Row& row) { return std::ranges::all_of(row.cells, is_bit); };
  const Row& second = sample[1];
  if (second.width > 2 && std::ranges::all_of(sample.subspan(1), has_only_bits) &&
      (sample.size() > 2 || has_only_bits(sample[0])))
    return true;
  const Cells entries = Cells(second.cells).subspan(1);
  const bool is_named_above = sample[0].cells[0].empty() && !is_entry(second.cells[0]) &&
                              std::ranges::count(sample[0].cells, second.cells[0]) > 0;
  return is_named_above ||
         (second.width > 4 &&
          std::ranges::all_of(entries.first(std::min<std::size_t>(entries.size(), 3)), is_entry));
}

}  // namespace

bool looks_like_matrix(Input& input, const Reading& options) {
  constexpr int peeked_lines = 20;
  std::size_t length = 0;
  for (int lines = 0; lines < peeked_lines;) {
    const auto line = input.peek_line(length);
    if (!line) break;
    if (line->starts_with(adjacency_comment)) return false;
    if (!trim(*line).empty() && !is_comment(trim(*line))) ++lines;
  }
  const std::string_view text = input.unread().substr(0, length);
  try {
    Input top(input.name(), text_source(text));
    MatrixRows rows(top, options);
    std::vector<Row> sample(1);
    if (!rows.read_first(sample[0])) return false;
    for (Row row; rows.read(row);) sample.push_back(row);
    const TopComments comments(rows.top_comments());
    const auto names_ends = [](const Row& row) {
      return find_usual_columns(row.cells).has_value();
    };
    if (comments.is_konect || !comments.names.empty() || std::ranges::any_of(sample, names_ends))
      return false;
    if (starts_as_matrix(sample)) return true;
    Input again(input.name(), text_source(text));
    MatrixRows same(again, options);
    const Matrix matrix = read_matrix_table(again, same, "").value();
    return weigh_readings(matrix, same.has_brackets()) != Likely::edges;
  } catch (const InputError&) {
    return false;
  }
}

void read_matrix(Input& input, const Reading& options, const TakeGraph& take) {
  const bool is_named = !options.format.empty() || extension_of(input) == "matrix";
  const std::string advice = is_named ? "" : other_readings(input, options);
  MatrixRows rows(input, options);
  for (bool is_first = true; auto matrix = read_matrix_table(input, rows, advice);
       is_first = false) {
    const std::size_t line = matrix->lines[0];
    if (!is_named && is_first && weigh_readings(*matrix, rows.has_brackets()) != Likely::matrix) {
      input.fail_at(
          line,
          fmt::format("this square table may be an adjacency matrix or edges; pass {}, {} or {}",
                      option("format", "matrix"), option("format", "edges"),
                      option("format", "adjacency")));
    }
    constexpr std::array places{"no labels", "labels above", "labels at the left",
                                "labels above and at the left"};
    const char* const layout =
        places[(matrix->has_labels_above ? 1U : 0U) + (matrix->has_labels_at_left ? 2U : 0U)];
    take({.graph = graph_of(input, options, std::move(*matrix)),
          .format = "adjacency matrix",
          .line = is_first ? std::nullopt : std::optional(line),
          .layout = layout});
  }
}

void write_matrix(Output& output, const Drawing& drawing) {
  const Graph& graph = drawing.graph;
  const Vertex count = graph.vertex_count();
  if (count == 0) throw InputError("a matrix can't hold a graph with no vertices");
  refuse_huge_matrix(graph, "a matrix");
  // Two bare rows could be an edge list.
  const bool has_labels = count == 2 || !is_numbered_from(graph.labels(), 0);
  std::vector<std::string> names;
  for (Vertex vertex = 0; has_labels && vertex < count; ++vertex) {
    names.push_back(as_cell(guard_formula(graph.labels()[vertex]), "a matrix"));
  }
  if (has_labels) output.print(",{}\n", fmt::join(names, ","));
  for (Vertex from = 0; from < count; ++from) {
    std::string line(2 * std::size_t{count}, has_labels ? ',' : ' ');
    for (std::size_t to = 0; to < count; ++to) line[2 * to] = '0';
    for (const std::size_t to : graph.neighbours(from)) line[2 * to] = '1';
    line.back() = '\n';
    if (has_labels) output.print("{},", names[from]);
    output.write(line);
  }
}

}  // namespace freki::io
