#include "engines/costs/count.hpp"

#include <ranges>

#include "graph/forest_parts.hpp"

namespace freki::costs {
namespace {

/// The sum of counts[i] * base^i. Halving the list keeps a width in the millions quick.
Count sum_of_powers(std::span<const std::uint64_t> counts, std::uint64_t base) {
  if (counts.size() == 1) return counts.front();
  const std::size_t half = counts.size() / 2;
  return sum_of_powers(counts.first(half), base) + (pow(Count(base), static_cast<unsigned>(half)) *
                                                    sum_of_powers(counts.subspan(half), base));
}

}  // namespace

ExactCosts::ExactCosts(const Problem& problem, const Candidate& candidate)
    : width(std::int64_t{candidate.score.largest_bag} - 1) {
  if (problem.count == 0) return;
  const EliminationForest& forest = candidate.forest;
  const std::vector<Vertex> tops = tops_of_maximal_bags(forest, {}, problem.count);
  if (!problem.has_equal_sizes) {
    for_each_part(problem.graph, forest, tops, [&](const ForestPart& part) {
      if (part.members.front() >= problem.count) return;
      const Count cost = cost_of_bag(problem, part.members) * cost_of_bag(problem, part.border);
      total += cost;
      if (cost > largest) largest = cost;
    });
    return;
  }
  // With equal sizes the bags need not be listed, only counted by their number of vertices.
  std::vector<Vertex> members(problem.count);
  for (Vertex vertex = 0; vertex < problem.count; ++vertex) ++members[tops[vertex]];
  std::vector<std::uint64_t> counts(candidate.score.largest_bag + 1);
  for (Vertex top = 0; top < problem.count; ++top) {
    if (members[top] > 0) ++counts[members[top] + forest.border_size[top]];
  }
  largest = pow(Count(problem.sizes.front()), candidate.score.largest_bag);
  total = sum_of_powers(counts, problem.sizes.front());
}

}  // namespace freki::costs
