#pragma once

#include <memory>
#include <utility>

#include "io/json_writer.hpp"
#include "table/game.hpp"

namespace freki::table {

/// For a game whose result has no field of its own but the strategy.
template <class Result, class Strategy>
Answer answer_with(const Graph& graph, Result solved,
                   void (*write_strategy)(io::JsonWriter&, const Strategy&),
                   void (*describe_strategy)(io::Output&, const Graph&, const Strategy&)) {
  const auto strategy = std::make_shared<Strategy>(std::move(solved.strategy));
  const bool has_strategy = solved.rounds.has_value();
  return {static_cast<Outcome&&>(solved),
          [=](io::JsonWriter& json) {
            json.key("strategy");
            has_strategy ? write_strategy(json, *strategy) : json.null();
          },
          [=, &graph](io::Output& output) { describe_strategy(output, graph, *strategy); }};
}

}  // namespace freki::table
