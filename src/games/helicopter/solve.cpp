#include "freki/error.hpp"
#include "freki/helicopter.hpp"
#include "games/helicopter/forest_chase.hpp"
#include "graph/checks.hpp"
#include "graph/spanning_forest.hpp"

namespace freki::helicopter {

Result solve(const Graph& graph, const Rules& rules, const Options& options) {
  require_undirected(graph);
  require_perches(graph, rules.start, rules.evader, options.pursuers.value_or(rules.start.size()));
  const SpanningForest forest(graph);
  if (options.pursuers != 2 || !forest.cycle.empty()) {
    throw InputError("helicopter is solved only for -k 2 on a graph with no cycle");
  }
  return chase_in_forest(graph, forest, rules, options.with_strategy);
}

}  // namespace freki::helicopter
