#include "formats/numbered_graph.hpp"

#include <fmt/format.h>

#include "graph/checks.hpp"
#include "graph/text.hpp"

namespace freki::io {

std::uint64_t require_natural(const Input& input, std::string_view word) {
  if (const auto number = parse_natural(word)) return *number;
  const bool is_digits = word.find_first_not_of("0123456789") == std::string_view::npos;
  input.fail(is_digits ? fmt::format("the number {} is too large", quote(word))
                       : fmt::format("expected a whole number from 0 up, found {}", quote(word)));
}

void require_counts(const Input& input, std::uint64_t vertices, std::uint64_t edges) {
  input.with_line(input.line(), [&] { require_within_limits(vertices, edges); });
}

void fail_on_edge(const Input& input, std::string_view line) {
  input.fail(fmt::format("expected an edge's two vertices, found {}", quote(line)));
}

Edge Numbering::take_edge(const Input& input, std::string_view& line) const {
  const std::string_view whole = line;
  const std::string_view from = take_word(line);
  const std::string_view to = take_word(line);
  if (to.empty()) fail_on_edge(input, trim(whole));
  return {vertex(input, require_natural(input, from)), vertex(input, require_natural(input, to))};
}

void write_pair(Output& output, std::size_t first, std::size_t second) {
  output.write_number(first);
  output.put(' ');
  output.write_number(second);
  output.put('\n');
}

bool is_numbered_from(const Labels& labels, std::size_t first) {
  for (Vertex vertex = 0; vertex < labels.size(); ++vertex) {
    if (parse_numeral(labels[vertex]) != first + vertex) return false;
  }
  return true;
}

void Numbering::fail_on_range(const Input& input, std::uint64_t number) const {
  if (count == 0) input.fail(fmt::format("vertex {} is out of range: there are none", number));
  input.fail(fmt::format(
      "vertex {} is out of range: they run from {} to {}{}", number, first, first + count - 1,
      number == 0 && may_start_at_zero
          ? fmt::format("; pass {} if the file counts from 0", option("from_zero"))
          : ""));
}

}  // namespace freki::io
