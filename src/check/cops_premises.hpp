#pragma once

#include "check/proof.hpp"

namespace freki::cops {

/// What the premises leave to a strategy.
struct Rest {
  std::size_t cops = 0;
  std::vector<bool> has_vertex;
};

/// For the classic game, and those that are no harder for the cops. Throws check::Fault unless each
/// holds, and they fit into the team.
Rest check_premises(const Graph& graph, bool is_lazy, std::size_t pursuers,
                    std::span<const Certificate> premises, check::Limits& limits);

}  // namespace freki::cops
