// DOT, through Graphviz's own parser. A node's name is its label.

#include <fmt/format.h>
#include <graphviz/cgraph.h>

#include <boost/algorithm/string/replace.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <memory>
#include <mutex>

#include "formats/codecs.hpp"
#include "formats/label_checks.hpp"
#include "formats/numbered_graph.hpp"
#include "graph/text.hpp"

namespace freki::io {
namespace {

/// Graphviz keeps its state in globals, so every use holds this.
std::mutex graphviz_mutex;

struct CloseGraph {
  void operator()(Agraph_t* graph) const { agclose(graph); }
};
using GraphvizGraph = std::unique_ptr<Agraph_t, CloseGraph>;

/// Its functions take `char*`, and don't write to it.
char* writable(const char* text) { return const_cast<char*>(text); }

/// Graphviz keeps its last message. Its callback for messages crashes on one of over 1,024 bytes.
std::string last_complaint() {
  const std::unique_ptr<char, void (*)(void*)> message(aglasterr(), std::free);
  return message ? message.get() : "";
}

/// Reads the graphs of a text, one after the other.
class DotParser {
 public:
  explicit DotParser(std::string text) : text_(std::move(text)), rest_(text_) {
    if (!last_complaint().empty()) agerr(AGWARN, "%s", "");
    agreseterrors();
  }
  DotParser(const DotParser&) = delete;
  DotParser& operator=(const DotParser&) = delete;

  /// What the scanner has read ahead would be taken for the start of the next text.
  ~DotParser() {
    rest_ = {};
    while (next()) {
    }
    agseterr(former_level_);
  }

  GraphvizGraph next() {
    static Agiodisc_t feeding{feed, AgIoDisc.putstr, AgIoDisc.flush};
    static Agdisc_t discipline = AgDefaultDisc;
    discipline.io = &feeding;
    // Versions differ in where they count the lines from, but all obey this.
    line_mark_ = fmt::format("\n# {}\n", line_);
    return GraphvizGraph(agread(this, &discipline));
  }

 private:
  /// Never past a closing brace, as newer versions drop what they have read beyond a graph.
  static int feed(void* channel, char* buffer, int size) {
    DotParser& parser = *static_cast<DotParser*>(channel);
    const auto room = static_cast<std::size_t>(size);
    std::size_t count = parser.line_mark_.copy(buffer, room);
    parser.line_mark_.erase(0, count);
    if (count > 0) return static_cast<int>(count);
    const std::size_t brace = parser.rest_.substr(0, room).find('}');
    count = parser.rest_.copy(buffer, brace == std::string_view::npos ? room : brace + 1);
    parser.line_ += std::ranges::count(parser.rest_.substr(0, count), '\n');
    parser.rest_.remove_prefix(count);
    return static_cast<int>(count);
  }

