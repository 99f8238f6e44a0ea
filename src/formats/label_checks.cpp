#include "formats/label_checks.hpp"

#include <fmt/format.h>

#include <array>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

#include "formats/cells.hpp"
#include "formats/codecs.hpp"
#include "graph/text.hpp"

namespace freki::io {
namespace {

/// The digits of an integer without the zeros before them and after a point, or else the text.
std::string without_zeros(std::string text) {
  const std::size_t point = std::min(text.find('.'), text.size());
  if (!is_integer(text.substr(0, point)) ||
      text.find_first_not_of('0', point + 1) != std::string::npos)
    return text;
  text.resize(point);
  const std::size_t sign = text.starts_with('-') ? 1 : 0;
  return text.erase(sign, std::min(text.find_first_not_of('0', sign), point - 1) - sign);
}

/// The same for all spellings of a label.
std::string plain_spelling(const std::string& label) {
  const bool is_ascii = std::ranges::all_of(label, [](unsigned char byte) { return byte < 128; });
  std::string spelling = is_ascii ? lower_case(label) : case_folded(label);
  std::erase_if(spelling, is_blank);
  if (!is_ascii) boost::replace_all(spelling, "\u2019", "'");
  // The mark that ends a sentence or a list's item often stays on a label.
  if (spelling.size() > 1 && spelling.find_last_of(".,;") == spelling.size() - 1)
    spelling.pop_back();
  return without_zeros(std::move(spelling));
}

/// Such as "b, c" where b and c are vertices, "a:b" where a is one, or "2 5".
bool is_list_of_labels(const std::string& label, const Labels& labels) {
  if (label.starts_with('(') || label.find_first_of(",;| :-", 1) == std::string::npos) return false;
  const auto is_label = [&](const std::string& part) { return labels.find(part).has_value(); };
  const std::size_t colon = label.find(':');
  if (colon != std::string::npos && is_label(label.substr(0, colon))) return true;
  std::vector<std::string> parts;
  boost::split(parts, label, boost::is_any_of(",;| []'->"));
  std::erase(parts, "");
  return parts.size() > 1 && (std::ranges::all_of(parts, is_label) ||
                              label.find_first_not_of("0123456789 ") == std::string::npos);
}

/// One of a few words among numbers, or a word and a number that are a row apart from all others.
std::optional<Vertex> find_odd_one_out(const Graph& graph) {
  constexpr std::size_t few = 2;
  std::array<std::vector<Vertex>, 2> by_kind;
  for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex)
    by_kind[is_integer(graph.labels()[vertex]) ? 1 : 0].push_back(vertex);
  const auto& [words, numbers] = by_kind;
  if (words.size() <= few && numbers.size() > few) {
    // The s and t of a flow network are no slips, as the O that is typed for a 0 is.
    for (const Vertex word : words) {
      const std::string label = graph.labels()[word];
      if ((label.size() > 1 && !is_missing(label)) || label.find_first_of("OoIl?") == 0)
        return word;
    }
  }
  if (numbers.size() > few || words.size() <= few) return std::nullopt;
  for (const Vertex number : numbers) {
    if (graph.degree(number) != 1) continue;
    const Vertex other = graph.neighbours(number)[0];
    if (graph.degree(other) == 1 && std::ranges::count(numbers, other) == 0) return other;
  }
  return std::nullopt;
}

}  // namespace

Graph settle_spellings(const Input& input, const Reading& options, Graph graph,
                       const IsDeclared& is_declared) {
  if (options.exact_labels) return graph;
  boost::unordered_flat_map<std::string, Vertex> by_spelling;
  std::vector<std::string> kept;
  std::vector<Vertex> merged_into;
  for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
    std::string label = graph.labels()[vertex];
    const auto [entry, is_new] =
        by_spelling.emplace(plain_spelling(label), static_cast<Vertex>(kept.size()));
    const bool is_own =
        is_new || (is_declared && is_declared(label) && is_declared(kept[entry->second]));
    if (!is_own && !options.merge_labels) {
      throw InputError(
          fmt::format("{}: the labels {} and {} differ only in case, spacing or spelling; pass {} "
                      "if they are one vertex, or {} if they are two",
                      input.name(), quote(kept[entry->second]), quote(label),
                      option("merge_labels"), option("exact_labels")));
    }
    merged_into.push_back(is_own ? static_cast<Vertex>(kept.size()) : entry->second);
    if (is_own) kept.push_back(std::move(label));
  }
  if (kept.size() == graph.vertex_count()) return graph;
  std::vector<Edge> edges = graph.edges();
  for (Edge& edge : edges) edge = {merged_into[edge.from], merged_into[edge.to]};
  return {Labels::named(std::move(kept)), edges, options.direction_of(graph.directed())};
}

void check_cells_are_labels(const Input& input, const Reading& options, const Graph& graph) {
  if (options.exact_labels) return;
  const auto refuse = [&](Vertex vertex, std::string_view doubt) {
    throw InputError(fmt::format("{}: the cell {} {}; mend it, or pass {} if it is a vertex",
                                 input.name(), quote(graph.labels()[vertex]), doubt,
                                 option("exact_labels")));
  };
  for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
    const std::string label = graph.labels()[vertex];
    if (const auto number = parse_real(label); number && *number != std::floor(*number))
      refuse(vertex, "may be a weight or a coordinate");
    if (is_list_of_labels(label, graph.labels())) refuse(vertex, "may list other vertices");
  }
  if (const auto odd = find_odd_one_out(graph))
    refuse(*odd, "may be a caption or a slip, as its row is unlike the others");
}

}  // namespace freki::io
