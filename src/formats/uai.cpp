// The model format of the UAI inference competitions. Each factor's scope is a hyperedge. The
// tables are read only to see that they fit their scopes.

#include <fmt/format.h>

#include "formats/codecs.hpp"
#include "formats/hypergraphs.hpp"
#include "graph/text.hpp"

namespace freki::io {
namespace {

/// Words between white space. Lines matter only to comments, which start with #.
class UaiWords {
 public:
  explicit UaiWords(Input& input) : input_(input) {}

  /// Empty at the end of the input.
  std::string_view next() {
    while (true) {
      if (const std::string_view word = take_word(rest_); !word.empty()) return word;
      const auto line = input_.read_line();
      if (!line) return {};
      rest_ = line->substr(0, line->find('#'));
    }
  }

  [[noreturn]] void fail(std::string_view expected, std::string_view word) const {
    input_.fail(word.empty() ? fmt::format("the file ends before {}; is it cut off?", expected)
                             : fmt::format("expected {}, and found {}", expected, quote(word)));
  }

  std::uint64_t number(std::string_view what, std::uint64_t least, std::uint64_t most) {
    const std::string_view word = next();
    const auto value = parse_natural(word);
    if (!value) fail(what, word);
    if (*value >= least && *value <= most) return *value;
    if (least == most) fail(fmt::format("{} as {}", least, what), word);
    fail(*value < least ? fmt::format("at least {} as {}", least, what)
                        : fmt::format("at most {} as {}", most, what),
         word);
  }

 private:
  Input& input_;
  std::string_view rest_;
};

bool is_kind_of_model(std::string_view word) { return word == "MARKOV" || word == "BAYES"; }

}  // namespace

bool looks_like_uai(Input& input) {
  const std::string_view line = peek_content_line(input, '#').value_or("");
  return is_kind_of_model(trim(line.substr(0, line.find('#'))));
}

Hypergraph read_uai(Input& input) {
  UaiWords words(input);
  if (const std::string_view kind = words.next(); !is_kind_of_model(kind))
    words.fail("MARKOV or BAYES", kind);
  const std::uint64_t count = words.number("the number of variables", 0, max_vertices);
  Hypergraph hypergraph{Labels::numbered(count)};
  while (hypergraph.sizes.size() < count)
    hypergraph.sizes.push_back(words.number("a variable's number of states", 1, UINT64_MAX));
  const std::uint64_t factors = words.number("the number of factors", 0, UINT64_MAX);
  for (std::vector<Vertex> scope; hypergraph.edges.size() < factors; scope.clear()) {
    for (auto left = words.number("the size of a scope", 0, count); left > 0; --left)
      scope.push_back(static_cast<Vertex>(words.number("a scope's variable", 0, count - 1)));
    std::ranges::sort(scope);
    if (std::ranges::adjacent_find(scope) != scope.end())
      input.fail("a scope has a variable twice");
    hypergraph.edges.push_back(scope);
  }
  for (std::size_t factor = 0; factor < factors; ++factor) {
    const std::uint64_t entries = count_entries(input, hypergraph, hypergraph.edges[factor]);
    for (auto left = words.number("the size of a table", entries, entries); left > 0; --left) {
      if (const std::string_view word = words.next(); !is_table_entry(word))
        words.fail("an entry of a table", word);
    }
  }
  if (const std::string_view word = words.next(); !word.empty())
    words.fail("the end of the file after the last table", word);
  return hypergraph;
}

}  // namespace freki::io
