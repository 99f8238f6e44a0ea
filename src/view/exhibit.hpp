#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "io/output.hpp"
#include "view/layout.hpp"
#include "view/story.hpp"

namespace freki::view {

/// One result, ready to be shown.
struct Exhibit {
  Graph graph;
  Layout layout{};
  Story story{};
  /// The result as JSON, with its strategy in full.
  std::string json{};
  /// The result in a sentence.
  std::string headline{};
  /// What the game calls one pursuer, the evader and one round.
  std::string_view pursuer{};
  std::string_view evader{};
  std::string_view round{};
  bool shoots = false;
  std::size_t team = 0;
  /// As the verifier counts them. Empty unless the strategy wins.
  std::optional<std::size_t> rounds{};
  bool is_fastest = false;
};

/// One file, which needs nothing else. It has a menu when there are several results.
void write_page(io::Output& output, std::span<const Exhibit> exhibits);

}  // namespace freki::view
