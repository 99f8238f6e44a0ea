#include <algorithm>
#include <set>

#include "graph/structure.hpp"
#include "view/story.hpp"

namespace freki::view {

std::vector<Vertex> run_from(const Graph& graph, std::vector<Vertex> starts,
                             const std::vector<Vertex>& perches) {
  std::vector<bool> is_closed(graph.vertex_count());
  for (const Vertex perch : perches) is_closed[perch] = true;
  for (const Vertex start : starts) is_closed[start] = true;
  for (std::size_t done = 0; done < starts.size(); ++done) {
    for (const Vertex next : graph.neighbours(starts[done])) {
      if (!is_closed[next]) starts.push_back(next);
      is_closed[next] = true;
    }
  }
  return starts;
}

Story tell(const Graph& graph, const hunters::Rules& rules, const hunters::Plan& plan) {
  Story story{
      {.region = rules.evader.empty() ? first_vertices(graph.vertex_count()) : rules.evader}};
  for (std::size_t round = 0; round < std::min(plan.size(), max_story_rounds); ++round) {
    if (story.back().region.empty()) break;
    const std::set shots(plan[round].begin(), plan[round].end());
    std::vector<bool> is_reached(graph.vertex_count());
    for (const Vertex vertex : story.back().region) {
      if (shots.contains(vertex)) continue;
      for (const Vertex next : graph.neighbours(vertex)) is_reached[next] = true;
      if (rules.may_stay || graph.degree(vertex) == 0) is_reached[vertex] = true;
    }
    story.push_back({{shots.begin(), shots.end()}, first_vertices(graph.vertex_count())});
    std::erase_if(story.back().region, [&](Vertex vertex) { return !is_reached[vertex]; });
  }
  return story;
}

Story tell(const Graph& graph, std::size_t team, const search::Strategy& strategy) {
  Story story{{.region = first_vertices(graph.vertex_count())}};
  for (const auto& [from, to] : strategy) {
    if (story.back().region.empty() || story.size() > max_story_rounds) break;
    Frame frame = story.back();
    std::vector<Vertex>& perches = frame.pursuers;
    const auto lift = [&](Vertex perch) { perches.erase(std::ranges::find(perches, perch)); };
    if (from) {
      lift(*from);
    } else if (perches.size() == team) {
      std::ranges::sort(perches);
      lift(*std::ranges::find_if(perches, [&](Vertex perch) {
        return std::ranges::count(perches, perch) > 1 ||
               std::ranges::find_first_of(frame.region, graph.neighbours(perch)) ==
                   frame.region.end();
      }));
    }
    frame.region = run_from(graph, frame.region, perches);
    std::erase(frame.region, to);
    perches.push_back(to);
    story.push_back(std::move(frame));
  }
  return story;
}

}  // namespace freki::view
