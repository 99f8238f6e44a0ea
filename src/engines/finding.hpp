#pragma once

#include <cstddef>
#include <optional>

namespace freki {

/// What an exact search has found out about one team.
template <class Plan>
struct Finding {
  /// With neither a plan nor this, the question is still open.
  [[nodiscard]] bool is_refuted() const { return is_exhaustive && !plan; }

  std::optional<Plan> plan{};
  /// The search skipped nothing that might have been a plan, or a faster one.
  bool is_exhaustive = false;
  /// The rounds that the team is proven to need, where the search bounds them.
  std::size_t least_rounds = 0;
};

}  // namespace freki
