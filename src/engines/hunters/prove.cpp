// Chooses the certificates for a result. Those that take linear time come first, and look at no
// limit. Only what they leave open goes to a search.

#include "engines/hunters/prove.hpp"

#include "engines/hunters/lobster.hpp"
#include "engines/hunters/methods.hpp"
#include "engines/hunters/team.hpp"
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
    if (reached == lower.team) return std::nullopt;
    if (lower.reason == Reason::spider) {
      reached = 2;
      return by_spider(lower.minor.kept);
    }
    if (lower.reason == Reason::grid || lower.reason == Reason::cube) {
      reached = lower.team;
      return placed({lower.reason == Reason::grid ? CertificateKind::grid : CertificateKind::cube,
                     reached - 1},
                    lower.minor.kept);
    }
    std::optional<Certificate> by_core;
    if (LowerBound core = core_bound(jumps_.graph, starts_); core.team > reached) {
      reached = core.team;
      if (core.minor.kept.size() == jumps_.graph.vertex_count()) core.minor.kept.clear();
      by_core = placed({.kind = CertificateKind::core, .team = reached - 1}, core.minor.kept);
    }
    // With starts the search was on the whole graph, in its own order.
    const std::vector<Vertex>& kept = lower.minor.kept;
    const auto searched =
        prove_up_to(reached, lower.team, share, control_, outcome_, [&](std::size_t bound) {
          const Graph part = Subgraphs(jumps_.graph).induced_by(kept).graph;
          return placed(close_territories(part, starts_, bound - 1, std::nullopt, control_), kept);
        });
    return searched ? searched : by_core;
  }

  std::optional<Certificate> prove_rounds(std::size_t& reached) {
    const std::size_t goal = *outcome_.least_rounds;
    const std::size_t team = outcome_.pursuers;
    reached = std::min<std::size_t>(goal, 2);
    if (reached == goal) return std::nullopt;
    if (team == 1 && starts_.empty() && !jumps_.graph.directed() && has_only_lone_loops()) {
      // One hunter wins, so the rest are lobsters, and on those the count of visits is exact.
      reached = goal;
      return placed(visits_certificate(goal), {});
    }
    std::optional<Certificate> by_rabbits;
    if (starts_.empty()) {
      SeparateRabbits rabbits = separate_rabbits(jumps_.graph);
      if (const std::size_t rounds = rabbits.least_rounds(team); rounds > reached) {
        reached = std::min(rounds, goal);
        by_rabbits = placed({.kind = CertificateKind::rabbits,
                             .team = team,
                             .rounds = reached,
                             .lists = std::move(rabbits.cycles)},
                            {});
      }
    }
    const auto searched = prove_up_to(reached, goal, 1, control_, outcome_, [&](std::size_t bound) {
      return placed(close_territories(jumps_.graph, starts_, team, bound, control_), {});
    });
    return searched ? searched : by_rabbits;
  }

 private:
  [[nodiscard]] bool has_only_lone_loops() const {
    return std::ranges::none_of(jumps_.graph.edges(), [&](Edge edge) {
      return edge.from == edge.to && jumps_.graph.degree(edge.from) > 1;
    });
  }

  /// The search on a spider's ten vertices is too short to need a limit.
  [[nodiscard]] Certificate by_spider(std::span<const Vertex> tree) const {
    Subgraphs subgraphs(jumps_.graph);
    std::vector<Vertex> spider = find_spider(subgraphs.induced_by(tree).graph)->vertices;
    for (Vertex& vertex : spider) vertex = tree[vertex];
    const Options no_limits{.memory_limit = SIZE_MAX, .threads = 1};
    Control unlimited(no_limits);
    const Graph part = subgraphs.induced_by(spider).graph;
    return placed(close_territories(part, {}, 1, std::nullopt, unlimited), spider);
  }

  /// Names the part that a certificate is about, in the graph's own vertices. None kept means all.
  [[nodiscard]] Certificate placed(Certificate certificate, std::span<const Vertex> kept) const {
    for (const Vertex& vertex : kept.empty() ? std::span(jumps_.original) : kept) {
      const bool is_renamed = !kept.empty() && !jumps_.original.empty();
      certificate.minor.push_back({is_renamed ? &jumps_.original[vertex] : &vertex, 1});
    }
    return certificate;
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
