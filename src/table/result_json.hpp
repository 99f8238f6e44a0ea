// The JSON result, apart from each game's strategy. docs/results.md describes it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "graph/drawing.hpp"
#include "io/json_reader.hpp"
#include "io/output.hpp"
#include "table/game.hpp"

namespace freki::table {

/// Writes one line.
void write_result(io::Output& output, const Game& game, const Graph& graph, const Rules& rules,
                  const Answer& answer, const Positions& positions = {});

/// A result as read: nothing in it has been checked yet.
struct Claim {
  const Game* game = nullptr;
  Graph graph;
  Rules rules;
  std::size_t pursuers = 0;
  std::optional<io::Json> strategy;
  std::optional<std::size_t> number;
  std::optional<Bounds> bounds;
  std::optional<bool> capture;
  std::optional<std::size_t> rounds;
  bool fastest = false;
  Positions positions;
};

Claim read_result(const io::Json& result);

/// What the claim says that can't hold, given that its strategy wins in so many rounds. Empty when
/// there is nothing.
std::string find_contradiction(const Claim& claim, std::size_t rounds);

}  // namespace freki::table
