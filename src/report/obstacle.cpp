#include "api/backing.hpp"
#include "graph/text.hpp"
#include "report/shown_result.hpp"
#include "report/words.hpp"

namespace freki::report {
namespace {

/// The first team of a table that leaves the robber a safe vertex.
void show_safe_vertices(const Graph& graph, const Certificate& table, ShownObstacle& obstacle) {
  const auto in_graph = [&](Vertex vertex) {
    return table.minor.empty() ? vertex : table.minor[vertex][0];
  };
  const std::size_t count = table.minor.empty() ? graph.vertex_count() : table.minor.size();
  for (std::size_t index = table.lists.size() / 2;
       index < std::min(table.lists.size(), table.sets.size()); ++index) {
    VertexLists safe;
    for (Vertex vertex = 0; vertex < count; ++vertex) {
      if (table.sets.contains(index, vertex)) safe.push_back(std::array{in_graph(vertex)});
    }
    if (safe.empty()) continue;
    obstacle.groups = safe;
    std::ranges::transform(table.lists[index], std::back_inserter(obstacle.pursuers), in_graph);
    obstacle.caption +=
        " Here is one placement, with the vertices that are safe for a robber that is to move.";
    return;
  }
}

}  // namespace

std::optional<ShownObstacle> find_obstacle(const api::Claim& claim) {
  const api::Game& game = *claim.game;
  if (const auto& found = claim.obstacle; found && obstacle_applies(claim)) {
    if (!is_obstacle(claim.graph, *found))
      claim.source.fail("the result is wrong: its obstacle is not in the graph");
    const bool is_cycle = found->kind == hunters::Obstacle::Kind::cycle;
    ShownObstacle obstacle{
        fmt::format("The rabbit escapes 1 hunter on this {}.",
                    is_cycle ? "cycle" : "spider, which has three legs of three edges")};
    for (const Vertex vertex : found->vertices) obstacle.groups.push_back(std::array{vertex});
    return obstacle;
  }
  const Certificate* best = nullptr;
  for (const Certificate& each :
       claim.proof ? std::span(claim.proof->certificates) : std::span<const Certificate>()) {
    if (!each.rounds && (best == nullptr || each.team > best->team)) best = &each;
  }
  if (best == nullptr) return std::nullopt;
  ShownObstacle obstacle{fmt::format("Why {} won't do: {}.", counted(best->team, game.pursuer),
                                     name_certificate(claim.graph, *best))};
  const bool is_retract = game.pieces == Pieces::walkers;
  for (Vertex index = 0;
       index < (best->minor.empty() ? claim.graph.vertex_count() : best->minor.size()); ++index) {
    const std::span<const Vertex> set =
        best->minor.empty() ? std::span<const Vertex>(&index, 1) : best->minor[index];
    // An expanded forest has vertices that the graph doesn't.
    std::vector<Vertex> group(set.begin(), is_retract ? set.begin() + 1 : set.end());
    std::erase_if(group, [&](Vertex vertex) { return vertex >= claim.graph.vertex_count(); });
    obstacle.groups.push_back(group);
  }
  if (best->kind == CertificateKind::safe_positions)
    show_safe_vertices(claim.graph, *best, obstacle);
  return obstacle;
}

}  // namespace freki::report
