// Grids and hypercubes have known hunter numbers, and a graph needs as many as any subgraph.

#include "engines/hunters/components.hpp"
#include "graph/grids.hpp"

namespace freki::hunters {

void bound_by_known_subgraphs(Component& part) {
  const Graph& jumps = part.graph();
  Control& control = part.control();
  // A search settles a smaller part at once, and its proof needs no theorem.
  constexpr Vertex fewest_vertices = 65;
  if (part.upper() <= part.enough() || jumps.vertex_count() < fewest_vertices || jumps.directed())
    return;

  // Abramovskaya, Fomin, Golovach and Pilipczuk, arXiv 1502.05614.
  auto [side, square] = find_square_grid(jumps, control);
  part.raise(
      {(side / 2) + 1,
       Reason::by_theorem("the graph holds a square grid of {2} vertices", CertificateKind::grid),
       {std::move(square)}});

  // Bolkema and Groothuis, arXiv 1701.08726: one, and the middle binomial coefficients.
  std::vector<Vertex> cube = find_hypercube(jumps, control);
  std::size_t hunters = 1;
  for (std::size_t row = 0, middle = 1; (std::size_t{4} << row) <= cube.size(); ++row) {
    hunters += middle;
    middle = middle * (row + 1) / ((row / 2) + 1);
  }
  part.raise(
      {hunters,
       Reason::by_theorem("the graph holds a hypercube of {2} vertices", CertificateKind::cube),
       {std::move(cube)}});
}

}  // namespace freki::hunters
