// The contests' own formats.
#pragma once

#include "formats/number_reader.hpp"
#include "freki/decomposition.hpp"
#include "freki/helicopter.hpp"
#include "graph/drawing.hpp"
#include "graph/elimination.hpp"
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

/// The .td format of 2017, with the forest's maximal bags.
void write_tree_decomposition(Output& output, const Graph& graph, const EliminationForest& forest);

/// The same format, for the bags of a path in their order.
void write_path_decomposition(Output& output, const Graph& graph, const VertexLists& bags);

/// The same format, for bags that are listed already.
void write_rooted_tree(Output& output, std::size_t vertex_count, const RootedTree& tree);

/// The .tree format of 2020.
void write_treedepth_decomposition(Output& output, const EliminationForest& forest);

}  // namespace freki::io
