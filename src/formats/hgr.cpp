// PACE's .hgr, with a line for each hyperedge. After "p htd" (2019) a line starts with its
// hyperedge's number, and after "p hs" (2025) it has only the vertices.

#include <fmt/format.h>

#include "formats/codecs.hpp"
#include "formats/hypergraphs.hpp"
#include "graph/text.hpp"

namespace freki::io {

bool looks_like_hgr(Input& input) {
  const std::string_view name = peek_problem_name(input);
  return name == "htd" || name == "hs";
}

Hypergraph read_hgr(Input& input) {
  std::string_view header = read_content_line(input, 'c').value_or("");
  const std::string_view problem = take_word(header) == "p" ? take_word(header) : "";
  const bool has_numbers = problem == "htd";
  if (!has_numbers && problem != "hs") header = {};
  const auto [vertices, declared] = read_problem_counts(input, header, "p htd 5 3");
  const auto number_of = [&](std::string_view word, std::string_view what, std::uint64_t most) {
    const auto number = parse_natural(word);
    if (!number || *number < 1 || *number > most)
      input.fail(fmt::format("expected a {} from 1 to {}, and found {}", what, most, quote(word)));
    return *number;
  };
  Hypergraph hypergraph{Labels::numbered(vertices, 1)};
  std::set<std::uint64_t> numbers;
  std::vector<Vertex> edge;
  while (auto line = read_content_line(input, 'c')) {
    if (hypergraph.edges.size() == declared)
      input.fail(fmt::format("the p line declares only {}", counted(declared, "hyperedge")));
    if (has_numbers && !numbers.insert(number_of(take_word(*line), "hyperedge", declared)).second)
      input.fail("an earlier hyperedge has this number too");
    edge.clear();
    for (std::string_view word; !(word = take_word(*line)).empty();)
      edge.push_back(static_cast<Vertex>(number_of(word, "vertex", vertices) - 1));
    if (edge.empty()) input.fail("the hyperedge has no vertex");
    hypergraph.edges.push_back(edge);
  }
  if (hypergraph.edges.size() < declared) {
    input.fail(fmt::format("the file ends after {} of its {}; is it cut off?",
                           hypergraph.edges.size(), counted(declared, "hyperedge")));
  }
  return hypergraph;
}

}  // namespace freki::io
