// The steps of a contraction are the bags of a tree decomposition of the line graph (Markov and Shi
// 2008). So if the line graph on some of the indices has a minor of least degree d, one step has
// k = d + 1 of those indices, and costs at least the product of the k smallest.
//
// Leave out the indices that only one term holds. Each index of that step is then on two or more of
// its three tensors: the two operands and the result. One of the three so has 2k / 3 of them, as in
// Robertson and Seymour's bound on branchwidth. That bounds the size, unless the tensor is an
// input. If no input has more than m of the indices, and the step has an input as an operand, the
// other two tensors have 2k - m between them. With two inputs the result has 2k - 2m.

#include "engines/contraction/lower_bounds.hpp"

#include "engines/contraction/line_graph.hpp"
#include "graph/minors.hpp"

namespace freki::contraction {
namespace {

/// The fewest indices on the largest tensor that is made, by the argument above.
std::size_t least_made(std::size_t on_step, std::size_t on_input) {
  const std::size_t twice = 2 * on_step;
  if (on_input >= on_step) return 0;
  return std::min({(twice + 2) / 3, (twice - on_input + 1) / 2, twice - (2 * on_input)});
}

}  // namespace

LowerBounds::LowerBounds(const Network& network)
    : size(product_of(network.output(), network.sizes)) {
  const Vertex count = network.tensor_count();
  if (count == 1) return;
  // A step costs at least its larger operand, and uses up two inputs at most. It is cheapest to
  // pair them off by size. Each other step costs 1 or more.
  std::vector<Count> inputs;
  inputs.reserve(count);
  for (Vertex tensor = 0; tensor < count; ++tensor)
    inputs.push_back(product_of(network.terms[tensor], network.sizes));
  std::ranges::sort(inputs, std::greater());
  flops = (count / 2) - 1;
  for (Vertex at = 0; at < count; at += 2) flops += inputs[at];
  flops = std::max(flops, size + (count - 2));
}

void LowerBounds::add_minors(const Network& network, Control& control) {
  if (network.tensor_count() == 1) return;
  const VertexLists holders = network.holders();
  Sizes rising;
  for (Index index = 0; index < network.index_count(); ++index)
    if (holders[index].size() > 1) rising.push_back(network.sizes[index]);
  std::ranges::sort(rising);
  // Small indices weaken the product, so each quarter of them is left out in turn.
  std::uint64_t least = 0;
  for (std::size_t quarter = 0; quarter < 4 && !rising.empty(); ++quarter) {
    if (std::exchange(least, rising[quarter * rising.size() / 4]) == least) continue;
    std::vector<bool> is_chosen(network.index_count());
    for (Index index = 0; index < network.index_count(); ++index)
      is_chosen[index] = holders[index].size() > 1 && network.sizes[index] >= least;
    std::size_t on_input = 0;
    for (Vertex tensor = 0; tensor < network.tensor_count(); ++tensor) {
      const auto chosen = std::ranges::count_if(network.terms[tensor],
                                                [&](Index index) { return is_chosen[index]; });
      on_input = std::max(on_input, static_cast<std::size_t>(chosen));
    }
    control.poll();
    const Graph graph(network.index_count(), line_edges(network, is_chosen));
    const std::size_t on_step = std::size_t{find_dense_minor(graph, control).least_degree} + 1;
    const auto smallest = [&](std::size_t count) {
      Count product = 1;
      for (const auto each : std::span(std::ranges::lower_bound(rising, least), count))
        product *= each;
      return product;
    };
    flops = std::max(flops, smallest(on_step) + (network.tensor_count() - 2));
    size = std::max(size, smallest(least_made(on_step, on_input)));
  }
}

}  // namespace freki::contraction
