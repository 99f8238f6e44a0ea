// Pajek's .net and .paj: sections that start with a star. Vertices are numbered from 1, and those
// that *Vertices doesn't list have their numbers as labels.

#include <fmt/format.h>

#include "formats/codecs.hpp"
#include "formats/listed_graph.hpp"
#include "formats/numbered_graph.hpp"
#include "graph/text.hpp"

namespace freki::io {
namespace {

class PajekReader {
 public:
  PajekReader(Input& input, const Reading& options, const TakeGraph& take)
      : input_(input), options_(options), take_(take) {}

  void read() {
    while (const auto line = read_content_line(input_, '%')) {
      if (line->starts_with('*')) {
        start_section(*line);
      } else if (section_ == "*vertices") {
        read_vertex(*line);
      } else if (section_ == "*matrix") {
        read_matrix_row(*line);
      } else if (section_.empty()) {
        input_.fail(fmt::format("expected *Vertices, found {}", quote(*line)));
      } else if (!is_skipping_) {
        read_links(*line);
      }
    }
    finish();
  }

 private:
  void start_section(std::string_view line) {
    require_whole_matrix();
    const std::string name = lower_case(take_word(line));
    if (name == "*description") return;
    if (name == "*network") {
      finish();
      is_skipping_ = false;
      section_.clear();
      return;
    }
    // These are about the vertices, and have a *Vertices of their own.
    is_skipping_ = is_skipping_ || name == "*partition" || name == "*vector" ||
                   name == "*permutation" || name == "*cluster" || name == "*hierarchy";
    section_ = is_skipping_ ? "other" : name;
    if (is_skipping_) return;
    if (name == "*vertices") {
      start_vertices(line);
    } else if (!nodes_ || (name != "*edges" && name != "*arcs" && name != "*edgeslist" &&
                           name != "*arcslist" && name != "*matrix")) {
      input_.fail(fmt::format("the section {} can't be read here", quote(name)));
    }
    matrix_row_ = 0;
  }

  void start_vertices(std::string_view line) {
    finish();
    if (line.empty()) input_.fail("*Vertices lacks their number");
    numbering_ = {.first = 1, .count = require_natural(input_, take_word(line))};
    first_mode_ = std::min(parse_natural(take_word(line)).value_or(0), numbering_.count);
    require_counts(input_, numbering_.count, 0);
    nodes_.emplace();
  }

  void read_vertex(std::string_view line) {
    const Vertex vertex = numbering_.vertex(input_, require_natural(input_, take_word(line)));
    ListedGraph::Node& node = (*nodes_)[vertex];
    line = trim(line);
    if (line.starts_with('"')) {
      const std::size_t closing = line.find('"', 1);
      if (closing == std::string_view::npos) input_.fail("a quote opens here and doesn't close");
      node.label = line.substr(1, closing - 1);
      line.remove_prefix(closing + 1);
    } else {
      node.label = take_word(line);
    }
    require_utf8(input_, input_.line(), node.label);
    const auto x = parse_real(take_word(line));
    const auto y = parse_real(take_word(line));
    if (x && y) node.position = {*x, -*y};
  }

  void add(Edge edge, bool is_arc) {
    (is_arc ? arcs_ : edges_).push_back(edge);
    require_counts(input_, 0, arcs_.size() + edges_.size());
  }

  void read_links(std::string_view line) {
    const bool is_arc = section_.starts_with("*arcs");
    if (!section_.ends_with("list")) {
      add(numbering_.take_edge(input_, line), is_arc);
      has_weights_ = has_weights_ || parse_real(take_word(line)).value_or(1) != 1;
      return;
    }
    const Vertex from = take_listed(line);
    while (!line.empty()) add({from, take_listed(line)}, is_arc);
  }

  /// A minus sign before a number in a list doesn't change which vertex it is.
  Vertex take_listed(std::string_view& line) const {
    const std::string_view word = take_word(line);
    return numbering_.vertex(input_,
                             require_natural(input_, word.substr(word.starts_with('-') ? 1 : 0)));
  }

  /// That of a two-mode network has the one mode as rows, and the other as columns.
  [[nodiscard]] std::uint64_t matrix_rows() const {
    return first_mode_ > 0 ? first_mode_ : numbering_.count;
  }

  void read_matrix_row(std::string_view line) {
    if (matrix_row_ == matrix_rows()) input_.fail("the matrix has too many rows");
    for (std::uint64_t column = first_mode_; column < numbering_.count; ++column) {
      const auto value = parse_real(take_word(line));
      if (!value) input_.fail("this row of the matrix lacks a number");
      if (value != 0) add({matrix_row_, static_cast<Vertex>(column)}, first_mode_ == 0);
    }
    if (!line.empty()) input_.fail("this row of the matrix is too long");
    ++matrix_row_;
    has_matrix_ = true;
  }

  void require_whole_matrix() const {
    if (section_ == "*matrix" && matrix_row_ < matrix_rows()) input_.fail("the matrix is cut off");
  }

  void finish() {
    require_whole_matrix();
    if (!nodes_) return;
    // A symmetric matrix stands for edges, as it does in the other formats.
    const bool are_arcs =
        !has_matrix_ || options_.directed || find_one_way_arc(numbering_.count, arcs_);
    ListedGraph graph(input_);
    const auto here = [&] { return input_.line(); };
    const auto id = [](Vertex vertex) { return std::to_string(vertex + 1); };
    for (Vertex vertex = 0; vertex < numbering_.count; ++vertex) {
      const auto listed = nodes_->find(vertex);
      ListedGraph::Node node = listed == nodes_->end() ? ListedGraph::Node() : listed->second;
      node.id = id(vertex);
      graph.add_node(std::move(node), here);
    }
    for (const auto [from, to] : std::exchange(arcs_, {}))
      graph.add_edge(id(from), id(to), are_arcs, here);
    for (const auto [from, to] : std::exchange(edges_, {}))
      graph.add_edge(id(from), id(to), false, here);
    if (std::exchange(has_weights_, false)) note_weights(input_, options_);
    has_matrix_ = false;
    nodes_.reset();
    take_(std::move(graph).finish(options_, "Pajek", false));
  }

  Input& input_;
  const Reading& options_;
  const TakeGraph& take_;
  std::string section_;
  Numbering numbering_;
  std::uint64_t first_mode_ = 0;
  /// Those that are listed. Empty outside a network.
  std::optional<boost::unordered_flat_map<Vertex, ListedGraph::Node>> nodes_;
  std::vector<Edge> edges_;
  std::vector<Edge> arcs_;
  Vertex matrix_row_ = 0;
  bool has_matrix_ = false;
  bool has_weights_ = false;
  bool is_skipping_ = false;
};

}  // namespace

bool looks_like_pajek(Input& input, const Reading& /*options*/) {
  std::string_view line = peek_content_line(input, '%').value_or("");
  const std::string name = lower_case(take_word(line).substr(0, 20));
  return name == "*vertices" || name == "*network" || name == "*description";
}

void read_pajek(Input& input, const Reading& options, const TakeGraph& take) {
  PajekReader(input, options, take).read();
}

}  // namespace freki::io
