#include "formats/hypergraphs.hpp"

#include <fmt/format.h>

#include <array>

#include "formats/codecs.hpp"
#include "graph/checks.hpp"
#include "graph/text.hpp"

namespace freki::io {
namespace {

constexpr std::array hypergraph_formats{
    HypergraphFormat{"cnf", "DIMACS CNF", looks_like_cnf, read_cnf},
    HypergraphFormat{"hgr", "PACE .hgr", looks_like_hgr, read_hgr},
    HypergraphFormat{"uai", "UAI", looks_like_uai, read_uai},
    HypergraphFormat{"bif", "BIF", looks_like_bif, read_bif},
};

const HypergraphFormat* find_hypergraph_format(std::string_view name) {
  const auto found = std::ranges::find(hypergraph_formats, name, &HypergraphFormat::name);
  return found == hypergraph_formats.end() ? nullptr : &*found;
}

}  // namespace

const HypergraphFormat* choose_hypergraph_format(Input& input, const ReadOptions& options) {
  if (!options.format.empty()) return find_hypergraph_format(lower_case(options.format));
  if (const HypergraphFormat* named = find_hypergraph_format(extension_of(input))) return named;
  for (const HypergraphFormat& format : hypergraph_formats) {
    if (format.looks_like(input)) return &format;
  }
  return nullptr;
}

std::string_view peek_problem_name(Input& input) {
  std::string_view line = peek_content_line(input, 'c').value_or("");
  if (take_word(line) != "p") return {};
  const std::string_view name = take_word(line);
  // An edge list may start with an edge from p.
  return parse_natural(take_word(line)) && parse_natural(take_word(line)) ? name : "";
}

std::pair<Vertex, std::uint64_t> read_problem_counts(const Input& input, std::string_view rest,
                                                     std::string_view example) {
  const auto vertices = parse_natural(take_word(rest));
  const auto sets = parse_natural(take_word(rest));
  if (!vertices || !sets || !trim(rest).empty())
    input.fail(fmt::format("expected a line such as \"{}\"", example));
  input.with_line(input.line(), [&] { require_within_limits(*vertices, 0); });
  return {static_cast<Vertex>(*vertices), *sets};
}

bool is_table_entry(std::string_view word) {
  const auto take_sign = [&] {
    if (word.starts_with('-') || word.starts_with('+')) word.remove_prefix(1);
  };
  const auto take_digits = [&] {
    std::size_t count = 0;
    while (count < word.size() && '0' <= word[count] && word[count] <= '9') ++count;
    word.remove_prefix(count);
    return count;
  };
  take_sign();
  if (word == "inf" || word == "Inf") return true;
  std::size_t digits = take_digits();
  if (word.starts_with('.')) {
    word.remove_prefix(1);
    digits += take_digits();
  }
  if (digits > 0 && (word.starts_with('e') || word.starts_with('E'))) {
    word.remove_prefix(1);
    take_sign();
    digits = take_digits();
  }
  return digits > 0 && word.empty();
}

std::uint64_t count_entries(const Input& input, const Hypergraph& hypergraph,
                            std::span<const Vertex> scope) {
  std::uint64_t count = 1;
  for (const Vertex vertex : scope) {
    if (hypergraph.sizes[vertex] > UINT64_MAX / count) input.fail("the table is too large");
    count *= hypergraph.sizes[vertex];
  }
  return count;
}

}  // namespace freki::io
