#include "io/numbered_graph.hpp"

#include <fmt/format.h>

#include "freki/error.hpp"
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
  try {
    require_within_limits(vertices, edges);
  } catch (const InputError& error) {
    input.fail(error.what());
  }
}

void Numbering::fail_on_range(const Input& input, std::uint64_t number) const {
  if (count == 0) input.fail(fmt::format("vertex {} is out of range: there are none", number));
  input.fail(fmt::format("vertex {} is out of range: they run from {} to {}", number, first,
                         first + count - 1));
}

}  // namespace freki::io
