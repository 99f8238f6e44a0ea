// One hunter on a tree, in linear time. The theorem is Britnell and Wildon's and Haslegrave's.
//
// Call the leaves feet, the leaves of what remains knees, and the rest the spine. Where the spine
// branches there is a spider with three legs of three edges, and the rabbit escapes. Otherwise the
// spine is a path.
//
// A tree is bipartite, so there are two rabbits in effect, one for each colour of the start, and a
// shot threatens only one of them. A rabbit that is left alone for a round wins its ground back, so
// the shortest plans deal with one and then the other. Each takes a sweep: start on a knee at one
// end of the spine, walk along the spine, step out to every knee and back, and stop on a knee at
// the far end. What is free is the direction of each sweep and the order of the knees at each spine
// vertex, so the smallest plan takes the knees in rising order, and the smaller direction.
//
// The second sweep must start on the colour on which the first one ended. Turning back always does
// that, and going the same way again does when the spine has an odd number of vertices.

#include "games/hunters/lobster.hpp"

#include <algorithm>

#include "graph/spanning_forest.hpp"

namespace freki::hunters {

Skeleton::Skeleton(const Graph& forest) : forest_(forest), part_(forest.vertex_count()) {
  for (Vertex vertex = 0; vertex < forest.vertex_count(); ++vertex) {
    part_[vertex] = forest.degree(vertex) > 1 ? Part::knee : Part::foot;
  }
  for (Vertex vertex = 0; vertex < forest.vertex_count(); ++vertex) {
    if (part_[vertex] == Part::knee && count_neighbours(vertex, Part::knee) > 1) {
      part_[vertex] = Part::spine;
    }
  }
}

Vertex Skeleton::count_neighbours(Vertex vertex, Part least) const {
  return static_cast<Vertex>(std::ranges::count_if(
      forest_.neighbours(vertex), [&](Vertex neighbour) { return part_[neighbour] >= least; }));
}

Vertex Skeleton::next_neighbour(Vertex vertex, Part least, Vertex except) const {
  for (const Vertex neighbour : forest_.neighbours(vertex)) {
    if (neighbour != except && part_[neighbour] >= least) return neighbour;
  }
  return no_vertex;
}

std::optional<Obstacle> Skeleton::find_spider() const {
  for (Vertex body = 0; body < forest_.vertex_count(); ++body) {
    if (part_[body] != Part::spine || count_neighbours(body, Part::spine) < 3) continue;
    Obstacle spider{Obstacle::Kind::spider, {body}};
    for (const Vertex hip : forest_.neighbours(body)) {
      if (part_[hip] != Part::spine) continue;
      const Vertex knee = next_neighbour(hip, Part::knee, body);
      const Vertex foot = next_neighbour(knee, Part::foot, hip);
      spider.vertices.insert(spider.vertices.end(), {hip, knee, foot});
      if (spider.vertices.size() == 10) return spider;
    }
  }
  return std::nullopt;
}

std::vector<Vertex> Skeleton::walk_spine() const {
  std::vector<Vertex> spine;
  for (Vertex end = 0; end < forest_.vertex_count() && spine.empty(); ++end) {
    if (part_[end] != Part::spine || count_neighbours(end, Part::spine) > 1) continue;
    for (Vertex behind = no_vertex, here = end; here != no_vertex;) {
      spine.push_back(here);
      here = next_neighbour(here, Part::spine, behind);
      behind = spine.back();
    }
  }
  return spine;
}

std::vector<Vertex> Skeleton::sweep(const std::vector<Vertex>& spine) const {
  std::vector<Vertex> shots;
  for (const Vertex vertex : spine) {
    if (!shots.empty()) shots.push_back(vertex);
    for (const Vertex neighbour : forest_.neighbours(vertex)) {
      if (part_[neighbour] == Part::knee) shots.insert(shots.end(), {neighbour, vertex});
    }
  }
  shots.pop_back();  // There is no need to step back from the last knee.
  return shots;
}

std::vector<Vertex> Skeleton::shots_without_spine() const {
  std::vector<Vertex> knees;
  for (Vertex vertex = 0; vertex < forest_.vertex_count(); ++vertex) {
    if (part_[vertex] == Part::knee) knees.push_back(vertex);
  }
  if (knees.size() == 2) return {knees[0], knees[1], knees[1], knees[0]};
  if (knees.size() == 1) return {knees[0], knees[0]};
  // A lone vertex takes one shot, and a lone edge two at the same end.
  std::vector<Vertex> shots(forest_.vertex_count(), 0);
  return shots;
}

std::vector<Vertex> Skeleton::shots() const {
  std::vector<Vertex> spine = walk_spine();
  if (spine.empty()) return shots_without_spine();
  std::vector<Vertex> first = sweep(spine);
  std::ranges::reverse(spine);
  std::vector<Vertex> second = sweep(spine);
  if (second < first) first.swap(second);
  if (spine.size() % 2 == 1) second = first;
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace freki::hunters
