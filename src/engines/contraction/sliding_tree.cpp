// A slide follows one index of the subtree towards another tensor that holds it. Along the way only
// the subtree's own indices come and go, so a trial reads just the few words that hold those. A
// step that is passed gains the indices that lie behind it, and loses those that lay only ahead.
// The first set grows and the second shrinks, so once the passed steps get dearer they stay so, and
// the trial can end.

#include "engines/contraction/sliding_tree.hpp"

#include <numbers>
#include <tuple>

namespace freki::contraction {
namespace {

constexpr unsigned table_bits = 10;
constexpr std::size_t table_size = std::size_t{1} << table_bits;

struct Tables {
  Tables() noexcept {
    for (std::size_t at = 0; at < table_size; ++at) {
      powers[at] = std::exp2(static_cast<double>(at) / table_size);
      exponentials[at] = -std::log((static_cast<double>(at) + 0.5) / table_size);
    }
  }

  /// 2^x for x from 0 to 1.
  std::array<double, table_size> powers{};
  /// The quantiles of the exponential distribution.
  std::array<double, table_size> exponentials{};
};

const Tables tables;

/// The next side of the same node.
std::uint32_t turn(std::uint32_t port) { return port % 4 == 2 ? port - 2 : port + 1; }

/// The side that is neither of two.
std::uint32_t third(std::uint32_t one, std::uint32_t other) { return one ^ (~other & 3U); }

template <class Visit>
void for_each_bit(std::size_t word, std::uint64_t bits, const Visit& visit) {
  for (; bits != 0; bits &= bits - 1)
    visit((64 * word) + static_cast<std::size_t>(std::countr_zero(bits)));
}

}  // namespace

SlidingTree::SlidingTree(const Network& network, const Tree& tree)
    : step_count_(static_cast<Vertex>(tree.size())),
      nodes_((2 * tree.size()) + 2),
      tensors_((2 * tree.size()) + 1),
      strides_(tree.size()) {
  const Vertex leaves = step_count_ + 1;
  for (Vertex step = 0; step < step_count_; ++step) {
    for (Port side = 0; side < 2; ++side) {
      const Vertex operand = tree[step][side];
      const Port below =
          operand < leaves ? 4 * (step_count_ + operand) : (4 * (operand - leaves)) + 2;
      attach((4 * step) + side, {below, operand});
    }
  }
  attach((4 * (step_count_ - 1)) + 2, {4 * (step_count_ + leaves), 2 * step_count_});
  const VertexLists holders = network.holders();
  number_bits(network, tree, holders);
  fill_rows(network, tree, holders);
  busy_words_.resize(words_ + 1);
  groups_.resize(levels_.size());
  add_up();
}

/// Indices of one size get neighbouring bits, and among them so do those of neighbouring leaves.
/// A tensor's indices then fall into few groups.
void SlidingTree::number_bits(const Network& network, const Tree& tree,
                              const VertexLists& holders) {
  const LeafOrder order(tree);
  for (Index index = 0; index < network.index_count(); ++index)
    if (holders[index].size() > 1) index_of_.push_back(index);
  std::ranges::sort(index_of_, {}, [&](Index index) {
    return std::tuple(network.weights[index], order.first[holders[index][0]], index);
  });
  bit_of_.assign(network.index_count(), no_vertex);
  for (const Index index : index_of_) {
    bit_of_[index] = static_cast<Index>(levels_.size());
    levels_.push_back(to_level(network.weights[index]));
  }
  words_ = (levels_.size() / 64) + 1;
  whole_.assign(words_, ~std::uint64_t{0});
  peers_.resize(levels_.size());
  for (std::size_t start = 0, end = 0; start < levels_.size(); start = end) {
    std::uint64_t run = 0;
    for (; end < levels_.size() && end / 64 == start / 64 && levels_[end] == levels_[start]; ++end)
      run |= std::uint64_t{1} << (end % 64);
    std::ranges::fill(std::span(peers_).subspan(start, end - start), run);
  }
}

void SlidingTree::fill_rows(const Network& network, const Tree& tree, const VertexLists& holders) {
  const Vertex leaves = step_count_ + 1;
  rows_.resize(tensors_.size() * words_);
  const auto fill = [&](Vertex edge, std::span<const Index> indices) {
    for (const Index index : indices) {
      if (holders[index].size() == 1) {
        tensors_[edge].lone += to_level(network.weights[index]);
      } else {
        row(edge)[bit_of_[index] / 64] |= std::uint64_t{1} << (bit_of_[index] % 64);
      }
    }
  };
  for (Vertex leaf = 0; leaf < leaves; ++leaf) fill(leaf, network.terms[leaf]);
  fill(2 * step_count_, network.output());
  // Upwards each row gets all indices below it. Downwards it keeps those that are also elsewhere.
  for (Vertex step = 0; step + 1 < step_count_; ++step) {
    for (std::size_t word = 0; word < words_; ++word)
      row(leaves + step)[word] = word_of_step(nodes_[step], word);
  }
  for (Vertex step = step_count_; step-- > 0;) {
    const auto [left, right] = tree[step];
    nodes_[step].flops = tensors_[left].lone + tensors_[right].lone;
    for (std::size_t word = 0; word < words_; ++word) {
      const std::uint64_t above = row(leaves + step)[word];
      row(left)[word] &= above | row(right)[word];
      row(right)[word] &= above | row(left)[word];
      nodes_[step].flops += level_of(word, word_of_step(nodes_[step], word));
    }
  }
  for (Vertex edge = 0; edge < tensors_.size(); ++edge) {
    for (std::size_t word = 0; word < words_; ++word)
      tensors_[edge].size += level_of(word, row(edge)[word]);
  }
}

Level SlidingTree::level_of(std::size_t word, std::uint64_t bits) const {
  Level level = 0;
  for_each_bit(word, bits, [&](std::size_t bit) { level += levels_[bit]; });
  return level;
}

inline double SlidingTree::energy(Level level) const {
  constexpr Level range = 400;
  constexpr unsigned fine_bits = level_bits - table_bits;
  constexpr double slope = std::numbers::ln2 / level_unit;
  // The offset is the bias of a double's exponent.
  const auto biased = static_cast<std::uint64_t>(
      std::clamp(level - reference_, -range * level_unit, range * level_unit) +
      (1023 * level_unit));
  const auto fine = static_cast<int>(biased % (1U << fine_bits));
  return std::bit_cast<double>((biased >> level_bits) << 52U) *
         tables.powers[(biased >> fine_bits) % table_size] * (1 + (slope * fine));
}

void SlidingTree::add_up() {
  const auto steps = std::span(nodes_).first(step_count_);
  reference_ = 0;
  for (const Node& node : steps) reference_ = std::max(reference_, node.flops);
  total_ = 0;
  for (const Node& node : steps) total_ += energy(node.flops);
}

double SlidingTree::flops() const {
  Level level = reference_;
  for (const Index index : sliced_) level += levels_[bit_of_[index]];
  return (static_cast<double>(level) / level_unit) + std::log2(total_);
}

Level SlidingTree::size() const {
  Level largest = 0;
  for (Vertex edge = step_count_ + 1; edge < 2 * step_count_; ++edge)
    largest = std::max(largest, tensors_[edge].size);
  return largest;
}

inline void SlidingTree::attach(Port port, Link other) {
  link(port) = other;
  link(other.across) = {port, other.edge};
}

/// Makes the groups of the subtree's edge, and chooses as the guide one of its indices that leads
/// ahead, if there is one. Returns the level of all that lead ahead.
inline Level SlidingTree::gather(Vertex own, Vertex behind, Vertex ahead, std::uint64_t random,
                                 Bit& guide) {
  const std::uint64_t* const own_row = row(own);
  std::size_t busy = 0;
  for (std::uint32_t word = 0; word < words_; ++word) {
    busy_words_[busy] = word;
    busy += own_row[word] != 0 ? 1U : 0U;
  }
  std::size_t count = 0;
  Level level_ahead = 0;
  std::uint64_t best_draw = 0;
  const auto shift = static_cast<int>(random % 64);
  for (const std::size_t word : std::span(busy_words_).first(busy)) {
    for (std::uint64_t bits = own_row[word] & whole_[word]; bits != 0;) {
      const std::size_t bit = (64 * word) + static_cast<std::size_t>(std::countr_zero(bits));
      const std::uint64_t group = bits & peers_[bit];
      bits ^= group;
      groups_[count++] = {word, group, group & row(behind)[word], levels_[bit]};
      const std::uint64_t leading = group & row(ahead)[word];
      level_ahead += std::popcount(leading) * levels_[bit];
      random *= 0x9E3779B97F4A7C15U;
      const std::uint64_t draw = leading != 0 ? random : 0;
      guide.word = draw > best_draw ? word : guide.word;
      guide.mask = draw > best_draw ? leading : guide.mask;
      best_draw = std::max(best_draw, draw);
    }
  }
  const std::uint64_t turned = std::rotr(guide.mask, shift);
  guide.mask = std::rotl(turned & (~turned + 1), shift);
  group_count_ = count;
  return level_ahead;
}

/// Tries the slide without changing anything, and then goes as far as a random allowance over its
/// best point permits.
inline void SlidingTree::slide(Port own, Port ahead, double heat, RandomBits& random) {
  std::uint64_t coins = random();
  const Vertex behind = link(third(own, ahead)).edge;
  const Tensor moved = tensors_[link(own).edge];
  Bit guide;
  Level level_ahead = gather(link(own).edge, behind, link(ahead).edge, coins, guide);
  const std::span groups = std::span(groups_).first(group_count_);

  Link next = link(ahead);
  const double own_energy = energy(nodes_[own / 4].flops);
  const double allowance = heat * (own_energy + energy(nodes_[next.across / 4].flops) + floor_ +
                                   penalty(tensors_[next.edge].size));
  // The change in energy, were the subtree left out at the point that the slide has reached.
  double change = -own_energy;
  double least = 0;
  Level lone_behind = tensors_[behind].lone;
  std::size_t length = 0;
  std::size_t tried = 0;
  while (!is_leaf(next.across)) {
    const Port one = turn(next.across);
    const Port other = turn(one);
    const bool one_leads = (row(link(one).edge)[guide.word] & guide.mask) != 0;
    const bool other_leads = (row(link(other).edge)[guide.word] & guide.mask) != 0;
    coins = std::rotl(coins, 1);
    const bool takes_one = one_leads == other_leads ? (coins & 1U) != 0 : one_leads;
    const Port exit = takes_one ? one : other;
    const std::uint64_t* const aside = row(link(one ^ other ^ exit).edge);
    const std::uint64_t* const onward = row(link(exit).edge);
    Level level_behind = 0;
    Level level_onward = 0;
    for (Group& group : groups) {
      group.behind |= group.bits & aside[group.word];
      level_behind += std::popcount(group.behind) * group.level;
      level_onward += std::popcount(group.bits & onward[group.word]) * group.level;
    }
    const Tensor& target = tensors_[link(exit).edge];
    const Level old_flops = nodes_[exit / 4].flops;
    const Stride stride{exit, old_flops + level_behind - level_ahead + lone_behind - target.lone,
                        moved.size + moved.lone + target.size + target.lone - level_onward,
                        target.size - level_onward + level_behind};
    strides_[tried++] = stride;
    change += energy(stride.passed_flops) - energy(old_flops);
    change += penalty(stride.size) - penalty(tensors_[next.edge].size);
    const double here = change + energy(stride.own_flops);
    length = here <= least + allowance ? tried : length;
    least = std::min(least, here);
    if (guide.mask == 0 || (level_behind >= level_ahead && change > least + allowance)) break;
    level_ahead = level_onward;
    lone_behind = 0;
    next = link(exit);
  }
  work_ += 12 + (words_ / 4) + ((tried + 1) * (4 + groups.size())) + (length * (4 + (words_ / 4)));
  commit(own, ahead, length);
}

inline void SlidingTree::commit(Port own, Port ahead, std::size_t length) {
  const std::uint64_t* const moved = row(link(own).edge);
  for (const Stride& stride : std::span(strides_).first(length)) {
    const Port behind = third(own, ahead);
    const Link middle = link(ahead);
    const Link back = link(behind);
    const Link onward = link(stride.exit);
    std::uint64_t* __restrict const made = row(middle.edge);
    const std::uint64_t* const back_row = row(back.edge);
    const std::uint64_t* const aside = row(link(third(middle.across, stride.exit)).edge);
    const std::uint64_t* const onward_row = row(onward.edge);
    for (std::size_t word = 0, end = words_; word < end; ++word)
      made[word] = (back_row[word] | aside[word]) & (moved[word] | onward_row[word]);
    tensors_[middle.edge].size = stride.size;
    nodes_[stride.exit / 4].flops = stride.passed_flops;
    nodes_[own / 4].flops = stride.own_flops;
    attach(stride.exit, back);
    attach(behind, onward);
    ahead = behind;
  }
}

std::size_t SlidingTree::sweep(const Climate& climate, RandomBits& random) {
  floor_ = climate.floor * total_;
  cap_ = climate.cap;
  penalty_ = climate.penalty * total_;
  work_ = 0;
  for (Vertex step = 0; step < step_count_; ++step) {
    const std::uint64_t draw = random();
    // The largest of the three tensors seldom gains by a long slide, and the others' slides
    // include its short ones.
    Port largest = 4 * step;
    for (const Port port : {largest + 1, largest + 2})
      largest = tensors_[link(port).edge].size > tensors_[link(largest).edge].size ? port : largest;
    const Port own = (draw & 1U) != 0 ? turn(largest) : turn(turn(largest));
    Port ahead = (draw & 2U) != 0 ? largest : third(own, largest);
    if (is_leaf(link(ahead).across)) ahead = third(own, ahead);
    if (is_leaf(link(ahead).across)) continue;
    slide(own, ahead, climate.temperature * tables.exponentials[(draw >> 2U) % table_size], random);
  }
  add_up();
  return work_ + step_count_;
}

Tree SlidingTree::tree() const {
  const Vertex leaves = step_count_ + 1;
  const auto node_at = [&](Port port) {
    return is_leaf(port) ? (port / 4) - step_count_ : leaves + (port / 4);
  };
  const Port top = nodes_.back().links[0].across;
  Tree steps(step_count_);
  for (std::vector<Port> stack{top}; !stack.empty();) {
    const Port entry = stack.back();
    stack.pop_back();
    if (is_leaf(entry)) continue;
    const Port left = link(turn(entry)).across;
    const Port right = link(turn(turn(entry))).across;
    steps[entry / 4] = {node_at(left), node_at(right)};
    stack.push_back(left);
    stack.push_back(right);
  }
  return sorted_tree(leaves, steps, node_at(top));
}

void SlidingTree::toggle_slice(Index index) {
  const Index bit = bit_of_[index];
  whole_[bit / 64] ^= std::uint64_t{1} << (bit % 64);
  const bool was_sliced = std::erase(sliced_, index) != 0;
  if (!was_sliced) sliced_.push_back(index);
  const Level change = was_sliced ? levels_[bit] : -levels_[bit];
  for (Vertex edge = 0; edge < tensors_.size(); ++edge)
    tensors_[edge].size += has(edge, bit) ? change : 0;
  for (Node& node : std::span(nodes_).first(step_count_))
    node.flops += ((word_of_step(node, bit / 64) >> (bit % 64)) & 1U) != 0 ? change : 0;
  add_up();
}

Index SlidingTree::best_slice(Level cap, Index shunned, RandomBits& random) const {
  std::vector<double> relief(levels_.size());
  std::vector<std::uint64_t> candidates(words_);
  for (Vertex edge = step_count_ + 1; edge < 2 * step_count_; ++edge) {
    const Level excess = tensors_[edge].size - cap;
    for (std::size_t word = 0; excess > 0 && word < words_; ++word) {
      const std::uint64_t bits = row(edge)[word] & whole_[word] & ~row(2 * step_count_)[word];
      candidates[word] |= bits;
      for_each_bit(word, bits, [&](std::size_t bit) {
        relief[bit] += static_cast<double>(std::min(excess, levels_[bit]));
      });
    }
  }
  // The steps that hold an index cost no more when it is sliced. All others are repeated.
  std::vector<double> unrepeated(levels_.size());
  for (const Node& node : std::span(nodes_).first(step_count_)) {
    const double share = energy(node.flops) / total_;
    for (std::size_t word = 0; word < words_; ++word) {
      for_each_bit(word, word_of_step(node, word) & candidates[word],
                   [&](std::size_t bit) { unrepeated[bit] += share; });
    }
  }
  std::pair<double, Index> best(-1, no_vertex);
  for (std::size_t bit = 0; bit < levels_.size(); ++bit) {
    if (relief[bit] == 0) continue;
    const double repeated = std::max(0.0, 1 - unrepeated[bit]);
    const double growth =
        std::log2(1 + (repeated * (std::exp2(static_cast<double>(levels_[bit]) / level_unit) - 1)));
    // The constant lets the relief decide among indices that cost next to nothing.
    const double merit = relief[bit] * (1 + (0.2 * random.share())) / (growth + 0.02);
    best = std::max(best, {index_of_[bit] == shunned ? 0 : merit, index_of_[bit]});
  }
  return best.second;
}

std::vector<Index> SlidingTree::needless_slices(Level cap) const {
  std::vector<Index> needless;
  for (const Index index : sliced_) {
    const Index bit = bit_of_[index];
    Vertex edge = step_count_ + 1;
    while (edge < 2 * step_count_ && (tensors_[edge].size + levels_[bit] <= cap || !has(edge, bit)))
      ++edge;
    if (edge == 2 * step_count_) needless.push_back(index);
  }
  return needless;
}

}  // namespace freki::contraction
