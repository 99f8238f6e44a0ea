// Turns the evidence of the lower bound into a certificate on the same minor.

#include "engines/lending.hpp"
#include "engines/proving.hpp"
#include "engines/search/methods.hpp"
#include "engines/search/prefix_search.hpp"

namespace freki::search {

void prove(const Graph& graph, const LowerBound& lower, Result& result, Control& control) {
  Proof& proof = result.proof.emplace(Proof{lower.team, result.least_rounds});
  if (lower.team <= 1) return;
  const Vertex count = graph.vertex_count();
  if (lower.reason == Reason::branches) {
    const Subgraph forest = Subgraphs(graph).induced_by(
        lower.minor.kept.empty() ? first_vertices(count) : lower.minor.kept);
    const VertexLists sets = find_branches(forest.graph, lower.team - 1);
    Certificate& certificate =
        proof.certificates.emplace_back(Certificate{CertificateKind::branches, lower.team - 1});
    for (std::size_t index = 0; index < sets.size(); ++index) {
      certificate.minor.push_back(
          Minor{{sets[index].begin(), sets[index].end()}}.renamed(forest.original).kept);
    }
    return;
  }
  const VertexLists minor = lower.minor.branch_sets(count);
  if (lower.reason == Reason::cycle || lower.reason == Reason::dense_minor ||
      lower.reason == Reason::grid) {
    proof.certificates = {
        {lower.reason == Reason::grid ? CertificateKind::grid : CertificateKind::degree,
         lower.team - 1, std::nullopt, minor}};
    return;
  }
  const Options no_limits;
  Control unlimited(no_limits);
  const auto [dense, degree] = find_dense_minor(graph, unlimited);
  proof.lower = std::min<std::size_t>(degree + 1, lower.team);
  proof.certificates = {
      {CertificateKind::degree, proof.lower - 1, std::nullopt, dense.branch_sets(count)}};

  const auto refute = [&](std::size_t bound) {
    if (lower.reason == Reason::treewidth)
      return Lender::refute_by_blocks(graph, minor, bound - 1, control);
    Certificate certificate{CertificateKind::prefixes, bound - 1, std::nullopt, minor};
    WorkBudget budget(control);
    PrefixSearch::on(quotient(graph, minor))->list_prefixes(certificate, budget);
    return certificate;
  };
  if (auto found = prove_up_to(proof.lower, lower.team, 1, control, result, refute))
    proof.certificates[0] = std::move(*found);
}

}  // namespace freki::search
