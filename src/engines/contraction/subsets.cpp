// Dynamic programming over all subsets of the tensors (Lam, Sadayappan and Wenger 1997): the best
// tree for a set is the best over its splits in two. Outer products are included, since an optimal
// tree may need them. That takes 3^n / 2 steps.
//
// The table is filled in floating point. Where its rounding could hide a difference of 1, all
// splits that come near the best are compared again with exact counts.

#include "engines/contraction/subsets.hpp"

#include <bit>
#include <map>

namespace freki::contraction {
namespace {

using Subset = std::uint32_t;

/// The table for so many tensors takes 200 million steps, and each more triples that.
constexpr Vertex most_exact_tensors = 18;
/// Above this weight of all indices a double may overflow, and all splits are counted exactly. That
/// is far slower.
constexpr double most_rounded_weight = 1000;
constexpr Vertex most_unrounded_tensors = 10;
/// A value in the table has some thousand roundings at most, which below this add up to under 0.1.
constexpr double surely_exact = 0x1p36;

bool fits_a_double(const Network& network) {
  double weight = 0;
  for (const double each : network.weights) weight += each;
  return weight <= most_rounded_weight;
}

/// Calls visit(part, rest) once for each split of a set in two.
template <class Visit>
void for_each_split(Subset set, const Visit& visit) {
  const Subset others = set & (set - 1);
  for (Subset part = others; part != 0; part = (part - 1) & others) visit(part, set ^ part);
}

class SubsetTable {
 public:
  SubsetTable(const Network& network, WorkCounter& counter)
      : sizes_(network.sizes),
        counter_(counter),
        tensor_count_(network.tensor_count()),
        all_((Subset{1} << tensor_count_) - 1),
        is_rounded_(fits_a_double(network)),
        holders_(network.index_count()),
        is_allowed_(all_ + 1, true) {
    for (Vertex term = 0; term <= tensor_count_; ++term)
      for (const Index index : network.terms[term]) holders_[index] |= Subset{1} << term;
    const std::vector<double> inner = fold(network.weights, ~Subset{0}, 0, std::plus());
    const std::vector<double> within = fold(network.weights, all_, 0, std::plus());
    for (Subset set = 0; set <= all_; ++set)
      weights_.push_back(within[all_] - within[all_ ^ set] - inner[set]);
  }

  /// Allows only the sets whose tensors are within the larger of `max_size` and the least size.
  void keep_to(const Count& max_size) {
    const double least = least_weight();
    std::vector<Count> caps{max_size};
    for (Subset set = 1; set <= all_; ++set) {
      if (std::has_single_bit(set) || std::abs(weights_[set] - least) > tolerance) continue;
      counter_.count(10 * holders_.size());
      caps.push_back(std::max(size_of(set), max_size));
    }
    std::ranges::sort(caps);
    caps.erase(std::ranges::unique(caps).begin(), caps.end());
    for (const Count& cap : caps)
      if (allow_up_to(cap)) return;
  }

  Tree solve(double enough) {
    if (is_rounded_) fill(enough);
    Tree tree;
    append(all_, tree);
    return tree;
  }

 private:
  struct Entry {
    double flops = HUGE_VAL;
    /// 1 over the product of the indices that are summed within the set.
    double unsummed = 1;
  };

  struct Choice {
    Count flops;
    Subset part = 0;
  };

  /// By set, the values of the indices whose holders among `terms` lie within it, combined.
  template <class Values, class Combine>
  [[nodiscard]] std::vector<double> fold(const Values& values, Subset terms, double neutral,
                                         const Combine& combine) const {
    std::vector<double> table(all_ + 1, neutral);
    for (Index index = 0; index < holders_.size(); ++index) {
      if (const Subset set = holders_[index] & terms; set <= all_)
        table[set] = combine(table[set], static_cast<double>(values[index]));
    }
    for (Subset bit = 1; bit <= all_; bit *= 2) {
      for (Subset set = bit; set <= all_; set = (set + 1) | bit)
        table[set] = combine(table[set], table[set ^ bit]);
    }
    return table;
  }

  void count_splits(Subset set) { counter_.count(std::size_t{1} << (std::popcount(set) - 1)); }

  /// Of the largest tensor, over all trees.
  double least_weight() {
    std::vector<double> least(all_ + 1);
    for (Subset set = 1; set <= all_; ++set) {
      if (std::has_single_bit(set)) continue;
      double best = HUGE_VAL;
      for_each_split(set, [&](Subset part, Subset rest) {
        best = std::min(best, std::max(least[part], least[rest]));
      });
      least[set] = std::max(best, weights_[set]);
      count_splits(set);
    }
    return least[all_];
  }

