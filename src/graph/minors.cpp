#include "graph/minors.hpp"

#include <tuple>

#include "graph/bucket_queue.hpp"
#include "graph/disjoint_sets.hpp"
#include "graph/shrinking_graph.hpp"

namespace freki {
namespace {

/// The contraction that loses the fewest edges or, where that is dear to find, helps the weakest.
Vertex choose_neighbour(ShrinkingGraph& graph, Vertex vertex) {
  constexpr Vertex most_compared = 12;  // Comparing takes the square of the degree.
  const auto around = graph.neighbours(vertex);
  std::pair best(std::ptrdiff_t{no_vertex}, std::pair(no_vertex, vertex));
  for (const Vertex neighbour : around) {
    const auto is_shared = [&](Vertex other) { return graph.has_edge(neighbour, other); };
    const auto lost = around.size() > most_compared ? 0 : std::ranges::count_if(around, is_shared);
    best = std::min(best, {lost, {graph.degree(neighbour), neighbour}});
  }
  return best.second.second;
}

/// Goes on for as long as goes_on(the least degree, the vertices left). A vertex with no neighbour
/// is contracted into itself.
template <class GoesOn>
std::vector<Edge> contract_while(ShrinkingGraph& minor, const GoesOn& goes_on) {
  BucketQueue waiting(minor.vertex_count());
  for (Vertex vertex = 0; vertex < minor.vertex_count(); ++vertex) {
    waiting.push(vertex, minor.degree(vertex));
  }
  std::vector<Edge> contractions;
  for (Vertex left = minor.vertex_count(); left > 0; --left) {
    const Vertex vertex = waiting.pop().value();
    if (!goes_on(minor.degree(vertex), left)) break;
    contractions.push_back({vertex, choose_neighbour(minor, vertex)});
    for (const Vertex neighbour : minor.contract(vertex, contractions.back().to)) {
      waiting.push(neighbour, minor.degree(neighbour));
    }
  }
  return contractions;
}

}  // namespace

Minor Minor::renamed(std::span<const Vertex> original) const {
  Minor minor = *this;
  for (Vertex& vertex : minor.kept) vertex = original[vertex];
  for (Edge& edge : minor.contractions) edge = {original[edge.from], original[edge.to]};
  return minor;
}

Minor Minor::within(const Minor& other) const {
  Minor minor = renamed(other.kept);
  std::ranges::copy(other.contractions, std::back_inserter(minor.contractions));
  return minor;
}

VertexLists Minor::branch_sets(Vertex vertex_count) const {
  VertexLists sets;
  if (contractions.empty()) {
    for (const Vertex& vertex : kept) sets.push_back({&vertex, 1});
    return sets;
  }
  DisjointSets merged(vertex_count);
  for (const auto [from, to] : contractions) merged.unite(from, to);
  std::vector<std::vector<Vertex>> members(vertex_count);
  for (const Vertex vertex : first_vertices(vertex_count))
    members[merged.find(vertex)].push_back(vertex);
  for (const Vertex vertex : kept) {
    std::vector<Vertex>& set = members[merged.find(vertex)];
    const auto own = std::ranges::find(set, vertex);
    std::rotate(set.begin(), own, own + 1);
    sets.push_back(set);
  }
  return sets;
}

DenseMinor find_dense_minor(const Graph& graph, Control& control) {
  WorkBudget budget(control);
  WorkCounter counter(budget);
  ShrinkingGraph shrinking(graph, counter);
  Vertex best_degree = 0;
  Vertex best_size = graph.vertex_count();
  Minor minor{first_vertices(best_size)};
  minor.contractions = contract_while(shrinking, [&](Vertex degree, Vertex left) {
    if (degree > best_degree) best_size = left;
    best_degree = std::max(best_degree, degree);
    return left > best_degree + 1 && shrinking.has_work_left(budget);
  });
  minor.contractions.resize(graph.vertex_count() - best_size);
  for (const Edge edge : minor.contractions) minor.kept[edge.from] = no_vertex;
  std::erase(minor.kept, no_vertex);
  return {std::move(minor), best_degree};
}

std::pair<Graph, Minor> contract_to(const Graph& graph, Vertex vertex_count, Control& control) {
  WorkBudget budget(control);
  WorkCounter counter(budget);
  ShrinkingGraph shrinking(graph, counter);
  auto contractions = contract_while(
      shrinking, [&](Vertex /*degree*/, Vertex left) { return left > vertex_count; });
  auto [rest, kept] = shrinking.remainder();
  return {rest, {std::move(kept), std::move(contractions)}};
}

GrowingMinors::GrowingMinors(const Graph& whole, std::size_t first_size, Control& control) {
  constexpr Vertex most_vertices = 2048;
  std::tie(largest_, way_to_largest_) = contract_to(whole, most_vertices, control);
  std::tie(graph_, minor_) = contract_to(largest_, static_cast<Vertex>(first_size), control);
}

void GrowingMinors::grow(Control& control) {
  // The work of a search is exponential in the size, so that grows by only an eighth.
  std::tie(graph_, minor_) = contract_to(largest_, (graph_.vertex_count() * 9 / 8) + 2, control);
}

}  // namespace freki
