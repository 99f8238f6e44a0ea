// Graphs for tests. Everything random comes from a seeded generator.
#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include "freki/graph.hpp"

namespace freki::test {

class Random {
 public:
  explicit Random(std::uint32_t seed) : engine_(seed) {}

  /// Both ends count.
  Vertex between(Vertex least, Vertex most) {
    return least + static_cast<Vertex>(engine_() % (most - least + 1));
  }
  Vertex below(std::size_t limit) { return between(0, static_cast<Vertex>(limit - 1)); }
  bool chance(Vertex percent) { return below(100) < percent; }

  /// Different vertices below `limit`, in random order.
  std::vector<Vertex> sample(Vertex count, Vertex limit);

 private:
  std::mt19937 engine_;
};

/// One of each shape, from nauty's generators.
std::vector<Graph> all_trees(Vertex vertices);
std::vector<Graph> all_graphs(Vertex vertices);

Graph relabelled(const Graph& graph, Random& random);
Graph random_lobster(Vertex vertices, Random& random);
Graph random_forest(Vertex vertices, Random& random);
Graph random_graph(Vertex vertices, Vertex edge_percent, Random& random,
                   Direction direction = Direction::undirected, Vertex loop_percent = 0);
Graph random_bipartite(Vertex vertices, Vertex edge_percent, Random& random, Direction direction);

/// For failure messages.
std::string show(const Graph& graph);

}  // namespace freki::test
