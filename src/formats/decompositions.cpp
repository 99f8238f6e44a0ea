// The output of the PACE challenges. Vertices are numbered from 1.

#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

#include "formats/contest.hpp"
#include "graph/forest_parts.hpp"

namespace freki::io {
namespace {

void write_bag(Output& output, std::size_t number, std::span<const Vertex> bag) {
  output.write("b ");
  output.write_number(number);
  for (const Vertex vertex : bag) {
    output.put(' ');
    output.write_number(vertex + 1);
  }
  output.put('\n');
}

void write_bags(Output& output, std::size_t vertex_count, const VertexLists& bags) {
  std::size_t largest = 0;
  for (std::size_t index = 0; index < bags.size(); ++index)
    largest = std::max(largest, bags[index].size());
  output.print("s td {} {} {}\n", bags.size(), largest, vertex_count);
  for (std::size_t index = 0; index < bags.size(); ++index)
    write_bag(output, index + 1, bags[index]);
}

}  // namespace

void write_tree_decomposition(Output& output, const Graph& graph, const EliminationForest& forest) {
  const std::vector<Vertex> tops = tops_of_maximal_bags(forest);
  std::vector<Vertex> numbers(tops.size());
  Vertex count = 0;
  for (const Vertex vertex : std::views::reverse(forest.top_down)) {
    if (tops[vertex] == vertex) numbers[vertex] = ++count;
  }
  output.print("s td {} {} {}\n", count, forest.largest_bag, graph.vertex_count());
  std::vector<Vertex> bag;
  for_each_part(graph, forest, tops, [&](const ForestPart& part) {
    bag = part.members;
    bag.insert(bag.end(), part.border.begin(), part.border.end());
    write_bag(output, numbers[bag.front()], bag);
  });
  // The format wants one tree, so the components hang from the last bag.
  for (const Vertex top : std::views::reverse(forest.top_down)) {
    if (tops[top] != top || numbers[top] == count) continue;
    const Vertex parent = forest.parent[top];
    output.print("{} {}\n", numbers[top], parent == no_vertex ? count : numbers[tops[parent]]);
  }
}

void write_path_decomposition(Output& output, const Graph& graph, const VertexLists& bags) {
  write_bags(output, graph.vertex_count(), bags);
  for (std::size_t number = 1; number < bags.size(); ++number)
    output.print("{} {}\n", number, number + 1);
}

void write_rooted_tree(Output& output, std::size_t vertex_count, const RootedTree& tree) {
  write_bags(output, vertex_count, tree.bags);
  for (std::size_t number = 1; number < tree.bags.size(); ++number)
    output.print("{} {}\n", number, *tree.parents[number - 1] + 1);
}

void write_treedepth_decomposition(Output& output, const EliminationForest& forest) {
  output.print("{}\n", forest.depth);
  for (const Vertex parent : forest.parent) {
    output.write_number(parent == no_vertex ? 0 : parent + 1);
    output.put('\n');
  }
}

}  // namespace freki::io
