#include "engines/helicopter/regions.hpp"

#include <utility>

#include "rules/helicopter/rules.hpp"

namespace freki::helicopter {

Regions::Regions(const Graph& graph, const Rules& rules) {
  BreadthFirstSearch search(graph);
  for (const Vertex perch : rules.start) search.remove(perch);
  std::vector<Vertex> starts =
      rules.evader.empty() ? first_vertices(graph.vertex_count()) : rules.evader;
  std::erase_if(starts, [&](Vertex vertex) { return search.is_removed(vertex); });
  std::ranges::sort(starts);
  starts.erase(std::ranges::unique(starts).begin(), starts.end());
  surroundings = breadth_first(graph, starts);

  const auto fill = [&](std::span<const Vertex> seeds, VertexLists& regions) {
    for (const Vertex seed : seeds) {
      if (!search.is_removed(seed)) regions.push_back(search.take_component(seed));
    }
  };
  fill(starts, open);
  fill(surroundings, closed);
}

RegionsWithBorders::RegionsWithBorders(const Graph& graph, const VertexLists& regions) {
  std::vector<Vertex> place(graph.vertex_count(), no_vertex);
  for (std::size_t index = 0; index < regions.size(); ++index) {
    for (const Vertex vertex : regions[index]) {
      place[vertex] = free_count++;
      piece.original.push_back(vertex);
    }
  }
  std::vector<Edge> edges;
  std::vector<Vertex> copies;
  for (std::size_t index = 0; index < regions.size(); ++index) {
    for (const Vertex vertex : regions[index]) {
      for (const Vertex neighbour : graph.neighbours(vertex)) {
        if (place[neighbour] == no_vertex) {
          place[neighbour] = static_cast<Vertex>(piece.original.size());
          piece.original.push_back(neighbour);
          for (const Vertex copy : copies) edges.push_back({copy, place[neighbour]});
          copies.push_back(place[neighbour]);
        }
        if (place[vertex] < place[neighbour]) edges.push_back({place[vertex], place[neighbour]});
      }
    }
    for (const Vertex copy : copies) place[piece.original[copy]] = no_vertex;
    cliques.push_back(copies);
    copies.clear();
  }
  piece.graph = Graph(piece.original.size(), edges);
}

Order RegionsWithBorders::behind_perches(const Order& order) const {
  VertexLists bags = cliques;
  const VertexLists others = decompose(piece.graph, {piece.graph, order}).bags;
  for (std::size_t index = 0; index < others.size(); ++index) bags.push_back(others[index]);
  Order turned = order_of_bags(piece.graph.vertex_count(), bags);
  std::erase_if(turned, [&](Vertex vertex) { return vertex >= free_count; });
  return turned;
}

// A region's flights are a run of the strategy. Once the evader has the whole region, it lasts as
// long as they are deep. That is so as soon as the first perches are left, so few flights are
// played out.
std::size_t count_flights(const Graph& graph, const Rules& rules, const Strategy& strategy) {
  const auto count = static_cast<Vertex>(strategy.size());
  std::vector<Vertex> size(count + 1, 1);
  std::vector<Vertex> height(count + 1, 1);
  std::vector<Vertex> flight_to(graph.vertex_count());
  for (Vertex index = count; index-- > 0;) {
    const Vertex above = strategy[index].after.value_or(count);
    size[above] += size[index];
    height[above] = std::max(height[above], height[index] + 1);
    flight_to[strategy[index].to] = index;
  }
  const Rulebook rulebook(graph, rules);
  std::size_t most = 0;
  std::vector<std::tuple<Vertex, std::size_t, Position>> waiting{
      {0, 0, {rules.start, rulebook.starts({rules.start})}}};
  while (!waiting.empty()) {
    auto [index, flown, position] = std::move(waiting.back());
    waiting.pop_back();
    std::vector<Vertex> flights = std::move(position.territory);
    for (Vertex& each : flights) each = flight_to[each];
    std::ranges::sort(flights);
    for (auto next = flights.begin(); next != flights.end();) {
      while (index + size[index] <= *next) index += size[index];
      Territory part;
      while (next != flights.end() && *next < index + size[index])
        part.push_back(strategy[*next++].to);
      Move move = fly(position.pursuers, strategy[index].from, strategy[index].to);
      Territory left = rulebook.after(move, part);
      const bool has_all = left.size() + 1 == size[index];
      most = std::max(most, flown + (has_all ? height[index] : 1));
      if (!has_all)
        waiting.push_back({index + 1, flown + 1, {std::move(move.pursuers), std::move(left)}});
    }
  }
  return most;
}

}  // namespace freki::helicopter
