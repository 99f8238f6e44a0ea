// With no cycle under 5, a cop guards at most one neighbour of the robber. So it takes as many cops
// as the least degree (Aigner and Fromme).

#include "engines/cops/components.hpp"

namespace freki::cops {
namespace {

constexpr ProvenFor girth_proven_for{"lazy"};

bool has_short_cycle(const Graph& graph, Control& control) {
  WorkBudget budget(control);
  WorkCounter counter(budget);
  std::vector<Vertex> seen_from(graph.vertex_count(), no_vertex);
  for (Vertex start = 0; start < graph.vertex_count(); ++start) {
    for (const Vertex near : graph.neighbours(start)) seen_from[near] = start;
    for (const Vertex near : graph.neighbours(start)) {
      counter.count(4 * std::size_t{graph.degree(near)});
      for (const Vertex far : graph.neighbours(near)) {
        if (far != start && std::exchange(seen_from[far], start) == start) return true;
      }
    }
  }
  return false;
}

}  // namespace

void bound_by_girth(Component& part) {
  const Graph& core = part.core();
  Vertex degree = no_vertex;
  for (Vertex vertex = 0; vertex < core.vertex_count(); ++vertex)
    degree = std::min(degree, core.degree(vertex));
  if (degree <= 2 || !girth_proven_for.covers(core, part.rules) ||
      has_short_cycle(core, part.control()))
    return;
  part.raise_on_core(degree,
                     Reason::by_theorem("with girth 5 or more, the robber always has {0} ways out",
                                        CertificateKind::girth));
}

}  // namespace freki::cops
