// Adjacency lists: a vertex a row, and then its neighbours. House of Graphs and nauty's showg put a
// colon between them, and several graphs in a file. networkx and Gephi do neither.

#include <fmt/format.h>

#include <boost/unordered/unordered_flat_set.hpp>

#include "formats/codecs.hpp"
#include "formats/labelled_edges.hpp"
#include "formats/rows.hpp"
#include "graph/text.hpp"

namespace freki::io {
namespace {

constexpr std::string_view adjacency_name = "adjacency list";

/// The colon that ends a row's vertex. One inside a label has no blank beside it.
std::size_t find_colon(std::string_view line) {
  for (std::size_t at = line.find(':'); at != std::string_view::npos; at = line.find(':', at + 1)) {
    if (at + 1 == line.size() || is_blank(line[at + 1]) || line[at + 1] == ';') return at;
  }
  return std::string_view::npos;
}

/// Whether each of the first rows has one. A row that showg has wrapped is indented.
bool has_colons(Input& input) {
  constexpr int sampled_rows = 12;
  int rows = 0;
  for (std::size_t offset = 0; const auto line = input.peek_line(offset);) {
    const std::string_view text = trim(*line);
    if (is_showg_title(text)) return true;
    if (text.empty() || is_comment(text)) continue;
    const std::size_t colon = find_colon(text);
    if (colon == std::string_view::npos ||
        text.substr(0, colon).find_first_of("\"{,;") != std::string::npos)
      return false;
    if (++rows == sampled_rows) break;
  }
  return rows > 0;
}

/// An undirected list has each edge at one of its ends, or each at both.
ReadGraph finish_lists(const Reading& options, LabelledEdges edges) {
  if (options.do_arcs_matter && edges.count_paired() > edges.count_loops())
    edges.require_direction(options, 1, "only some neighbours list each other");
  return {std::move(edges).finish_checked(options), adjacency_name};
}

void add_neighbour(const Input& input, const Reading& options, LabelledEdges& edges,
                   std::string_view vertex, std::string_view neighbour) {
  if (!is_missing_end(neighbour) || options.keep_missing) {
    edges.add(vertex, neighbour);
  } else if (!options.skip_missing) {
    fail_on_missing(input, input.line(), fmt::format("the neighbour {}", neighbour));
  }
}

class ColonReader {
 public:
  ColonReader(Input& input, const Reading& options, const TakeGraph& take)
      : input_(input), options_(options), take_(take) {}

  void read() {
    for (bool has_gap = false; const auto line = input_.read_line();) {
      const std::string_view text = trim(*line);
      if (is_showg_title(text)) {
        finish();
        start();
        order_ = parse_natural(text.substr(text.rfind(' ') + 1, text.size() - text.rfind(' ') - 2));
      } else if (!text.empty() && !is_comment(text)) {
        add(text, has_gap);
      }
      has_gap = text.empty() || is_comment(text);
    }
    finish();
  }

 private:
  void start() {
    edges_.emplace(input_);
    first_line_ = input_.line();
    listed_.clear();
    order_.reset();
  }

  void add(std::string_view text, bool follows_gap) {
    if (!is_wrapped_) {
      const std::size_t colon = find_colon(text);
      if (colon == std::string_view::npos || colon == 0)
        input_.fail(
            fmt::format("expected a vertex, a colon and its neighbours, found {}", quote(text)));
      vertex_ = trim(text.substr(0, colon));
      text.remove_prefix(colon + 1);
      text = text.substr(0, text.find(" # "));
      if (follows_gap && !order_ && listed_.contains(vertex_)) finish();
      if (!edges_) start();
      if (!listed_.insert(vertex_).second)
        input_.fail(fmt::format("{} has a second row; an empty line would start another graph",
                                quote(vertex_)));
      edges_->add_vertex(vertex_);
    }
    is_wrapped_ = order_ && !text.ends_with(';');
    if (text.ends_with(';')) text.remove_suffix(1);
    if (text.find_first_of("\"[]{}():;=") != std::string_view::npos)
      input_.fail("expected only neighbours after the colon, with spaces or commas between them");
    // A vertex of two words may be a neighbour too, and then commas set the neighbours apart.
    has_spaced_labels_ = has_spaced_labels_ || vertex_.find(' ') != std::string::npos;
    const bool has_commas = text.find(',') != std::string_view::npos;
    for (text = trim(text); !text.empty();) {
      const std::size_t end = std::min(text.find_first_of(has_commas ? "," : " \t"), text.size());
      if (end > 0) add_neighbour(input_, options_, *edges_, vertex_, trim(text.substr(0, end)));
      if (!has_commas && end < text.size()) spaced_line_ = input_.line();
      text = trim(text.substr(std::min(end + 1, text.size())));
    }
    if (has_spaced_labels_ && spaced_line_ > 0) {
      input_.fail_at(spaced_line_,
                     "these words may be one neighbour or several; end each with a comma");
    }
  }

  void finish() {
    if (!edges_) return;
    if (order_ && (listed_.size() != order_ || is_wrapped_))
      input_.fail(fmt::format("the graph ends before the last of its {} vertices does", *order_));
    ReadGraph read = finish_lists(options_, std::move(*edges_));
    edges_.reset();
    read.line = first_line_;
    take_(std::move(read));
  }

  Input& input_;
  const Reading& options_;
  const TakeGraph& take_;
  std::optional<LabelledEdges> edges_;
  boost::unordered_flat_set<std::string> listed_;
  std::string vertex_;
  /// As showg's title gives it.
  std::optional<std::uint64_t> order_;
  std::size_t first_line_ = 0;
  /// The last with neighbours that only blanks set apart.
  std::size_t spaced_line_ = 0;
  bool has_spaced_labels_ = false;
  bool is_wrapped_ = false;
};

}  // namespace

bool looks_like_adjacency(Input& input, const Reading& /*options*/) {
  std::size_t offset = 0;
  if (input.peek_line(offset) == header_comment) return false;
  return input.peek_line(offset).value_or("").starts_with(adjacency_comment) || has_colons(input);
}

void read_adjacency(Input& input, const Reading& options, const TakeGraph& take) {
  if (options.separator.empty() && has_colons(input)) {
    ColonReader(input, options, take).read();
    return;
  }
  Rows rows(input, options);
  LabelledEdges edges(input);
  // A mark in the rows of a list that has no edge may be their separator.
  std::string mark;
  for (Row row; rows.read(row);) {
    const std::size_t at =
        row.is_quoted(0) ? std::string::npos : row.cells[0].find_first_of(":|/=>-", 1);
    if (at != std::string::npos && options.separator.empty()) mark = row.cells[0][at];
    if (row.cells[0].empty()) input.fail("this row starts with no vertex");
    edges.add_vertex(row.cells[0]);
    for (const std::string& cell : std::span(row.cells).subspan(1)) {
      if (cell.starts_with('{') && row.quoted.none())
        input.fail(
            "this is edge data, as in networkx's multiline lists; write an edge list instead");
      if (!cell.empty()) add_neighbour(input, options, edges, row.cells[0], cell);
    }
  }
  if (edges.edge_count() == 0 && !mark.empty()) {
    input.fail(
        fmt::format("no row has a neighbour; pass {} if that mark sets them apart, or else {}",
                    option("separator", mark), option("separator", "space")));
  }
  if (edges.label_count() > 0) take(finish_lists(options, std::move(edges)));
}

}  // namespace freki::io
