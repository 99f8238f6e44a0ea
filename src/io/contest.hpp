// The input and output of the two contest problems.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "freki/helicopter.hpp"
#include "graph/drawing.hpp"
#include "io/number_reader.hpp"
#include "io/output.hpp"

namespace freki::io {

/// Reads the next forest of "Jumping monkey" into `edges`, each once, and returns how many vertices
/// it has. It is connected. Empty at "0 0" and at the end of the input.
std::optional<std::size_t> read_monkey_case(NumberReader& numbers, std::vector<Edge>& edges);

/// No shots mean that the monkey escapes.
void write_monkey_answer(Output& output, std::span<const Vertex> shots);

struct RatatoskrCase {
  Graph tree;
  helicopter::Rules rules;
};

RatatoskrCase read_ratatoskr_case(NumberReader& numbers);

/// For contest setters. Each throws InputError for what its contest doesn't allow.
void write_monkey_case(Output& output, const Drawing& drawing);
void write_ratatoskr_case(Output& output, const Graph& tree, const helicopter::Rules& rules);

}  // namespace freki::io
