#include "freki/search.hpp"
#include "games/search/glance.hpp"
#include "games/search/orders.hpp"
#include "games/search/team.hpp"
#include "graph/checks.hpp"
#include "runtime/outcome.hpp"

namespace freki::search {

Result solve(const Graph& graph, const Rules& /*rules*/, const Options& options) {
  require_undirected(graph);
  if (const auto number = options.with_rounds ? std::nullopt : number_at_a_glance(graph)) {
    return result_of_number<Result>(*number, options.pursuers);
  }
  Control control(options);
  TeamSearch search(graph, control);
  Result result;
  control.run(result, [&] { search.narrow(options.pursuers); });
  set_bounds(result, search.bounds(), search.proof());
  if (!set_team(result, options.pursuers)) return result;
  // An evader that never moves must be landed on, wherever it is.
  set_win(result, result.pursuers, graph.vertex_count(), graph.vertex_count());
  if (options.with_strategy) result.strategy = landings_of_order(graph, search.order());
  return result;
}

}  // namespace freki::search
