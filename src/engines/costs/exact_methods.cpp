// The atoms prove nothing about the total where a vertex has size 1. But taking such vertices out
// of all bags changes no bag's cost, so the least total without them is a lower bound. Where no
// order meets that bound, only the search over all orders can close the gap.

#include "engines/costs/exact_methods.hpp"

#include "engines/costs/all_orders.hpp"

namespace freki::costs {

ExactMethods::Finding ExactMethods::take_turn(const Order& best, Control& control,
                                              std::int64_t steps) {
  if (!has_atoms_left_) return search_orders(control, steps);
  if (!has_orders_left_) return search_atoms(best, control, steps);
  if (!rest_) leave_out_size_one();
  Order inner;
  Order ones;
  for (const Vertex vertex : best) {
    if (problem_.sizes[vertex] == 1) {
      ones.push_back(vertex);
    } else {
      inner.push_back(static_cast<Vertex>(std::ranges::lower_bound(kept_, vertex) - kept_.begin()));
    }
  }
  Finding finding = search_atoms(inner, control, steps);
  if (finding.order) {
    for (Vertex& vertex : *finding.order) vertex = kept_[vertex];
    finding.order->insert(finding.order->end(), ones.begin(), ones.end());
  }
  return finding;
}

void ExactMethods::leave_out_size_one() {
  kept_ = first_vertices(problem_.count);
  std::erase_if(kept_, [&](Vertex vertex) { return problem_.sizes[vertex] == 1; });
  rest_.emplace(problem_, Subgraphs(problem_.graph).induced_by(kept_));
}

ExactMethods::Finding ExactMethods::search_atoms(const Order& best, Control& control,
                                                 std::int64_t steps) {
  if (!atoms_) {
    const Problem& problem = rest_ ? *rest_ : problem_;
    WorkBudget budget(control);
    WorkCounter counter(budget);
    atoms_.emplace(problem, Candidate(problem, best), counter);
  }
  std::optional<Order> order = atoms_->take_turn(best, control, steps);
  has_atoms_left_ = atoms_->has_work();
  return {atoms_->lower_bound(), std::move(order)};
}

/// This search can't be resumed, so each run gets several times the work of the one before.
ExactMethods::Finding ExactMethods::search_orders(Control& control, std::int64_t steps) {
  Finding finding;
  attempt(control, 8 * steps, [&](WorkBudget& budget) {
    WorkCounter counter(budget);
    finding.order = search_all_orders(problem_, counter);
    has_orders_left_ = false;
  });
  if (finding.order) finding.lower = ExactCosts(problem_, {problem_, *finding.order}).total;
  return finding;
}

}  // namespace freki::costs
