// Chooses the certificates for a result. Those that take linear time come first, and look at no
// limit. Only what they leave open goes to a search.

#include "engines/hunters/prove.hpp"

#include "engines/hunters/components.hpp"
#include "engines/hunters/methods.hpp"
#include "engines/hunters/territory_closure.hpp"
#include "engines/proving.hpp"

namespace freki::hunters {
namespace {

class Prover {
 public:
  Prover(const Subgraph& jumps, std::span<const Vertex> starts, Outcome& outcome, Control& control)
      : jumps_(jumps), starts_(starts), outcome_(outcome), control_(control) {}

  /// `share` is its part of the time that is left.
  std::optional<Certificate> prove_team(const LowerBound& lower, std::size_t& reached,
                                        double share) {
    reached = std::min<std::size_t>(lower.team, 1);
    std::optional<Certificate> best;
    const auto prove = [&](const LowerBound& bound) {
      if (auto found = prove_lower_bound(bound, jumps_.graph, reached, share, control_, outcome_))
        best = placed(std::move(*found));
    };
    if (lower.reason.takes_search) prove(core_bound(jumps_.graph, starts_));
    prove(lower);
    return best;
  }

  std::optional<Certificate> prove_rounds(std::size_t& reached) {
    const std::size_t goal = *outcome_.least_rounds;
    const std::size_t team = outcome_.pursuers;
    reached = std::min<std::size_t>(goal, 2);
    if (reached == goal) return std::nullopt;
    if (team == 1 && starts_.empty() && !jumps_.graph.directed() && has_only_lone_loops()) {
      // One hunter wins, so the rest are lobsters, and on those the count of visits is exact.
      reached = goal;
      return placed(visits_certificate(goal));
    }
    std::optional<Certificate> by_rabbits;
    if (starts_.empty()) {
      SeparateRabbits rabbits = separate_rabbits(jumps_.graph);
      if (const std::size_t rounds = rabbits.least_rounds(team); rounds > reached) {
        reached = std::min(rounds, goal);
        by_rabbits = placed({.kind = CertificateKind::rabbits,
                             .team = team,
                             .rounds = reached,
                             .lists = std::move(rabbits.cycles)});
      }
    }
    const auto searched = prove_up_to(reached, goal, 1, control_, outcome_, [&](std::size_t bound) {
      return placed(close_territories(jumps_.graph, starts_, team, bound, control_));
    });
    return searched ? searched : by_rabbits;
  }

 private:
  [[nodiscard]] bool has_only_lone_loops() const {
    return std::ranges::none_of(jumps_.graph.edges(), [&](Edge edge) {
      return edge.from == edge.to && jumps_.graph.degree(edge.from) > 1;
    });
  }

  [[nodiscard]] Certificate placed(Certificate certificate) const {
    return in_whole_graph(std::move(certificate), jumps_.original);
  }

  const Subgraph& jumps_;
  std::span<const Vertex> starts_;
  Outcome& outcome_;
  Control& control_;
};

}  // namespace

Proof prove(const Subgraph& jumps, std::span<const Vertex> starts, const LowerBound& lower,
            Outcome& outcome, Control& control) {
  Prover prover(jumps, starts, outcome, control);
  Proof proof;
  const auto add = [&](std::optional<Certificate> certificate) {
    if (certificate) proof.certificates.push_back(std::move(*certificate));
  };
  add(prover.prove_team(lower, proof.lower, outcome.least_rounds > 2U ? 0.5 : 1));
  if (outcome.least_rounds) add(prover.prove_rounds(proof.least_rounds.emplace()));
  return proof;
}

}  // namespace freki::hunters
