#pragma once

#include <cstddef>
#include <optional>

#include "freki/cops.hpp"

namespace freki::test {

/// The capture time by the literal rules, over every team and move. Empty when the robber escapes.
std::optional<std::size_t> plain_capture_time(const Graph& graph, std::size_t team, bool is_lazy);

/// Plays a legal strategy with one opening, step 0, against every walk of the robber.
std::optional<std::size_t> plain_replay(const Graph& graph, const cops::Strategy& strategy);

}  // namespace freki::test
