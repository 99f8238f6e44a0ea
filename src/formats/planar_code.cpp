// plantri's planar_code, after its guide: the number of vertices, and for each its neighbours,
// numbered from 1 and ended by 0. Each is a byte or, in a graph that starts with a zero, two.

#include <fmt/format.h>

#include <algorithm>

#include "formats/codecs.hpp"
#include "formats/numbered_graph.hpp"

namespace freki::io {
namespace {

bool has_ahead(Input& input, std::string_view text) {
  while (input.unread().size() < text.size() && text.starts_with(input.unread()) &&
         input.buffer_more()) {
  }
  return input.unread().starts_with(text);
}

class PlanarReader {
 public:
  explicit PlanarReader(Input& input) : input_(input) {}

  /// Empty at the end. The graphs count as lines.
  std::optional<Graph> read() {
    skip_header();
    if (input_.unread().empty() && !input_.buffer_more()) return std::nullopt;
    input_.skip(0, 1);
    const unsigned first = take_byte();
    is_wide_ = first == 0;
    const Numbering numbering{.first = 1, .count = is_wide_ ? take_number() : first};
    std::vector<Edge> arcs;
    for (Vertex from = 0; from < numbering.count; ++from) {
      while (const unsigned to = take_number())
        arcs.push_back({from, numbering.vertex(input_, to)});
    }
    if (find_one_way_arc(numbering.count, arcs))
      input_.fail("this graph of the planar_code lists an edge at only one of its ends");
    return Graph(Labels::numbered(numbering.count, 1), arcs);
  }

 private:
  /// Files that were joined repeat it. Without a byte order it is high byte first.
  void skip_header() {
    for (const std::string_view order : {"", " le", " be"}) {
      const std::string header = fmt::format("{}{}<<", planar_code_header, order);
      if (!has_ahead(input_, header)) continue;
      input_.skip(header.size(), 0);
      is_low_first_ = order == " le";
      has_header_ = true;
    }
    if (!has_header_ && !input_.unread().empty())
      input_.fail("expected the header >>planar_code<<");
  }

  unsigned take_byte() {
    if (input_.unread().empty() && !input_.buffer_more())
      input_.fail("the planar_code is cut off in this graph");
    const auto byte = static_cast<unsigned char>(input_.unread()[0]);
    input_.skip(1, 0);
    return byte;
  }

  unsigned take_number() {
    const unsigned first = take_byte();
    if (!is_wide_) return first;
    return is_low_first_ ? first + (256 * take_byte()) : (256 * first) + take_byte();
  }

  Input& input_;
  bool has_header_ = false;
  bool is_low_first_ = false;
  bool is_wide_ = false;
};

}  // namespace

bool looks_like_planar_code(Input& input, const Reading& /*options*/) {
  return has_ahead(input, planar_code_header);
}

void read_planar_code(Input& input, const Reading& /*options*/, const TakeGraph& take) {
  PlanarReader reader(input);
  while (auto graph = reader.read()) take({std::move(*graph), "planar_code", input.line()});
}

}  // namespace freki::io
