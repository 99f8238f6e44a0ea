// The methods that find plans by sweeping: along a quick order, along the spines of a tree, and
// along the landings of node search.

#include "engines/hunters/components.hpp"
#include "engines/hunters/lobster.hpp"
#include "engines/hunters/methods.hpp"
#include "engines/hunters/territory_closure.hpp"
#include "engines/inequalities.hpp"
#include "engines/proving.hpp"
#include "structures/vertex_set.hpp"

namespace freki::hunters {
namespace {

/// The minor is a tree. The search on its spider's ten vertices is too short to need a limit.
Certificate certify_spider(const Graph& jumps, const VertexLists& tree, std::size_t team,
                           Control& /*control*/) {
  std::vector<Vertex> spider = find_spider(quotient(jumps, tree))->vertices;
  for (Vertex& vertex : spider) vertex = tree[vertex][0];
  const Options no_limits{.memory_limit = SIZE_MAX, .threads = 1};
  Control unlimited(no_limits);
  const Graph part = Subgraphs(jumps).induced_by(spider).graph;
  return in_whole_graph(close_territories(part, {}, team, std::nullopt, unlimited), spider);
}

class TreeOrdersMethod final : public MethodOn<Component> {
 public:
  using MethodOn::MethodOn;

  [[nodiscard]] bool applies() const override {
    return part.is_tree() && part.wanted() > team_without_order_;
  }
  [[nodiscard]] Cost cost() const override { return {}; }

  void run(std::int64_t /*allowance*/) override {
    const std::size_t team = part.wanted();
    const bool has_ended = attempt(control, steps_, [&](WorkBudget& budget) {
      if (const auto order = order_tree(part.graph(), team, budget))
        part.offer_plan(sweep_along(part.graph(), *order, team, control));
      if (part.upper() > team) team_without_order_ = team;
    });
    if (!has_ended) steps_ *= 3;
  }

 private:
  /// A search that is cut short is lost, so each gets three times the steps of the last.
  std::int64_t steps_ = 800'000;
  std::size_t team_without_order_ = 0;
};

class NodeSearchMethod final : public MethodOn<Component> {
 public:
  using MethodOn::MethodOn;

  /// A sweep often takes fewer hunters than the inequality promises, so any better order may help.
  [[nodiscard]] bool applies() const override { return is_strong_ && sources_.is_open(); }

  [[nodiscard]] Cost cost() const override {
    const Vertex count = part.graph().vertex_count();
    if (count > max_set_capacity) return {1};
    constexpr double steps_of_most_searches = 2.5e6;  // Those in reach have mostly ended by then.
    const double weight = 0.3 / weight_of_exact_search(part.bounds(), 2, count);
    return {weight, weight * steps_of_most_searches};
  }

  void run(std::int64_t allowance) override {
    sources_.work(allowance, [&](const TeamSearch& source, std::size_t /*team*/) {
      part.offer_plan(sweep_along(part.graph(), source.evidence().order, part.enough(), control));
    });
  }

 private:
  /// A sweep is for a strong component, which a graph with starts need not be.
  bool is_strong_ = part.starts.empty() || components(part.graph()).size() == 1;
  /// The rules are built into the jumps.
  BoundSources sources_{part, Parameter::of(part.graph(), Rules())};
};

}  // namespace

void plan_by_sweep(Component& part) {
  if (part.upper() <= part.enough()) return;
  const Graph& graph = part.graph();
  if (part.is_tree()) {
    LoneHunter hunter;
    Plan plan;
    for (const Vertex& shot : hunter.shots(graph.edges())) plan.push_back({&shot, 1});
    if (plan.empty() && part.starts.empty()) {
      part.raise({2,
                  {"the graph has a spider with three legs of three edges", certify_spider},
                  {first_vertices(graph.vertex_count())}});
    }
    if (!plan.empty() && part.asked().value_or(1) <= 1) {
      part.offer_plan(std::move(plan));
      return;
    }
  }
  part.offer_plan(sweep(graph, part.enough(), part.control()));
}

std::unique_ptr<Method> by_tree_orders(Component& part) {
  return std::make_unique<TreeOrdersMethod>(part);
}

std::unique_ptr<Method> by_inequalities(Component& part) {
  return std::make_unique<NodeSearchMethod>(part);
}

}  // namespace freki::hunters
