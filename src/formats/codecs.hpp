// What the formats' files give to their rows, and what they share.
#pragma once

#include <set>

#include "formats/formats.hpp"

namespace freki::io {

using LooksLike = bool(Input&, const Reading&);
using Read = void(Input&, const Reading&, const TakeGraph&);
using Write = void(Output&, const Drawing&);

LooksLike looks_like_nauty, looks_like_pace, looks_like_dimacs, looks_like_dgf, looks_like_matrix,
    looks_like_matrix_market, looks_like_graphml, looks_like_dot, looks_like_adjacency,
    looks_like_metis, looks_like_tgf, looks_like_gml, looks_like_pajek, looks_like_node_link,
    looks_like_planar_code;
Read read_nauty, read_pace, read_dimacs, read_dgf, read_edge_list, read_matrix, read_matrix_market,
    read_graphml, read_dot, read_adjacency, read_metis, read_tgf, read_gml, read_pajek,
    read_node_link, read_planar_code;
Write write_graph6, write_sparse6, write_digraph6, write_pace, write_dimacs, write_edge_list,
    write_csv, write_matrix, write_matrix_market, write_graphml, write_dot;

/// Without its header, its ending and blanks.
std::string_view bare_nauty_line(std::string_view line);

/// The next line that isn't empty and doesn't start with `comment`, trimmed.
std::optional<std::string_view> read_content_line(Input& input, char comment);
std::optional<std::string_view> peek_content_line(Input& input, char comment = '\n');

/// In lower case, without the dot and without .gz.
std::string extension_of(const Input& input);

void note_weights(const Input& input, const Reading& options);

/// For a cell that may stand for no edge. `marker` says what it is, as in "the weight 0".
[[noreturn]] void fail_on_missing(const Input& input, std::size_t line, std::string_view marker);

/// For an entry of a matrix. Throws InputError for one that is infinite or missing, unless the
/// options say what it means.
bool is_entry_an_edge(const Input& input, const Reading& options, std::size_t line, double value);

/// In Unicode's normalization form KC, and with its case folded.
std::string case_folded(const std::string& text);

bool is_utf8(std::string_view text);
void require_utf8(const Input& input, std::size_t line, std::string_view label);

/// The graph of a matrix's entries. Where one lacks its mirror image, a flag must say what is
/// meant.
Graph graph_of_entries(const Input& input, const Reading& options, const Labels& labels,
                       const std::vector<Edge>& entries,
                       const std::function<std::size_t(Edge)>& line_of);

/// In a directed graph each of the edges goes both ways.
Graph mixed_graph(Labels labels, std::span<const Edge> edges, std::vector<Edge> arcs,
                  Direction direction);

/// The first arc that lacks its reverse.
std::optional<Edge> find_one_way_arc(std::size_t vertex_count, const std::vector<Edge>& arcs);

/// For the writers.
void refuse_arcs(const Graph& graph, std::string_view format);
void refuse_huge_matrix(const Graph& graph, std::string_view format);
[[noreturn]] void refuse_label(std::string_view label, std::string_view format);

/// XML has no way to write most control characters.
bool fits_xml(std::string_view text);

/// For content and for attributes in double quotes. What doesn't fit becomes U+FFFD.
std::string escape_xml(std::string_view text);

/// Graphviz drops a name that starts with %, so this goes before each such name.
inline constexpr char name_guard = '\x01';

struct ScreenedDot {
  /// With the names guarded.
  std::string text;
  /// The names that stand outside of edges, as they are written but without their quotes.
  std::set<std::string_view> declared;
};

/// Graphviz's parser has no limits, and says nothing of a comment or a string that never ends. This
/// refuses such input first.
ScreenedDot screen_dot(Input& input);

}  // namespace freki::io
