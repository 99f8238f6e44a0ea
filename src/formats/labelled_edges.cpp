#include "formats/labelled_edges.hpp"

#include <fmt/format.h>

#include "formats/cells.hpp"
#include "formats/codecs.hpp"
#include "formats/label_checks.hpp"
#include "formats/numbered_graph.hpp"
#include "graph/text.hpp"

namespace freki::io {
namespace {

/// Compares integers of any length by value.
std::strong_ordering compare_integers(std::string_view left, std::string_view right) {
  const auto digits = [](std::string_view text) {
    return text.substr(std::min(text.find_first_not_of("-0"), text.size()));
  };
  const auto size = [&](std::string_view text) {
    return text.starts_with('-') ? -std::ssize(digits(text)) : std::ssize(digits(text));
  };
  if (size(left) != size(right)) return size(left) <=> size(right);
  return size(left) < 0 ? digits(right) <=> digits(left) : digits(left) <=> digits(right);
}

}  // namespace

LabelledEdges::Key LabelledEdges::key_of(std::string_view label) {
  if (const auto number = parse_numeral(label); number && *number < first_name) {
    if (*number >= has_number_.size()) has_number_.resize(*number + 1);
    if (!has_number_[*number]) ++label_count_;
    has_number_[*number] = true;
    return static_cast<Key>(*number);
  }
  if (const auto found = key_of_name_.find(label); found != key_of_name_.end())
    return found->second;
  const auto key = static_cast<Key>(first_name + names_.size());
  if (!is_integer(label)) {
    has_only_integers_ = false;
    require_utf8(input_, input_.line(), label);
  }
  key_of_name_.emplace(names_.emplace_back(label), key);
  ++label_count_;
  return key;
}

void LabelledEdges::add(std::string_view from, std::string_view to) {
  edges_.push_back({key_of(from), key_of(to)});
  require_counts(input_, label_count_, edges_.size());
}

void LabelledEdges::move_to_front(std::size_t count) {
  for (auto& [edges_before, key] : listed_) edges_before += count;
  std::ranges::rotate(edges_, edges_.end() - static_cast<std::ptrdiff_t>(count));
}

bool LabelledEdges::has_label(std::string_view label) const {
  const auto number = parse_numeral(label);
  if (number && *number < has_number_.size()) return has_number_[*number];
  return key_of_name_.contains(label);
}

bool LabelledEdges::fits_numbers(std::uint64_t count) const {
  return names_.empty() && count <= max_vertices &&
         has_number_.size() <= count + (has_label("0") ? 0 : 1);
}

void LabelledEdges::add_numbers(std::uint64_t count) {
  const bool has_zero = has_label("0");
  has_number_.assign(count + (has_zero ? 0 : 1), true);
  has_number_[0] = has_zero;
  label_count_ = count;
}

std::size_t LabelledEdges::count_paired() const {
  std::vector<std::pair<Key, Key>> arcs;
  arcs.reserve(edges_.size());
  for (const auto [from, to] : edges_) arcs.emplace_back(from, to);
  std::ranges::sort(arcs);
  const auto mirrored = std::ranges::count_if(arcs, [&](const auto& arc) {
    return std::ranges::binary_search(arcs, std::pair(arc.second, arc.first));
  });
  return static_cast<std::size_t>(mirrored);
}

std::size_t LabelledEdges::count_loops() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(edges_, [](Edge edge) { return edge.from == edge.to; }));
}

bool LabelledEdges::has_edge(std::string_view from, std::string_view to, bool is_arc) {
  if (!has_label(from) || !has_label(to)) return false;
  const Edge edge{key_of(from), key_of(to)};
  return std::ranges::count(edges_, edge) > 0 ||
         (!is_arc && std::ranges::count(edges_, Edge{edge.to, edge.from}) > 0);
}

void LabelledEdges::require_direction(const Reading& options, std::size_t line,
                                      std::string_view evidence) const {
  if (options.directed || options.undirected || count_paired() == edges_.size()) return;
  input_.fail_at(line, fmt::format("{}; pass {} to join the ends both ways, or {} for arcs",
                                   evidence, option("undirected"), option("directed")));
}

std::string LabelledEdges::label_of(Key key) const {
  return key < first_name ? std::to_string(key) : names_[key - first_name];
}

std::size_t LabelledEdges::slot_of(Key key) const {
  return key < first_name ? key : has_number_.size() + (key - first_name);
}

std::vector<LabelledEdges::Key> LabelledEdges::keys_in_numeric_order() const {
  std::vector<Key> keys;
  for (Key number = 0; number < has_number_.size(); ++number) {
    if (has_number_[number]) keys.push_back(number);
  }
  if (names_.empty()) return keys;

  std::vector<std::pair<std::string, Key>> sorted;
  for (Key name = 0; name < names_.size(); ++name) keys.push_back(first_name + name);
  sorted.reserve(keys.size());
  for (const Key key : keys) sorted.emplace_back(label_of(key), key);
  std::ranges::sort(sorted, [](const auto& left, const auto& right) {
    const auto order = compare_integers(left.first, right.first);
    return std::is_eq(order) ? left.second < right.second : std::is_lt(order);
  });
  std::ranges::transform(sorted, keys.begin(), [](const auto& each) { return each.second; });
  return keys;
}

std::vector<LabelledEdges::Key> LabelledEdges::keys_by_appearance() const {
  std::vector<Key> keys;
  std::vector<bool> is_listed(has_number_.size() + names_.size());
  const auto list = [&](Key key) {
    if (!is_listed[slot_of(key)]) keys.push_back(key);
    is_listed[slot_of(key)] = true;
  };
  auto alone = listed_.begin();
  for (std::size_t index = 0; index <= edges_.size(); ++index) {
    for (; alone != listed_.end() && alone->first == index; ++alone) list(alone->second);
    if (index == edges_.size()) break;
    list(edges_[index].from);
    list(edges_[index].to);
  }
  return keys;
}

Graph LabelledEdges::finish_checked(const Reading& options, bool is_spreadsheet) && {
  const bool has_names = !names_.empty();
  const Input& input = input_;
  Graph graph = std::move(*this).finish(options.direction_of(options.directed), is_spreadsheet);
  if (!has_names) return graph;
  graph = settle_spellings(input, options, std::move(graph));
  check_cells_are_labels(input, options, graph);
  return graph;
}

Graph LabelledEdges::finish(Direction direction, bool is_spreadsheet) && {
  const std::vector<Key> keys = has_only_integers_ ? keys_in_numeric_order() : keys_by_appearance();
  const bool is_consecutive =
      names_.empty() && !keys.empty() && keys.back() - keys.front() + 1 == keys.size();
  if (is_consecutive) {
    for (Edge& edge : edges_) edge = {edge.from - keys.front(), edge.to - keys.front()};
    return {Labels::numbered(keys.size(), keys.front()), edges_, direction};
  }
  std::vector<Vertex> vertex_in(has_number_.size() + names_.size());
  std::vector<std::string> labels;
  for (const Key key : keys) {
    vertex_in[slot_of(key)] = static_cast<Vertex>(labels.size());
    labels.push_back(label_of(key));
  }
  for (Edge& edge : edges_) edge = {vertex_in[slot_of(edge.from)], vertex_in[slot_of(edge.to)]};
  if (is_spreadsheet) unguard_formulas(labels);
  return {Labels::named(std::move(labels)), edges_, direction};
}

}  // namespace freki::io
