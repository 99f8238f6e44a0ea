#include "formats/column_names.hpp"

#include <fmt/format.h>

#include <array>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>

#include "graph/text.hpp"

namespace freki::io {
namespace {

/// In lower case, without underscores and spaces.
std::string plain_name(std::string_view name) {
  std::string plain = lower_case(name);
  std::erase_if(plain, [](char byte) { return byte == '_' || byte == ' '; });
  return plain;
}

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, plain_name(name)) > 0;
}

/// pandas and R leave the column of the row numbers without a name.
bool is_index_name(std::string_view name) { return name.empty() || name.starts_with("Unnamed: "); }

/// Such as u and v, or city1 and city2.
bool are_a_pair(std::string_view one, std::string_view other) {
  return !one.empty() && one.size() == other.size() &&
         one.substr(0, one.size() - 1) == other.substr(0, one.size() - 1);
}

}  // namespace

std::vector<std::string> given_columns(const ReadOptions& options) {
  std::vector<std::string> names;
  if (options.columns.empty()) return names;
  boost::split(names, options.columns, boost::is_any_of(","));
  for (std::string& name : names) name = trim(name);
  const auto is_bad = [](const std::string& name) {
    return name.empty() || parse_natural(name) == 0U;
  };
  if (names.size() == 2 && names[0] != names[1] && std::ranges::none_of(names, is_bad))
    return names;
  throw InputError(fmt::format("{} takes two names, or numbers from 1, such as 2,3; not {}",
                               option("columns"), quote(options.columns)));
}

std::optional<Columns> find_given_columns(Cells given, Cells names) {
  const auto column_of = [&](const std::string& name) -> std::optional<std::size_t> {
    if (const auto number = parse_natural(name)) return *number - 1;
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) return std::nullopt;
    return found - names.begin();
  };
  if (given.empty()) return std::nullopt;
  const auto from = column_of(given[0]);
  const auto to = column_of(given[1]);
  return from && to ? std::optional(Columns{*from, *to}) : std::nullopt;
}

std::optional<Columns> find_usual_columns(Cells names) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 4> usual{
      {{"source", "target"}, {"from", "to"}, {"src", "dst"}, {"node1", "node2"}}};
  std::vector<std::string> plain(names.size());
  std::ranges::transform(names, plain.begin(), plain_name);
  const auto column_of = [&](std::string_view stem, std::string_view ending) {
    return static_cast<std::size_t>(std::ranges::find(plain, fmt::format("{}{}", stem, ending)) -
                                    plain.begin());
  };
  if (column_of("node3", "") < names.size()) return std::nullopt;
  for (const std::string_view ending : {"", "id", "node", "nodeid"}) {
    for (const auto& [from, to] : usual) {
      const Columns columns{column_of(from, ending), column_of(to, ending)};
      if (std::max(columns.from, columns.to) < names.size()) return columns;
    }
  }
  return std::nullopt;
}

std::optional<Columns> infer_columns(Cells names, Cells below) {
  // As one of two columns, w is a vertex as v is.
  if (names.size() == 2 && are_a_pair(names[0], names[1])) return Columns{};
  std::vector<std::size_t> open;
  for (std::size_t column = 0; column < names.size(); ++column) {
    if (!is_index_name(names[column]) && !is_weight_name(names[column])) open.push_back(column);
  }
  if (open.size() < 2) return std::nullopt;
  const Columns ends{open[0], open[1]};
  if (open.size() == 2) {
    // Beside a third column, this one may number the edges as well as name a vertex.
    const bool may_number =
        names.size() > 2 &&
        is_one_of(names[ends.from], {"id", "index", "edge", "edgeid", "row", "no"});
    return may_number ? std::nullopt : std::optional(ends);
  }
  const auto are_paired = [&](std::size_t one, std::size_t other) {
    return are_a_pair(names[one], names[other]);
  };
  if (are_paired(ends.from, ends.to) &&
      std::adjacent_find(open.begin() + 1, open.end(), are_paired) == open.end())
    return ends;
  // Two columns of words beside columns of numbers are the ends.
  std::erase_if(
      open, [&](std::size_t column) { return column < below.size() && is_weight(below[column]); });
  return open.size() == 2 ? std::optional(Columns{open[0], open[1]}) : std::nullopt;
}

bool is_weight_name(std::string_view name) {
  return is_one_of(name, {"weight", "weights", "w", "value", "freq", "count", "cost", "distance",
                          "length", "capacity"});
}

std::optional<std::size_t> find_weight_column(Cells names, Columns ends) {
  for (std::size_t column = 0; column < names.size(); ++column) {
    if (column != ends.from && column != ends.to && is_weight_name(names[column])) return column;
  }
  const std::size_t next = std::max(ends.from, ends.to) + 1;
  if (next >= names.size() ||
      is_one_of(names[next], {"id", "edgeid", "key", "index", "time", "timestamp", "label"}))
    return std::nullopt;
  return next;
}

TopComments::TopComments(Cells comments) {
  for (const std::string& comment : comments) {
    std::vector<std::string> words;
    boost::split(words, comment, boost::is_any_of("#% \t,;"));
    std::erase(words, "");
    if (words.empty()) continue;
    const std::string kind = comment.starts_with('%') ? words[0] : "";
    is_konect = is_konect || kind == "sym" || kind == "asym" || kind == "bip";
    is_bipartite = is_bipartite || kind == "bip";
    is_directed = is_directed || kind == "asym" || lower_case(words[0]) == "directed";
    if (words[0].ends_with(':') || lower_case(words[0]) == "edges") words.erase(words.begin());
    // In a sentence, other words stand between from and to.
    const auto ends = find_usual_columns(words);
    if (ends && std::max(ends->from, ends->to) == std::min(ends->from, ends->to) + 1)
      names = std::move(words);
  }
}

}  // namespace freki::io
