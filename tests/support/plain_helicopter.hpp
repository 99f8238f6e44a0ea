// The helicopter game by the letter of the rules, on small graphs.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "freki/helicopter.hpp"

namespace freki::test {

/// The value of every position for one team, by trying every flight until nothing changes.
class PlainHelicopter {
 public:
  PlainHelicopter(const Graph& graph, std::size_t pursuers);

  /// Empty when the evader escapes.
  [[nodiscard]] std::optional<std::size_t> flights(const helicopter::Rules& rules) const;

 private:
  Vertex vertex_count_;
  /// For each number of flights and each set of perches, where the evader loses within that many.
  std::vector<std::vector<std::uint32_t>> lost_;
};

/// Plays a legal strategy against every run of the evader. Empty when one of them escapes.
std::optional<std::size_t> plain_flights(const Graph& graph, const helicopter::Rules& rules,
                                         const helicopter::Strategy& strategy);

/// Whether the evader can really run as the verdict says, and is then left alone.
bool is_true_escape(const Graph& graph, const helicopter::Rules& rules,
                    const helicopter::Strategy& strategy, const helicopter::Verdict& verdict);

}  // namespace freki::test
