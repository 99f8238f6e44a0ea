// Matrix Market, after NIST's specification. An entry that isn't 0 is an edge.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/cells.hpp"
#include "formats/codecs.hpp"
#include "formats/numbered_graph.hpp"
#include "graph/text.hpp"

namespace freki::io {
namespace {

bool is_banner(std::string_view line) {
  // Some collections write one percent sign.
  const std::string first = lower_case(take_word(line));
  return first == "%%matrixmarket" || first == "%matrixmarket";
}

class MarketReader {
 public:
  MarketReader(Input& input, std::string_view banner) : input_(input) {
    const std::string lowered = lower_case(banner);
    std::string_view rest = lowered;
    const auto take_one_of = [&](std::initializer_list<std::string_view> words) {
      const std::string_view word = take_word(rest);
      if (std::ranges::count(words, word) > 0) return word;
      input.fail(fmt::format("the Matrix Market banner has {} where {} belongs", quote(word),
                             fmt::join(words.begin(), words.end(), " or ")));
    };
    take_one_of({"%%matrixmarket", "%matrixmarket"});
    take_one_of({"matrix"});
    is_array_ = take_one_of({"coordinate", "array"}) == "array";
    const auto field =
        take_one_of({"pattern", "integer", "unsigned-integer", "real", "double", "complex"});
    if (field != "pattern") values_ = field == "complex" ? 2 : 1;
    const auto symmetry = take_one_of({"general", "symmetric", "skew-symmetric", "hermitian"});
    is_general_ = symmetry == "general";
    is_skew_ = symmetry == "skew-symmetric";
    if (is_array_ && values_ == 0) input.fail("an array has values, so it can't be a pattern");
  }

  Graph read(const Reading& options) {
    const std::uint64_t promised = read_sizes(options);
    const std::size_t size_line = input_.line();
    std::uint64_t done = 0;
    for (Edge cell{is_skew_ ? 1U : 0U, 0}; const auto line = read_content_line(input_, '%');
         ++done) {
      if (done == promised) {
        input_.fail(
            fmt::format("the file goes on after its {}", counted(done, "entry", "entries")));
      }
      std::string_view rest = *line;
      const Edge entry =
          is_array_ ? std::exchange(cell, below(cell)) : numbering_.take_edge(input_, rest);
      if (is_edge(rest, options)) entries_.push_back(entry);
      if (entries_.size() > max_edges) require_counts(input_, 0, entries_.size());
    }
    if (done < promised) {
      input_.fail(fmt::format("the file ends after {} of its {}", done,
                              counted(promised, "entry", "entries")));
    }
    if (has_weights_) note_weights(input_, options);
    const Labels labels = numbering_.labels();
    if (!is_general_)
      return mixed_graph(labels, entries_, {}, options.direction_of(options.directed));
    return graph_of_entries(input_, options, labels, entries_, [&](Edge) { return size_line; });
  }

 private:
  std::uint64_t read_sizes(const Reading& options) {
    std::string_view line = read_content_line(input_, '%').value_or("");
    const auto take_size = [&] {
      const std::string_view word = take_word(line);
      if (word.empty()) input_.fail("the line with the matrix's sizes is missing or cut off");
      return require_natural(input_, word);
    };
    const std::uint64_t rows = take_size();
    const std::uint64_t columns = take_size();
    const std::uint64_t listed = is_array_ ? 0 : take_size();
    if (!line.empty()) input_.fail("the line with the matrix's sizes has too many");
    if (rows != columns) {
      input_.fail(
          fmt::format("an adjacency matrix is square, but this is {} by {}", rows, columns));
    }
    require_counts(input_, rows, listed);
    numbering_ = {.first = options.from_zero ? 0U : 1U, .count = rows, .may_start_at_zero = true};
    if (!is_array_) return listed;
    if (is_general_) return rows * rows;
    return (rows * (rows + 1) / 2) - (is_skew_ ? rows : 0);
  }

  /// An array goes column by column and, unless it is general, only below the diagonal.
  [[nodiscard]] Edge below(Edge cell) const {
    if (cell.from + 1 < numbering_.count) return {cell.from + 1, cell.to};
    return {is_general_ ? 0 : cell.to + (is_skew_ ? 2 : 1), cell.to + 1};
  }

  bool is_edge(std::string_view values, const Reading& options) {
    bool is_nonzero = values_ == 0;
    for (int i = 0; i < values_; ++i) {
      const std::string_view word = take_word(values);
      const auto value = parse_weight(word);
      if (!value) input_.fail(fmt::format("expected the entry's value, found {}", quote(word)));
      is_nonzero = is_entry_an_edge(input_, options, input_.line(), *value) || is_nonzero;
      has_weights_ = has_weights_ || (*value != 0 && *value != 1);
    }
    if (!values.empty()) input_.fail("this entry has more values than the banner says");
    return is_nonzero;
  }

  Input& input_;
  bool is_array_ = false;
  bool is_general_ = false;
  bool is_skew_ = false;
  int values_ = 0;
  Numbering numbering_;
  std::vector<Edge> entries_;
  bool has_weights_ = false;
};

}  // namespace

bool looks_like_matrix_market(Input& input, const Reading& /*options*/) {
  return is_banner(peek_content_line(input).value_or(""));
}

void read_matrix_market(Input& input, const Reading& options, const TakeGraph& take) {
  if (const auto banner = read_content_line(input, '\n')) {
    take({MarketReader(input, *banner).read(options), "Matrix Market"});
  }
}

void write_matrix_market(Output& output, const Drawing& drawing) {
  const Graph& graph = drawing.graph;
  output.print("%%MatrixMarket matrix coordinate pattern {0}\n{1} {1} {2}\n",
               graph.directed() ? "general" : "symmetric", graph.vertex_count(),
               graph.edge_count());
  for (const auto [from, to] : graph.edges()) {
    graph.directed() ? write_pair(output, from + 1, to + 1) : write_pair(output, to + 1, from + 1);
  }
}

}  // namespace freki::io
