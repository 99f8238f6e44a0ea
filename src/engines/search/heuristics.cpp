// The methods that guess orders of landings, and those that take a bound from elsewhere.

#include "engines/inequalities.hpp"
#include "engines/orders/piece.hpp"
#include "engines/search/components.hpp"
#include "engines/search/methods.hpp"
#include "runtime/parallel.hpp"

namespace freki::search {
namespace {

/// Every other run starts afresh, from the best of some greedy sweeps.
class AnnealingMethod final : public MethodOn<Component> {
 public:
  using MethodOn::MethodOn;

  /// On most small graphs the exact search ends within a million steps.
  [[nodiscard]] Cost cost() const override { return {1, 1e6}; }

  void run(std::int64_t allowance) override {
    const Graph& graph = part.graph();
    const unsigned runs = 2 * control.threads();
    const std::uint32_t first_seed = std::exchange(seeds_used_, seeds_used_ + runs);
    std::mutex mutex;
    const auto take = [&](std::vector<Vertex> order, std::size_t team) {
      const std::scoped_lock lock(mutex);
      part.offer(team, std::move(order), true);
    };
    const std::vector<Vertex> best = part.witness();
    const std::int64_t share = std::max<std::int64_t>(allowance / runs, 300 * std::ssize(best));
    parallel_for(control.threads(), runs, [&](std::size_t run, unsigned /*worker*/) {
      WorkBudget budget(control);
      WorkCounter counter(budget);
      orders::Random random =
          orders::random_from(control.seed(first_seed + static_cast<std::uint32_t>(run)));
      std::pair<std::size_t, std::vector<Vertex>> start(SIZE_MAX, best);
      while (run >= runs / 2 && budget.spent() < share / 8) {
        auto order =
            orders::sweep_greedily({graph, graph.vertex_count()},
                                   static_cast<Vertex>(random() % best.size()), random, counter);
        if (const std::size_t team = team_of_order(graph, order); team < start.first)
          start = {team, std::move(order)};
      }
      constexpr double least_heat = 0.05;
      const double heat = std::pow(least_heat, orders::random_share(random));
      orders::anneal_landings(graph, start.second, heat, share, random, counter, take);
    });
  }

 private:
  std::uint32_t seeds_used_ = 0;
};

/// The helicopter game bounds the team from below, and its decompositions give orders.
class InequalitiesMethod final : public MethodOn<Component> {
 public:
  using MethodOn::MethodOn;

  /// An order is often far better than its inequality promises, so any work of the source may help.
  [[nodiscard]] bool applies() const override { return sources_.is_open(); }

  [[nodiscard]] Cost cost() const override {
    const std::size_t size = part.graph().vertex_count() + part.graph().edge_count();
    return {0.3, 3e6 + (50 * static_cast<double>(size))};
  }

  void run(std::int64_t allowance) override {
    sources_.work(allowance, [&](const TeamSearch& source, std::size_t /*team*/) {
      part.offer_order(order_by_regions(part.graph(), source.evidence().order));
    });
  }

 private:
  BoundSources sources_{part, Parameter::of(part.graph(), Rules())};
};

}  // namespace

void order_by_sweeps(Component& part) {
  const Graph& graph = part.graph();
  WorkBudget budget(part.control());
  WorkCounter counter(budget);
  orders::Random random = orders::random_from(part.control().seed());
  const orders::Piece whole{graph, graph.vertex_count()};
  part.offer_order(orders::sweep_greedily(whole, graph.vertex_count() - 1, random, counter));
  part.offer_order(orders::sweep_greedily(whole, part.witness().back(), random, counter));
}

void order_by_spanning_tree(Component& part) {
  part.offer_order(order_forest(SpanningForest(part.graph())));
}

void bound_by_dense_minor(Component& part) {
  auto [minor, degree] = find_dense_minor(part.graph(), part.control());
  part.raise(
      {degree + 1,
       Reason::by_theorem("a minor has no vertex of low enough degree", CertificateKind::degree),
       std::move(minor)});
}

std::unique_ptr<Method> by_annealing(Component& part) {
  return std::make_unique<AnnealingMethod>(part);
}

std::unique_ptr<Method> by_inequalities(Component& part) {
  return std::make_unique<InequalitiesMethod>(part);
}

}  // namespace freki::search
