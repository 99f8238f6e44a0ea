// The output of the PACE challenges. Vertices are numbered from 1.

#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>
#include <utility>

#include "formats/contest.hpp"

namespace freki::io {
namespace {

/// Cuts the forest into pieces, each of which is one bag with its top's border. A bag for each
/// vertex could take the square of the graph's size, so pieces are as large as the width allows.
/// Returns for each vertex the top of its piece.
std::vector<Vertex> choose_pieces(const EliminationForest& forest) {
  std::vector<Vertex> tops = first_vertices(forest.place.size());
  std::vector<Vertex> sizes(tops.size(), 1);
  std::vector<Vertex> children;
  for (const Vertex vertex : std::views::reverse(forest.top_down)) {
    children.clear();
    forest.for_each_child(vertex, [&](Vertex child) { children.push_back(child); });
    std::ranges::sort(children, std::greater(),
                      [&](Vertex child) { return std::pair(forest.border_size[child], child); });
    for (const Vertex child : children) {
      if (sizes[vertex] + sizes[child] + forest.border_size[vertex] > forest.largest_bag) continue;
      sizes[vertex] += sizes[child];
      tops[child] = vertex;
    }
  }
  for (const Vertex vertex : forest.top_down) tops[vertex] = tops[tops[vertex]];
  return tops;
}

/// Hands write() each piece's bag, from the leaves up. Only the borders that no bag has taken in
/// yet are kept, and they are no more than the edges.
template <class Write>
void for_each_bag(const Graph& graph, const EliminationForest& forest, std::span<const Vertex> tops,
                  const Write& write) {
  std::vector<Vertex> listed_for(tops.size(), no_vertex);
  std::vector<Vertex> borders;
  // For each border there: where it starts, and the place of its region.
  std::vector<std::pair<std::size_t, Vertex>> waiting;
  std::vector<Vertex> bag;
  for (const Vertex top : std::views::reverse(forest.top_down)) {
    if (tops[top] != top) continue;
    bag.assign(1, top);
    for (std::size_t done = 0; done < bag.size(); ++done) {
      forest.for_each_child(bag[done], [&](Vertex child) {
        if (tops[child] == top) bag.push_back(child);
      });
    }
    const std::size_t own = bag.size();
    const Vertex place = forest.place[top];
    const auto list = [&](Vertex vertex) {
      if (forest.place[vertex] < place && std::exchange(listed_for[vertex], top) != top)
        bag.push_back(vertex);
    };
    for (std::size_t index = 0; index < own; ++index)
      std::ranges::for_each(graph.neighbours(bag[index]), list);
    for (; !waiting.empty() && waiting.back().second < place + forest.size[top];
         waiting.pop_back()) {
      std::ranges::for_each(std::span(borders).subspan(waiting.back().first), list);
      borders.resize(waiting.back().first);
    }
    waiting.emplace_back(borders.size(), place);
    std::ranges::copy(std::span(bag).subspan(own), std::back_inserter(borders));
    write(top, bag);
  }
}

void write_bag(Output& output, std::size_t number, std::span<const Vertex> bag) {
  output.write("b ");
  output.write_number(number);
  for (const Vertex vertex : bag) {
    output.put(' ');
    output.write_number(vertex + 1);
  }
  output.put('\n');
}

}  // namespace

void write_tree_decomposition(Output& output, const Graph& graph, const EliminationForest& forest) {
  const std::vector<Vertex> tops = choose_pieces(forest);
  std::vector<Vertex> numbers(tops.size());
  Vertex count = 0;
  for (const Vertex vertex : std::views::reverse(forest.top_down)) {
    if (tops[vertex] == vertex) numbers[vertex] = ++count;
  }
  output.print("s td {} {} {}\n", count, forest.largest_bag, graph.vertex_count());
  for_each_bag(graph, forest, tops, [&](Vertex top, std::span<const Vertex> bag) {
    write_bag(output, numbers[top], bag);
  });
  // The format wants one tree, so the components hang from the last bag.
  for (const Vertex top : std::views::reverse(forest.top_down)) {
    if (tops[top] != top || numbers[top] == count) continue;
    const Vertex parent = forest.parent[top];
    output.print("{} {}\n", numbers[top], parent == no_vertex ? count : numbers[tops[parent]]);
  }
}

void write_path_decomposition(Output& output, const Graph& graph, const VertexLists& bags) {
  std::size_t largest = 0;
  for (std::size_t index = 0; index < bags.size(); ++index)
    largest = std::max(largest, bags[index].size());
  output.print("s td {} {} {}\n", bags.size(), largest, graph.vertex_count());
  for (std::size_t index = 0; index < bags.size(); ++index)
    write_bag(output, index + 1, bags[index]);
  for (std::size_t number = 1; number < bags.size(); ++number)
    output.print("{} {}\n", number, number + 1);
}

void write_treedepth_decomposition(Output& output, const EliminationForest& forest) {
  output.print("{}\n", forest.depth);
  for (const Vertex parent : forest.parent) {
    output.write_number(parent == no_vertex ? 0 : parent + 1);
    output.put('\n');
  }
}

}  // namespace freki::io
