#include <gtest/gtest.h>

#include "freki/freki.hpp"
#include "graph/structure.hpp"

namespace freki::test::of_graph {
namespace {

TEST(Graph, CountsRepeatedEdgesOnceAndKeepsLoops) {
  const Graph graph(3, {{2, 0}, {0, 2}, {1, 1}, {1, 1}, {0, 1}});
  EXPECT_EQ(graph.edges(), (std::vector<Edge>{{0, 1}, {0, 2}, {1, 1}}));
  EXPECT_EQ(graph.edge_count(), 3U);
  EXPECT_TRUE(graph.has_loop());
}

TEST(Graph, KeepsArcsOneWay) {
  const Graph graph(2, {{1, 0}, {1, 0}}, Direction::directed);
  EXPECT_TRUE(graph.has_edge(1, 0));
  EXPECT_FALSE(graph.has_edge(0, 1));
  EXPECT_EQ(graph.edge_count(), 1U);
}

TEST(Graph, RefusesUnknownEndsAndHugeSizes) {
  EXPECT_THROW(Graph(2, {{0, 2}}), InputError);
  EXPECT_THROW(Graph(max_vertices + 1, {}), InputError);
}

TEST(BreadthFirstSearch, KeepsToItsRadiusAndAvoidsWhatIsRemoved) {
  using List = std::vector<Vertex>;
  const Graph ring = family("cycle:8");
  BreadthFirstSearch search(ring);
  EXPECT_EQ(search.run(0, 2), (List{0, 1, 7, 2, 6}));
  search.remove(1);
  EXPECT_EQ(search.run(2), (List{2, 3, 4, 5, 6, 7, 0}));
  EXPECT_EQ(search.distance(0), 6U);
  search.remove(5);
  EXPECT_EQ(search.take_component(3), (List{3, 2, 4}));
  EXPECT_EQ(search.run(List{3, 7, 7}), (List{7, 0, 6}));
}

TEST(Labels, MatchOnlyTheirExactText) {
  const Labels numbers = Labels::named({"1", "2", "3"});
  EXPECT_EQ(numbers.find("3"), 2U);
  for (const char* other : {"0", "4", "03", "+3", "", "3 "}) EXPECT_FALSE(numbers.find(other));
  EXPECT_EQ(Labels::named({"b", "a"}).find("a"), 1U);
  EXPECT_THROW(Labels::named({"a", "a"}), InputError);
}

TEST(Families, HaveTheRightSizes) {
  struct Size {
    const char* name;
    Vertex vertices;
    std::size_t edges;
  };
  for (const auto& [name, vertices, edges] :
       {Size{"path:0", 0, 0},         Size{"path:7", 7, 6},
        Size{"cycle:5", 5, 5},        Size{"complete:5", 5, 10},
        Size{"star:6", 6, 5},         Size{"grid:3x4", 12, 17},
        Size{"torus:3x4", 12, 24},    Size{"torus:1x2", 2, 1},
        Size{"hypercube:0", 1, 0},    Size{"hypercube:4", 16, 32},
        Size{"petersen", 10, 15},     Size{"petersen:7,3", 14, 21},
        Size{"bipartite:3x4", 7, 12}, Size{"full-tree:3,2", 13, 12},
        Size{"full-tree:0,5", 1, 0},  Size{"king:3x4", 12, 29},
        Size{"hex:3x4", 12, 23},      Size{"dodecahedron", 20, 30},
        Size{"heawood", 14, 21},      Size{"robertson", 19, 38},
        Size{"tree:0", 0, 0},         Size{"tree:30,5", 30, 29},
        Size{"lobster:2", 2, 1},      Size{"regular:12,11", 12, 66}}) {
    EXPECT_EQ(family(name).vertex_count(), vertices) << name;
    EXPECT_EQ(family(name).edge_count(), edges) << name;
  }
}

TEST(Families, RandomOnesHaveTheirShapeAndFollowTheSeed) {
  for (int seed = 0; seed < 30; ++seed) {
    const std::string end = "," + std::to_string(seed);
    EXPECT_EQ(components(family("tree:40" + end)).size(), 1U);
    EXPECT_EQ(hunters::solve(family("lobster:90" + end), {}, {.pursuers = 1}).capture, true);
    const Graph regular = family("regular:16," + std::to_string(seed % 16) + end);
    for (Vertex vertex = 0; vertex < 16; ++vertex) EXPECT_EQ(regular.degree(vertex), seed % 16);
  }
  EXPECT_EQ(family("regular:20,3").edges(), family("regular:20,3,0").edges());
  EXPECT_NE(family("regular:20,3").edges(), family("regular:20,3,1").edges());
}

TEST(Families, RefuseBadAndHugeSizes) {
  for (const char* name :
       {"path", "path:", "path:-1", "path:3x3", "cycle:2", "grid:5", "grid:5x", "petersen:3",
        "moon:3", "petersen:6,3", "regular:5,3", "regular:4,4", "full-tree:9,99", "heawood:1",
        "hypercube:64", "complete:100000", "grid:4294967296x4294967296"}) {
    EXPECT_THROW(family(name), InputError) << name;
  }
}

}  // namespace
}  // namespace freki::test::of_graph
