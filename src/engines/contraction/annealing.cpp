// Simulated annealing on a contraction tree. As with Kalachev, Panteleev and Yung (arXiv
// 2108.05665), a move is judged against the cost of the steps that it changes, so that cheap and
// dear parts of the tree cool together.
//
// A size is reached by a penalty on the largest tensors. With slicing, the cap comes down by
// degrees, and the tree has time to adapt to each new sliced index. From then on a sliced index is
// made whole now and then: the penalty either makes room for it, or another is sliced in its place.
//
// The constants were chosen on cotengra's benchmark networks, at about 1 s each.

#include "engines/contraction/annealing.hpp"

namespace freki::contraction {
namespace {

/// A run cools to this temperature, and in its last tenth to none.
constexpr double last_temperature = 0.1;
constexpr double quench_start = 0.9;
/// An earlier plan would often be the start again, and give the crossover nothing new.
constexpr double keeping_start = 0.5;
/// The range of Climate::floor. Networks differ in what suits them, so each run draws its own.
constexpr double least_floor = 1e-7;
constexpr double most_floor = 1e-2;
/// In bits: tensors up to so far below the largest have a penalty. Each run draws its own range.
constexpr double widest_range = 4;
/// As shares of all flops: for the largest tensor, and with slicing for one just above the cap.
constexpr double size_penalty = 0.4;
constexpr double slice_penalty = 0.01;
/// The shares of a run at which the cap of a tree without slices starts to fall, and has fallen.
constexpr double slicing_start = 0.3;
constexpr double slicing_end = 0.7;
/// The slices are chosen anew after so many sweeps, which take about as long. A swap may lose so
/// many bits of flops, and an index is then made whole with this chance.
constexpr std::size_t sweeps_a_slicing = 8;
constexpr double swap_allowance = 0.02;
constexpr double unslicing_chance = 0.3;
/// Covers the rounding of each index's level.
constexpr Level level_slack = 32;

class Annealing {
 public:
  Annealing(const Network& network, const Plan& start, const Target& target, RandomBits& random,
            WorkCounter& counter)
      : tree_(network, start.tree),
        target_(target),
        cap_(target.max_size ? to_level(target.cap) + level_slack : INT64_MAX),
        pass_(network.tensor_count()),
        random_(random),
        counter_(counter),
        best_(start) {
    for (const Index index : start.sliced) tree_.toggle_slice(index);
    counter_.count(30 * network.length());
  }

  Plan run(Cooling cooling) {
    const double floor = least_floor * std::pow(most_floor / least_floor, random_.share());
    const Level range = to_level(widest_range * (0.1 + (0.9 * random_.share())));
    for (std::size_t sweep = 1; sweep <= cooling.sweeps; ++sweep) {
      const double progress = static_cast<double>(sweep) / static_cast<double>(cooling.sweeps);
      const double cooled = std::min(1.0, progress / quench_start);
      const double left = std::min(1.0, (1 - progress) / (1 - quench_start));
      Climate climate{
          cooling.temperature * std::pow(last_temperature / cooling.temperature, cooled) * left,
          left < 1 ? 0 : floor};
      if (target_.may_slice) {
        climate.cap = falling_cap(progress);
        climate.penalty = slice_penalty;
      } else if (target_.max_size) {
        const Level size = std::max(cap_, tree_.size());
        climate.cap = std::max(cap_, size - range);
        climate.penalty =
            size_penalty * std::exp2(-2 * static_cast<double>(size - climate.cap) / level_unit);
      }
      counter_.count(tree_.sweep(climate, random_));
      const bool slices = target_.may_slice && (cooling.sweeps - sweep) % sweeps_a_slicing == 0;
      if (slices) reslice(climate.cap);
      if (progress > keeping_start) keep_if_best();
      if (slices && left == 1 && random_.share() < unslicing_chance) unslice_any();
    }
    return std::move(best_);
  }

 private:
  Level falling_cap(double progress) {
    if (!first_cap_) {
      if (tree_.sliced().empty() && progress < slicing_start) return INT64_MAX;
      first_cap_ = std::max(cap_, tree_.size());
    }
    const double left = std::max(0.0, (slicing_end - progress) / (slicing_end - slicing_start));
    return cap_ + static_cast<Level>(left * static_cast<double>(*first_cap_ - cap_));
  }

  void toggle(Index index) {
    counter_.count(3 * pass_);
    tree_.toggle_slice(index);
  }

  Index unslice_any() {
    if (tree_.sliced().empty()) return no_vertex;
    const Index index = tree_.sliced()[random_.below(tree_.sliced().size())];
    toggle(index);
    return index;
  }

  /// Slices until the tree is within the cap, and no further.
  void fit(Level cap, Index shunned) {
    while (tree_.size() > cap) {
      counter_.count(15 * pass_);
      const Index index = tree_.best_slice(cap, shunned, random_);
      if (index == no_vertex) break;
      toggle(index);
    }
    while (true) {
      counter_.count(tree_.sliced().size() * pass_ / 2);
      const std::vector<Index> needless = tree_.needless_slices(cap);
      if (needless.empty()) break;
      toggle(needless[random_.below(needless.size())]);
    }
  }

  /// Fits the tree, and tries to swap one sliced index for a better one.
  void reslice(Level cap) {
    fit(cap, no_vertex);
    const std::vector<Index> before = tree_.sliced();
    const double flops = tree_.flops();
    fit(cap, unslice_any());
    if (tree_.flops() <= flops + swap_allowance) return;
    const std::vector<Index> after = tree_.sliced();
    for (const Index index : after)
      if (std::ranges::count(before, index) == 0) toggle(index);
    for (const Index index : before)
      if (std::ranges::count(after, index) == 0) toggle(index);
  }

  void keep_if_best() {
    const std::pair rating(target_.max_size ? std::max(cap_, tree_.size()) : 0, tree_.flops());
    if (rating >= best_rating_) return;
    best_rating_ = rating;
    best_ = {tree_.tree(), tree_.sliced()};
    counter_.count(8 * pass_);
  }

  SlidingTree tree_;
  const Target& target_;
  Level cap_;
  std::optional<Level> first_cap_;
  /// The steps of one pass over the tree.
  std::size_t pass_;
  RandomBits& random_;
  WorkCounter& counter_;
  Plan best_;
  std::pair<Level, double> best_rating_{INT64_MAX, HUGE_VAL};
};

}  // namespace

Plan anneal(const Network& network, const Plan& start, const Target& target, Cooling cooling,
            RandomBits& random, WorkCounter& counter) {
  return Annealing(network, start, target, random, counter).run(cooling);
}

}  // namespace freki::contraction
