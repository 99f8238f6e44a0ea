// Upper bounds by theorems. Their strategies are rules, which could take far more steps to write
// out than the graph has vertices.

#include "engines/cops/methods.hpp"
#include "graph/minors.hpp"
#include "graph/planarity.hpp"

namespace freki::cops {
namespace {

/// Aigner and Fromme's three cops each guard a shortest path, and so move all at once.
constexpr ProvenFor plane_proven_for{};

std::vector<Vertex> originals_of(const Subgraph& part, std::span<const Vertex> vertices) {
  return Minor{{vertices.begin(), vertices.end()}}.renamed(part.original).kept;
}

}  // namespace

Certificate premise_of_corners(const Subgraph& part, const Folding& folding) {
  Certificate premise{
      .kind = CertificateKind::corners, .team = 1, .values = originals_of(part, folding.corners)};
  premise.values.push_back(part.original[folding.core.original[0]]);
  std::vector<Vertex> shadows;
  shadows.reserve(folding.corners.size());
  for (const Vertex corner : folding.corners)
    shadows.push_back(part.original[folding.shadow[corner]]);
  premise.lists.push_back(shadows);
  return premise;
}

Certificate premise_of_order(const Subgraph& part, std::span<const Vertex> elimination,
                             std::size_t team) {
  return {.kind = CertificateKind::elimination_order,
          .team = team,
          .values = originals_of(part, elimination)};
}

std::optional<Certificate> premise_of_plane(const Subgraph& part, const Rules& rules,
                                            Control& control) {
  if (!plane_proven_for.covers(part.graph, rules)) return std::nullopt;
  const auto rotations = embed_in_plane(part.graph, control);
  if (!rotations) return std::nullopt;
  Certificate premise{.kind = CertificateKind::embedding, .team = 3, .values = part.original};
  for (std::size_t vertex = 0; vertex < rotations->size(); ++vertex)
    premise.lists.push_back(originals_of(part, (*rotations)[vertex]));
  return premise;
}

}  // namespace freki::cops
