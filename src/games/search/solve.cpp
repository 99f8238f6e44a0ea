#include "freki/search.hpp"
#include "games/search/glance.hpp"
#include "games/search/orders.hpp"
#include "games/search/team.hpp"
#include "graph/checks.hpp"
#include "runtime/outcome.hpp"

namespace freki::search {

Result solve(const Graph& graph, const Rules& /*rules*/, const Options& options) {
  require_undirected(graph);
  Result result;
  std::vector<Vertex> order;
  if (const auto number = options.with_strategy ? std::nullopt : number_at_a_glance(graph)) {
    set_bounds(result, {*number, *number}, "every way to clear the graph gets stuck");
  } else {
    Control control(options);
    TeamSearch search(graph, control);
    control.run(result, [&] { search.narrow(options.pursuers); });
    set_bounds(result, search.bounds(), search.proof());
    order = search.order();
  }
  result.pursuers = options.pursuers.value_or(result.bounds.upper);
  if (result.pursuers < result.bounds.lower) set_loss(result);
  if (result.pursuers < result.bounds.upper) return result;
  // An evader that never moves must be landed on, wherever it is.
  set_win(result, result.pursuers, graph.vertex_count(), graph.vertex_count());
  if (options.with_strategy) result.strategy = landings_of_order(graph, order);
  return result;
}

}  // namespace freki::search