  /// Allows the sets that can be contracted within the cap. True if the whole is among them.
  bool allow_up_to(const Count& cap) {
    const double weight = weight_of_count(cap);
    for (Subset set = 1; set <= all_; ++set) {
      if (std::has_single_bit(set)) continue;
      bool can_split = false;
      if (weights_[set] < weight - tolerance ||
          (weights_[set] < weight + tolerance && size_of(set) <= cap)) {
        for_each_split(set, [&](Subset part, Subset rest) {
          can_split = can_split || (is_allowed_[part] && is_allowed_[rest]);
        });
        count_splits(set);
      }
      is_allowed_[set] = can_split;
    }
    return is_allowed_[all_];
  }

  void fill(double enough) {
    const std::vector<double> inner = fold(sizes_, ~Subset{0}, 1, std::multiplies());
    const std::vector<double> within = fold(sizes_, all_, 1, std::multiplies());
    entries_.resize(all_ + 1);
    touched_.resize(all_ + 1);
    for (Subset set = 1; set <= all_; ++set) {
      if (std::has_single_bit(set)) {
        entries_[set].flops = 0;
      } else if (is_allowed_[set] && weights_[set] <= enough + tolerance) {
        touched_[set] = within[all_] / within[all_ ^ set];
        double best = HUGE_VAL;
        for_each_split(set, [&](Subset part, Subset rest) {
          best = std::min(best, rounded_flops(part, rest));
        });
        entries_[set] = {best, 1 / inner[set]};
        count_splits(set);
      }
    }
  }

  [[nodiscard]] double rounded_flops(Subset part, Subset rest) const {
    const Entry& one = entries_[part];
    const Entry& other = entries_[rest];
    return one.flops + other.flops + (touched_[part | rest] * one.unsummed * other.unsummed);
  }

  /// Whether an index is on the tensor that stands for a set.
  [[nodiscard]] static bool is_on(Subset holders, Subset set) {
    return (holders & set) != 0 && ((holders & ~set) != 0 || std::has_single_bit(set));
  }

  /// Of the indices on either of two sets' tensors.
  [[nodiscard]] Count size_of(Subset set, Subset other = 0) const {
    Count size = 1;
    for (Index index = 0; index < holders_.size(); ++index)
      if (is_on(holders_[index], set) || is_on(holders_[index], other)) size *= sizes_[index];
    return size;
  }

  const Choice& choose(Subset set) {
    const auto [place, is_new] = choices_.try_emplace(set);
    Choice& best = place->second;
    if (!is_new) return best;
    const double least = is_rounded_ ? entries_[set].flops : HUGE_VAL;
    const double near = least < surely_exact ? least + 0.5 : least * (1 + tolerance);
    for_each_split(set, [&](Subset part, Subset rest) {
      if (!is_allowed_[part] || !is_allowed_[rest]) return;
      if (is_rounded_ && rounded_flops(part, rest) > near) return;
      if (best.part != 0 && least < surely_exact) return;
      counter_.count(10 * holders_.size());
      Count flops = choose(part).flops + choose(rest).flops + size_of(part, rest);
      if (best.part == 0 || flops < best.flops) best = {std::move(flops), part};
    });
    count_splits(set);
    return best;
  }

  /// Returns the set's node.
  Vertex append(Subset set, Tree& tree) {
    if (std::has_single_bit(set)) return static_cast<Vertex>(std::countr_zero(set));
    const Subset part = choose(set).part;
    const Step step{append(set ^ part, tree), append(part, tree)};
    tree.push_back(step);
    return tensor_count_ + static_cast<Vertex>(tree.size()) - 1;
  }

  const Sizes& sizes_;
  WorkCounter& counter_;
  Vertex tensor_count_;
  Subset all_;
  bool is_rounded_;
  /// By index. The bit above `all_` is the output.
  std::vector<Subset> holders_;
  /// The rest are by set. This is the weight of the tensor that the set makes.
  std::vector<double> weights_;
  std::vector<bool> is_allowed_;
  /// The product of all indices on its tensors.
  std::vector<double> touched_;
  std::vector<Entry> entries_;
  std::map<Subset, Choice> choices_;
};

}  // namespace

bool is_within_exact_reach(const Network& network) {
  return network.tensor_count() <=
         (fits_a_double(network) ? most_exact_tensors : most_unrounded_tensors);
}

Tree optimal_tree(const Network& network, const std::optional<Count>& max_size, double enough,
                  WorkCounter& counter) {
  SubsetTable table(network, counter);
  if (max_size) table.keep_to(*max_size);
  return table.solve(enough);
}

}  // namespace freki::contraction
