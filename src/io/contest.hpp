// The input and output of the two contest problems.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "freki/graph.hpp"
#include "freki/helicopter.hpp"
#include "freki/hunters.hpp"
#include "io/input.hpp"
#include "io/output.hpp"

namespace freki::io {

/// Whole numbers between white space. As for the contests' own solutions, lines don't matter.
class NumberReader {
 public:
  explicit NumberReader(Input& input) : input_(input) {}

  /// Empty at the end of the input.
  std::optional<std::uint64_t> next();

  /// Fails at the end of the input, and names `what` is missing.
  std::uint64_t require(std::string_view what);

  [[nodiscard]] const Input& input() const { return input_; }

 private:
  Input& input_;
  std::string_view rest_of_line_;
};

/// The next forest of "Jumping monkey". Empty at "0 0" and at the end of the input.
std::optional<Graph> read_monkey_case(NumberReader& numbers);
void write_monkey_answer(Output& output, const hunters::Result& result);

struct RatatoskrCase {
  Graph tree;
  helicopter::Rules rules;
};

RatatoskrCase read_ratatoskr_case(NumberReader& numbers);

}  // namespace freki::io
