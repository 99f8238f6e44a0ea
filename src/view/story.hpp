// A legal strategy, played out. In the seen games the evader is one that lasts longest.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "freki/cops.hpp"
#include "freki/helicopter.hpp"
#include "freki/hunters.hpp"
#include "freki/search.hpp"

namespace freki::view {

/// The board when a round is over.
struct Frame {
  std::vector<Vertex> pursuers{};
  /// Where the evader may be or, when it is seen, where it could have gone.
  std::vector<Vertex> region{};
  std::optional<Vertex> evader{};
};

/// The start, and then a frame for each round until the evader is caught or the strategy ends.
using Story = std::vector<Frame>;

/// Longer chases are cut off here.
inline constexpr std::size_t max_story_rounds = 20'000;

Story tell(const Graph& graph, const hunters::Rules& rules, const hunters::Plan& plan);
Story tell(const Graph& graph, std::size_t team, const search::Strategy& strategy);
Story tell(const Graph& graph, const helicopter::Rules& rules,
           const helicopter::Strategy& strategy);
Story tell(const Graph& graph, const cops::Strategy& strategy);

/// Where an evader gets from some vertices without passing a perch, nearest first.
std::vector<Vertex> run_from(const Graph& graph, std::vector<Vertex> starts,
                             const std::vector<Vertex>& perches);

}  // namespace freki::view
