#include "graph/forest_parts.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace freki {

void for_each_part(const Graph& graph, const EliminationForest& forest,
                   std::span<const Vertex> tops,
                   const std::function<void(const ForestPart&)>& visit) {
  std::vector<Vertex> listed_for(tops.size(), no_vertex);
  std::vector<Vertex> borders;
  // For each border in `borders`: where it starts, and the place of its region.
  std::vector<std::pair<std::size_t, Vertex>> waiting;
  ForestPart part;
  for (const Vertex top : std::views::reverse(forest.top_down)) {
    if (tops[top] != top) continue;
    part.members.assign(1, top);
    part.border.clear();
    part.hanging.clear();
    const Vertex place = forest.place[top];
    const auto list = [&](Vertex vertex) {
      if (forest.place[vertex] < place && std::exchange(listed_for[vertex], top) != top)
        part.border.push_back(vertex);
    };
    for (std::size_t done = 0; done < part.members.size(); ++done) {
      std::ranges::for_each(graph.neighbours(part.members[done]), list);
      forest.for_each_child(part.members[done], [&](Vertex child) {
        if (tops[child] == top) part.members.push_back(child);
      });
    }
    std::size_t end = borders.size();
    for (; !waiting.empty() && waiting.back().second < place + forest.size[top];
         waiting.pop_back()) {
      const std::size_t start = waiting.back().first;
      part.hanging.emplace_back(borders.data() + start, end - start);
      end = start;
      std::ranges::for_each(part.hanging.back(), list);
    }
    visit(part);
    borders.resize(end);
    waiting.emplace_back(end, place);
    borders.insert(borders.end(), part.border.begin(), part.border.end());
  }
}

std::vector<Vertex> tops_of_maximal_bags(const EliminationForest& forest,
                                         std::span<const Vertex> ranks, Vertex first_bagless) {
  std::vector<Vertex> tops = first_vertices(forest.place.size());
  for (const Vertex vertex : forest.top_down) {
    Vertex chosen = no_vertex;
    forest.for_each_child(vertex, [&](Vertex child) {
      if (child >= first_bagless || forest.border_size[child] <= forest.border_size[vertex]) return;
      if (chosen == no_vertex || (!ranks.empty() && ranks[child] > ranks[chosen])) chosen = child;
    });
    if (chosen != no_vertex) tops[chosen] = tops[vertex];
  }
  return tops;
}

}  // namespace freki
