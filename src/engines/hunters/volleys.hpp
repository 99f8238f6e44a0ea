// The volleys worth trying on a territory.
//
// A vertex is clear next round exactly when all its sources in the territory are shot. A smaller
// territory is never worse, so only the volleys matter that clear a maximal set of vertices. They
// are built up one cleared vertex at a time, in such a way that each comes once.
#pragma once

#include <algorithm>
#include <deque>
#include <numeric>
#include <utility>

#include "engines/hunters/jump_sets.hpp"

namespace freki::hunters {

template <class Set>
class Volleys {
 public:
  /// Takes a volley and the territory that it leaves.
  using Visit = std::function<void(const Set&, const Set&)>;

  Volleys(const JumpSets<Set>& jump_sets, Vertex hunters, WorkBudget& budget)
      : jump_sets_(jump_sets),
        hunters_(hunters),
        counter_(budget),
        share_of_(jump_sets.vertex_count()) {}

  /// Visits the volleys that take at least `least_gain` vertices out of `unshot`, the territory's
  /// next if nobody shoots. After `most_tries` tries it looks only for better ones than it has, and
  /// later it stops. Returns whether that never happened.
  bool list(const Set& territory, const Set& unshot, Vertex least_gain, std::size_t most_tries,
            const Visit& visit) {
    visit_ = &visit;
    least_gain_ = least_gain;
    best_gain_ = 0;
    most_tries_ = most_tries;
    tries_ = 0;
    std::vector<Target>& targets = level(0);
    targets.clear();
    for (const Vertex vertex : unshot) {
      const Set sources = jump_sets_.sources[vertex] & territory;
      if (sources.size() <= hunters_) targets.push_back({sources, vertex, sources.size()});
    }
    counter_.count(jump_sets_.vertex_count() * words);
    std::ranges::sort(targets, {}, &Target::cost);
    extend(0, targets.size(), 0, {.shots_left = hunters_, .left = unshot});
    return tries_ <= most_tries_;
  }

 private:
  static constexpr std::size_t words = Set::capacity / 64;

  /// A vertex that can still be cleared, and the shots that this takes.
  struct Target {
    Set sources;
    Vertex vertex;
    Vertex cost;
  };

  struct Partial {
    Set volley{};
    Vertex shots_left = 0;
    Set left{};
    Vertex gain = 0;
  };

  std::vector<Target>& level(std::size_t depth) {
    if (depth == levels_.size()) levels_.emplace_back();
    return levels_[depth];
  }

  /// Shares each target out among its sources. The shots can't clear more than their shares.
  bool may_gain_enough(std::span<const Target> targets, const Partial& partial) {
    if (partial.gain >= least_gain_) return true;
    if (partial.gain + targets.size() < least_gain_) return false;
    if (partial.shots_left < 2) return true;
    constexpr Vertex whole = 5040;  // Divisible by each cost up to 10, so few shares round up.
    Set useful;
    for (const Target& target : targets) {
      useful |= target.sources;
      const Vertex share = (whole + target.cost - 1) / target.cost;
      for (const Vertex source : target.sources) share_of_[source] += share;
    }
    shares_.clear();
    for (const Vertex source : useful) shares_.push_back(std::exchange(share_of_[source], 0));
    counter_.count(3 * (targets.size() + shares_.size()));
    const auto last =
        shares_.begin() + std::min<std::ptrdiff_t>(partial.shots_left, std::ssize(shares_));
    std::nth_element(shares_.begin(), last, shares_.end(), std::greater());
    return partial.gain + (std::accumulate(shares_.begin(), last, Vertex{0}) / whole) >=
           least_gain_;
  }

  /// The first `passed` of the level's `count` targets were left to earlier branches, so a volley
  /// that clears one of them, or has room to, is not this branch's to report.
  void extend(std::size_t depth, std::size_t count, std::size_t passed, const Partial& partial) {
    if (count == 0 && partial.gain >= least_gain_) {
      best_gain_ = std::max(best_gain_, partial.gain);
      (*visit_)(partial.volley, partial.left);
    }
    if (passed == count) return;
    const std::span<Target> targets = std::span(level(depth)).first(count);
    if (!may_gain_enough(targets.subspan(passed), partial)) return;
    // With the cheapest first, the first volley is the greedy one.
    std::swap(targets[passed],
              *std::ranges::min_element(targets.subspan(passed), {}, &Target::cost));
    std::vector<Target>& next_targets = level(depth + 1);
    if (next_targets.size() < count) next_targets.resize(count);

    for (std::size_t chosen = passed; chosen < count; ++chosen) {
      if (!may_try_more() || partial.gain + count - chosen < least_gain_) return;
      counter_.count(4 + (count * words / 2));
      const Set shot = targets[chosen].sources;
      Partial next{partial.volley | shot, partial.shots_left - targets[chosen].cost, partial.left,
                   partial.gain};
      std::size_t kept = 0;
      const auto carry_over = [&](const Target& target) {
        const Set sources = target.sources - shot;
        const Vertex cost = sources.size();
        next_targets[kept] = {sources, target.vertex, cost};
        kept += static_cast<std::size_t>(cost - 1 < next.shots_left);
        return cost == 0;
      };
      if (std::ranges::any_of(targets.first(chosen), carry_over)) continue;
      const std::size_t next_passed = kept;
      for (const Target& target : targets.subspan(chosen)) {
        if (!carry_over(target)) continue;
        next.left.erase(target.vertex);
        ++next.gain;
      }
      extend(depth + 1, kept, next_passed, next);
    }
  }

  bool may_try_more() {
    constexpr std::size_t greedy_factor =
        16;  // Tries for better volleys only are that much cheaper.
    if (++tries_ <= most_tries_) return true;
    least_gain_ = std::max(least_gain_, best_gain_ + 1);
    return tries_ / greedy_factor <= most_tries_ + hunters_;
  }

  const JumpSets<Set>& jump_sets_;
  Vertex hunters_;
  WorkCounter counter_;
  const Visit* visit_ = nullptr;
  Vertex least_gain_ = 0;
  Vertex best_gain_ = 0;
  std::size_t most_tries_ = 0;
  std::size_t tries_ = 0;
  std::deque<std::vector<Target>> levels_;
  std::vector<Vertex> share_of_;
  std::vector<Vertex> shares_;
};

}  // namespace freki::hunters
