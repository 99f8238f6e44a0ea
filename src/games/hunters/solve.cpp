#include "freki/error.hpp"
#include "freki/hunters.hpp"
#include "games/hunters/lobster.hpp"
#include "graph/spanning_forest.hpp"

namespace freki::hunters {

Result solve(const Graph& graph, const Rules& rules, const Options& options) {
  if (options.pursuers != 1 || rules.may_stay || !rules.evader.empty() || graph.directed()) {
    throw InputError("hunters is solved for -k 1, the default rules and undirected graphs only");
  }
  Result result;
  result.pursuers = 1;
  const SpanningForest forest(graph);
  if (!forest.cycle.empty()) {
    result.obstacle = Obstacle{Obstacle::Kind::cycle, forest.cycle};
  } else if (forest.trees > 1 || graph.has_loop()) {
    throw InputError("hunters is solved on trees and on graphs with a cycle only");
  } else {
    result.obstacle = find_spider(graph);
    LoneHunter hunter;
    if (forest.trees == 1) {
      for (const Vertex& shot : hunter.shots(graph.edges())) result.strategy.push_back({&shot, 1});
    }
  }
  result.capture = !result.obstacle;
  if (result.obstacle) {
    result.bounds = {2, graph.vertex_count()};
    return result;
  }
  result.number = forest.trees;
  result.bounds = {forest.trees, forest.trees};
  result.rounds = result.strategy.size();
  result.fastest = true;
  return result;
}

}  // namespace freki::hunters
