#include "engines/contraction/counts.hpp"

#include "engines/contraction/costs.hpp"

namespace freki::contraction {
namespace {

/// For a divisor that leaves no rest. Most sizes are powers of two, and a shift is far quicker.
Count quotient_of(const Count& count, const Count& divisor) {
  return lsb(divisor) == msb(divisor) ? count >> lsb(divisor) : count / divisor;
}

/// The indices that fit, taken in their order. The others are sliced, and get the size 1.
std::vector<Index> keep_within(std::span<const Index> indices, const Count& max_size, Sizes& sizes,
                               std::vector<Index>& sliced) {
  std::vector<Index> kept;
  Count size = 1;
  for (const Index index : indices) {
    if (size * sizes[index] <= max_size) {
      size *= sizes[index];
      kept.push_back(index);
    } else {
      sizes[index] = 1;
      sliced.push_back(index);
    }
  }
  return kept;
}

}  // namespace

Count product_of(std::span<const Index> indices, const Sizes& sizes) {
  Count product = 1;
  for (const Index index : indices) product *= sizes[index];
  return product;
}

double weight_of_count(const Count& count) {
  const std::size_t dropped = std::max<std::size_t>(msb(count), 62) - 62;
  const auto top = (count >> dropped).convert_to<std::uint64_t>();
  return static_cast<double>(dropped) + std::log2(static_cast<double>(top));
}

Counts::Counts(const Network& network, const Tree& tree, std::span<const Index> sliced) {
  Sizes sizes = network.sizes;
  const Count slices = product_of(sliced, sizes);
  for (const Index index : sliced) sizes[index] = 1;
  size = product_of(network.output(), sizes);
  const Meetings meetings(network, tree);
  std::vector<Count> made(tree.size());
  // A tensor's size is given up once it is used, as all of them together may not be linear.
  const auto take_size = [&](Vertex node) {
    if (node < network.tensor_count()) return product_of(network.terms[node], sizes);
    return Count(std::move(made[node - network.tensor_count()]));
  };
  for (std::size_t step = 0; step < tree.size(); ++step) {
    Count larger = take_size(tree[step][0]);
    Count smaller = take_size(tree[step][1]);
    if (larger < smaller) larger.swap(smaller);
    larger *= quotient_of(smaller, product_of(meetings.shared[step], sizes));
    flops += larger;
    made[step] = quotient_of(larger, product_of(meetings.summed[step], sizes));
    if (made[step] > size) size = made[step];
  }
  flops *= slices;
}

void slice_to_fit(const Network& network, const Tree& tree, const Count& max_size,
                  std::vector<Index>& sliced) {
  Sizes sizes = network.sizes;
  for (const Index index : sliced) sizes[index] = 1;
  const Meetings meetings(network, tree);
  // A tensor keeps the output's indices, and then those that are summed soonest.
  std::vector<Vertex> summed_at(network.index_count(), no_vertex);
  for (Vertex step = 0; step < tree.size(); ++step)
    for (const Index index : meetings.summed[step]) summed_at[index] = step;
  const auto rank = [&](Index index) { return std::pair(summed_at[index] + 1, index); };

  const Vertex leaves = network.tensor_count();
  std::vector<std::vector<Index>> made(tree.size());
  for (Vertex step = 0; step < tree.size(); ++step) {
    std::vector<Index> indices;
    for (const Vertex operand : tree[step]) {
      for (const Index index : operand < leaves ? network.terms[operand] : made[operand - leaves])
        if (sizes[index] > 1 && summed_at[index] != step) indices.push_back(index);
      if (operand >= leaves) made[operand - leaves] = std::vector<Index>();
    }
    std::ranges::sort(indices, {}, rank);
    indices.erase(std::ranges::unique(indices).begin(), indices.end());
    made[step] = keep_within(indices, max_size, sizes, sliced);
  }
}

}  // namespace freki::contraction
