// The Trivial Graph Format: a node a line, a line with only #, and an edge a line. Each may have a
// label after its ids. The format doesn't say whether the edges are arcs.

#include <boost/unordered/unordered_flat_set.hpp>

#include "formats/codecs.hpp"
#include "formats/listed_graph.hpp"
#include "formats/numbered_graph.hpp"

namespace freki::io {

bool looks_like_tgf(Input& input, const Reading& /*options*/) {
  constexpr std::size_t most_nodes = 100'000;
  constexpr std::size_t sampled_edges = 1000;
  boost::unordered_flat_set<std::string> ids;
  std::size_t offset = 0;
  while (const auto line = input.peek_line(offset)) {
    std::string_view rest = trim(*line);
    if (rest == "#") break;
    if (rest.empty()) continue;
    if (rest.starts_with('#') || !ids.emplace(take_word(rest)).second || ids.size() > most_nodes)
      return false;
  }
  std::size_t edges = 0;
  while (const auto line = edges < sampled_edges ? input.peek_line(offset) : std::nullopt) {
    std::string_view rest = trim(*line);
    if (rest.empty()) continue;
    if (!ids.contains(std::string(take_word(rest))) || !ids.contains(std::string(take_word(rest))))
      return false;
    ++edges;
  }
  return edges > 0;
}

void read_tgf(Input& input, const Reading& options, const TakeGraph& take) {
  if (!peek_content_line(input)) return;
  ListedGraph graph(input);
  const auto here = [&] { return input.line(); };
  bool has_all_nodes = false;
  while (const auto line = read_content_line(input, '\n')) {
    std::string_view rest = *line;
    const std::string_view first = take_word(rest);
    if (first == "#" && !has_all_nodes) {
      has_all_nodes = true;
    } else if (!has_all_nodes) {
      graph.add_node({std::string(first), std::string(trim(rest))}, here);
    } else {
      if (rest.empty()) fail_on_edge(input, *line);
      graph.add_edge(first, take_word(rest), options.directed, here);
    }
  }
  if (!has_all_nodes) input.fail("the file ends before the # that follows its nodes");
  take(std::move(graph).finish(options, "TGF", options.directed));
}

}  // namespace freki::io