  std::ptrdiff_t line_ = 1;
  std::string line_mark_;
  std::string text_;
  std::string_view rest_;
  agerrlevel_t former_level_ = agseterr(AGMAX);
};

/// Warnings count too: Graphviz reads 1a as two nodes, and only warns.
void require_no_complaint(const Input& input) {
  std::string cause = last_complaint();
  if (cause.empty() && agerrors() == 0) return;
  cause = cause.substr(0, cause.find('\n'));
  constexpr std::string_view mark = " in line ";
  std::size_t line = 1;
  if (const std::size_t start = cause.rfind(mark); start != std::string::npos) {
    const char* digits = &cause[start + mark.size()];
    const char* end = std::from_chars(digits, cause.data() + cause.size(), line).ptr;
    cause.erase(start, static_cast<std::size_t>(end - &cause[start]));
  }
  std::erase_if(cause, [](unsigned char byte) { return byte < ' '; });
  if (cause.starts_with("memory exhausted")) {
    input.fail_at(line,
                  "Graphviz can't read a chain of over 2,500 nodes; split it into statements");
  }
  constexpr std::size_t longest = 160;
  if (cause.size() > longest) cause.replace(longest / 2, cause.size() - longest, "...");
  input.fail_at(line, fmt::format("the DOT is broken or cut off: {}", cause));
}

std::optional<Point> position_of(Agnode_t* node) {
  const char* attribute = agget(node, writable("pos"));
  const std::string_view text = attribute == nullptr ? "" : attribute;
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos) return std::nullopt;
  const std::string_view rest = text.substr(comma + 1);
  const auto x = parse_real(trim(text.substr(0, comma)));
  const auto y = parse_real(trim(rest.substr(0, rest.find_first_of(",!"))));
  return x && y ? std::optional(Point{*x, *y}) : std::nullopt;
}

/// The attribute `dir`: forward, back, both or none. Graphviz takes any other value for the
/// default.
std::string_view way_of(Agraph_t* graph, Agedge_t* edge) {
  const char* attribute = agget(edge, writable("dir"));
  const std::string_view way = attribute == nullptr ? "" : attribute;
  if (way == "forward" || way == "back" || way == "both" || way == "none") return way;
  return agisdirected(graph) != 0 ? "forward" : "none";
}

void add_link(std::string_view way, Edge ends, std::vector<Edge>& edges, std::vector<Edge>& arcs) {
  if (way == "forward" || way == "both") arcs.push_back(ends);
  if (way == "back" || way == "both") arcs.push_back({ends.to, ends.from});
  if (way == "none") edges.push_back(ends);
}

ReadGraph convert(Agraph_t* graph, const Input& input, const Reading& options,
                  const IsDeclared& is_declared) {
  std::vector<std::string> names;
  Positions positions;
  boost::unordered_flat_map<const Agnode_t*, Vertex> vertex_of;
  for (Agnode_t* node = agfstnode(graph); node != nullptr; node = agnxtnode(graph, node)) {
    vertex_of.emplace(node, static_cast<Vertex>(names.size()));
    std::string& name = names.emplace_back(agnameof(node));
    if (name.starts_with(name_guard)) name.erase(0, 1);
    if (!is_utf8(name)) require_utf8(input, input.line_at(input.unread().find(name)), name);
    if (const auto point = position_of(node)) positions.push_back(*point);
  }
  if (positions.size() < names.size() || names.size() > max_drawn_vertices) positions.clear();
  std::vector<Edge> edges;
  std::vector<Edge> arcs;
  for (Agnode_t* node = agfstnode(graph); node != nullptr; node = agnxtnode(graph, node)) {
    for (Agedge_t* edge = agfstout(graph, node); edge != nullptr; edge = agnxtout(graph, edge)) {
      add_link(way_of(graph, edge), {vertex_of[node], vertex_of[edge->node]}, edges, arcs);
    }
  }
  if (agattr(graph, AGEDGE, writable("weight"), nullptr) != nullptr) note_weights(input, options);
  const bool has_arcs =
      !arcs.empty() || (agisdirected(graph) != 0 && (edges.empty() || options.directed));
  Graph whole = input.with_line(1, [&] {
    return mixed_graph(Labels::named(std::move(names)), edges, std::move(arcs),
                       options.direction_of(has_arcs));
  });
  whole = settle_spellings(input, options, std::move(whole), is_declared);
  if (positions.size() != whole.vertex_count()) positions.clear();
  return {std::move(whole), "DOT", {}, positions};
}

}  // namespace

void read_dot(Input& input, const Reading& options, const TakeGraph& take) {
  std::vector<ReadGraph> graphs;
  std::exception_ptr failure;
  try {
    ScreenedDot screened = screen_dot(input);
    const auto is_declared = [&](const std::string& name) {
      return screened.declared.contains(boost::replace_all_copy(name, "\"", "\\\""));
    };
    const std::scoped_lock lock(graphviz_mutex);
    DotParser parser(std::move(screened.text));
    while (const GraphvizGraph graph = parser.next()) {
      require_no_complaint(input);
      graphs.push_back(convert(graph.get(), input, options, is_declared));
    }
    require_no_complaint(input);
  } catch (const InputError&) {
    failure = std::current_exception();
  }
  // Only now, as taking one may take long, and other threads wait for Graphviz.
  for (ReadGraph& graph : graphs) take(std::move(graph));
  if (failure) std::rethrow_exception(failure);
}

}  // namespace freki::io
