// A corner is a vertex whose closed neighbourhood lies within a neighbour's, its shadow. Folding it
// onto that shadow changes no cop number, lazy or not, and one cop wins exactly when the folding
// ends in one vertex (Quilliot; Nowakowski and Winkler).

#include <ranges>

#include "engines/cops/components.hpp"

namespace freki::cops {
namespace {

/// `around` holds the vertex's neighbours that are left.
Vertex find_shadow(const Graph& graph, const std::vector<Vertex>& around,
                   const std::vector<Vertex>& degrees, WorkCounter& counter) {
  for (const Vertex candidate : around) {
    if (degrees[candidate] < around.size()) continue;
    const auto is_shared = [&](Vertex other) {
      counter.count(4);
      return other == candidate || graph.has_edge(candidate, other);
    };
    if (std::ranges::all_of(around, is_shared)) return candidate;
  }
  return no_vertex;
}

}  // namespace

Folding fold_corners(const Graph& graph, const Rules& rules, Control& control) {
  const Vertex count = graph.vertex_count();
  WorkBudget budget(control);
  WorkCounter counter(budget);
  Folding folding{{}, std::vector(count, no_vertex), std::vector<Vertex>(count)};
  std::vector<Vertex> degrees(count);
  for (Vertex vertex = 0; vertex < count; ++vertex) degrees[vertex] = graph.degree(vertex);

  // A vertex becomes a corner only by losing a neighbour.
  std::vector<Vertex> waiting = first_vertices(folding_proven_for.covers(graph, rules) ? count : 0);
  std::vector<bool> is_waiting(count, true);
  std::vector<Vertex> around;
  const auto is_left = [&](Vertex vertex) { return folding.shadow[vertex] == no_vertex; };
  for (std::size_t done = 0; done < waiting.size(); ++done) {
    const Vertex vertex = waiting[done];
    is_waiting[vertex] = false;
    counter.count(graph.degree(vertex));
    around.clear();
    std::ranges::copy_if(graph.neighbours(vertex), std::back_inserter(around), is_left);
    folding.shadow[vertex] = find_shadow(graph, around, degrees, counter);
    if (is_left(vertex)) continue;
    folding.corners.push_back(vertex);
    for (const Vertex neighbour : around) {
      --degrees[neighbour];
      if (!is_waiting[neighbour]) waiting.push_back(neighbour);
      is_waiting[neighbour] = true;
    }
  }

  std::vector<Vertex> left = first_vertices(count);
  std::erase_if(left, std::not_fn(is_left));
  for (Vertex place = 0; const Vertex vertex : left) folding.image[vertex] = place++;
  for (const Vertex vertex : std::views::reverse(folding.corners)) {
    folding.image[vertex] = folding.image[folding.shadow[vertex]];
  }
  folding.core = Subgraphs(graph).induced_by(left);
  return folding;
}

void bound_by_corners(Component& part) {
  part.folding = std::make_unique<Folding>(fold_corners(part.graph(), part.rules, part.control()));
  if (!folding_proven_for.covers(part.graph(), part.rules)) return;
  if (part.core().vertex_count() == 1) {
    part.adopt_premise(premise_of_corners(part.piece(), *part.folding));
  } else {
    part.raise_on_core(
        2, Reason::by_theorem("the graph can't be dismantled", CertificateKind::no_corner));
  }
}

}  // namespace freki::cops
