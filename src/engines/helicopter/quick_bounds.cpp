// The near-linear methods on the whole graph. Where their bounds differ, it is cut to its kernel.

#include "engines/helicopter/dissection.hpp"
#include "engines/helicopter/parts.hpp"
#include "engines/orders/piece.hpp"
#include "graph/grids.hpp"
#include "graph/spanning_forest.hpp"

namespace freki::helicopter {
namespace {

Reason by_least_degree() {
  return Reason::by_theorem("the graph has a minor in which each vertex has degree {1} or more",
                            CertificateKind::degree);
}

/// It is no quick method, so that it is left out where the quick ones have answered the question.
struct KernelMethod final : MethodOn<OrderedPart> {
  using MethodOn::MethodOn;
  [[nodiscard]] Cost cost() const override { return {.is_exact = true}; }
  void run(std::int64_t /*allowance*/) override { part.owner.cut_to_kernel(); }
};

}  // namespace

void bound_by_grid(OrderedPart& part) {
  constexpr Vertex fewest_vertices = 100;  // A smaller grid is in easy reach of the search.
  if (part.graph().vertex_count() < fewest_vertices) return;
  auto [side, grid] = find_square_grid(part.graph(), part.control());
  if (side < 2) return;
  part.raise(
      {side + 1,
       Reason::by_theorem("the graph holds a square grid of {2} vertices", CertificateKind::grid),
       {std::move(grid)}});
}

void bound_by_cycle(OrderedPart& part) {
  // On a graph that large, a short time limit may come before the dense minor.
  constexpr std::size_t many_edges = 100'000;
  if (part.graph().edge_count() < many_edges || part.lower() >= 3) return;
  std::vector<Vertex> cycle = SpanningForest(part.graph()).cycle;
  if (cycle.size() >= 3) part.raise({3, by_least_degree(), {std::move(cycle)}});
}

void order_by_least_degree(OrderedPart& part) {
  WorkBudget budget(part.control());
  WorkCounter counter(budget);
  orders::Random random = orders::random_from(part.control().seed());
  const Graph& graph = part.graph();
  part.offer_order(orders::order_by_degree({graph, graph.vertex_count()}, {}, random, counter));
}

void bound_by_dense_minor(OrderedPart& part) {
  auto [minor, degree] = find_dense_minor(part.graph(), part.control());
  if (degree > 0) part.raise({degree + 1, by_least_degree(), std::move(minor)});
}

void order_by_levels(OrderedPart& part) {
  part.offer_order(dissect_by_levels(part.graph(), part.control()));
}

std::unique_ptr<Method> by_kernel(OrderedPart& part) {
  return std::make_unique<KernelMethod>(part);
}

}  // namespace freki::helicopter
