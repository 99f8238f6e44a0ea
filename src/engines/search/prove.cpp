#include "engines/proving.hpp"
#include "engines/search/methods.hpp"

namespace freki::search {

void prove(const Graph& graph, const LowerBound& lower, Result& result, Control& control) {
  Proof& proof =
      result.proof.emplace(Proof{std::min<std::size_t>(lower.team, 1), result.least_rounds});
  if (lower.reason.takes_search) {
    // A dense minor stands if a limit ends that search.
    const Options no_limits;
    Control unlimited(no_limits);
    const auto [dense, degree] = find_dense_minor(graph, unlimited);
    proof.lower = std::min<std::size_t>(degree + 1, lower.team);
    proof.certificates = {{CertificateKind::degree, proof.lower - 1, std::nullopt,
                           dense.branch_sets(graph.vertex_count())}};
  }
  if (auto found = prove_lower_bound(lower, graph, proof.lower, 1, control, result))
    proof.certificates = {std::move(*found)};
}

}  // namespace freki::search
