#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "games/cops/plans.hpp"

namespace freki::cops {

/// The cops of one component. Whenever a limit ends a call, the bounds and the plan hold.
class Squad {
 public:
  /// The graph is connected, and has an edge but no loop. Without `with_plan` only the bounds are
  /// kept up.
  Squad(Subgraph part, bool is_lazy, bool with_plan, Control& control);

  /// Until the bounds meet, or the lower one is past `most`.
  void narrow(std::size_t most);

  /// Looks, not for long, for at most `team` cops that win in one round.
  void try_one_round(std::size_t team);

  /// Whether a short search shows that `team` can't beat the plan.
  [[nodiscard]] bool is_beyond(std::size_t team) const;

  /// Makes the plan the fastest for its team.
  void hasten();

  /// The plan stays, and may no longer be the fastest.
  void add_cop();

  [[nodiscard]] Bounds bounds() const { return bounds_; }
  [[nodiscard]] const std::string& proof() const { return proof_; }
  [[nodiscard]] std::size_t team() const { return team_; }
  [[nodiscard]] std::size_t rounds() const { return plan_.rounds; }
  [[nodiscard]] bool is_fastest() const { return is_fastest_ || plan_.rounds <= 1; }

  /// In the vertices of the whole graph.
  void append_plan(Strategy& strategy) &&;

 private:
  void raise(std::size_t lower, std::string proof);
  void adopt(std::size_t team, Plan plan, bool is_fastest);
  void adopt_cover(Team cover);
  void decide(const Folding& folding, std::size_t team);

  Subgraph part_;
  bool is_lazy_;
  bool with_plan_;
  Control* control_;
  Bounds bounds_{1, 1};
  std::string proof_ = "the robber must be caught";
  std::size_t team_ = 0;
  Plan plan_;
  bool is_fastest_ = false;
};

}  // namespace freki::cops
