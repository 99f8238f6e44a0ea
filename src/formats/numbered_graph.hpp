// What the formats that number their vertices have in common. Each check fails at the input's line.
#pragma once

#include "freki/graph.hpp"
#include "io/input.hpp"
#include "io/output.hpp"

namespace freki::io {

std::uint64_t require_natural(const Input& input, std::string_view word);

/// Refuses a header that is past the limits, before anything is allocated for it.
void require_counts(const Input& input, std::uint64_t vertices, std::uint64_t edges);

struct Numbering {
  std::uint32_t first = 0;
  std::uint64_t count = 0;
  /// Whether the format takes the option `from_zero`.
  bool may_start_at_zero = false;

  [[nodiscard]] Labels labels() const { return Labels::numbered(count, first); }

  [[nodiscard]] Vertex vertex(const Input& input, std::uint64_t number) const {
    if (number < first || number - first >= count) fail_on_range(input, number);
    return static_cast<Vertex>(number - first);
  }

  /// Takes two numbers off the start of a line.
  Edge take_edge(const Input& input, std::string_view& line) const;

  [[noreturn]] void fail_on_range(const Input& input, std::uint64_t number) const;
};

[[noreturn]] void fail_on_edge(const Input& input, std::string_view line);

/// As one line.
void write_pair(Output& output, std::size_t first, std::size_t second);

bool is_numbered_from(const Labels& labels, std::size_t first);

}  // namespace freki::io
