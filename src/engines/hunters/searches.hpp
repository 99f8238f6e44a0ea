// The two orders in which territories are explored: smallest first for any win, and round by round
// for the fastest.
#pragma once

#include <map>

#include "engines/hunters/exact.hpp"
#include "engines/hunters/explorer.hpp"

namespace freki::hunters {

/// Candidates in the order of a rank that never puts a set after its superset.
template <class Node>
class Candidates {
 public:
  [[nodiscard]] bool empty() const { return ranks_.empty(); }

  void push(std::uint64_t rank, const Node& node) { ranks_[rank].push_back(node); }

  std::vector<Node> pop(std::size_t most) {
    std::vector<Node> batch;
    while (batch.size() < most && !empty()) {
      std::deque<Node>& first = ranks_.begin()->second;
      batch.push_back(first.back());
      first.pop_back();
      if (first.empty()) ranks_.erase(ranks_.begin());
    }
    return batch;
  }

 private:
  std::map<std::uint64_t, std::deque<Node>> ranks_;
};

/// Looks for a win from any of the starts. Small territories lead to a win soonest, and make the
/// most others needless. Where there is none, it fills in `trace`.
template <class Set>
Finding<Plan> search_smallest_first(const SearchContext<Set>& context,
                                    const std::deque<Set>& starts, std::size_t most_tries,
                                    WorkBudget& budget, Trace<Set>* trace = nullptr) {
  using Node = Explorer<Set>::Node;
  // A batch feeds the threads but blurs the order, so it stays a small share of what is done.
  constexpr std::size_t largest_batch = 4096;
  Explorer<Set> explorer(context, most_tries, budget);
  Candidates<Node> waiting;
  const auto push = [&](const Node& node) { waiting.push(node.territory.size(), node); };
  for (const Set& start : starts) {
    if (context.bound.rounds(context.jump_sets.sizes(start)) != SizeBound::never) push({start});
  }
  while (!waiting.empty()) {
    const std::size_t known = explorer.size();
    const std::vector<Node> batch = waiting.pop(std::min(1 + (known / 16), largest_batch));
    if (batch.front().territory.size() <= context.hunters)
      return {explorer.plan_through(batch.front())};
    explorer.admit(batch);
    explorer.expand(known, SizeBound::never - 1, push);
  }
  if (trace != nullptr) *trace = explorer.trace();
  return {.is_exhaustive = explorer.is_exhaustive()};
}

/// Looks for a win in at most `most_rounds`, breadth first. Each round keeps only the `width` most
/// promising territories; if it never has to drop one, the finding is exact. It fills in `trace`.
template <class Set>
Finding<Plan> search_by_rounds(const SearchContext<Set>& context, const Set& start,
                               std::uint32_t most_rounds, std::size_t width, WorkBudget& budget,
                               Trace<Set>* trace = nullptr) {
  using Node = Explorer<Set>::Node;
  constexpr std::size_t largest_batch = 8192;  // Within a batch, subsets are found on one thread.
  constexpr std::size_t tries_per_width = 64;  // A narrow search needs few volleys too.
  Explorer<Set> explorer(context, tries_per_width * width, budget);
  Candidates<Node> layer;
  std::optional<Node> winner;
  const auto push = [&](const Node& node) {
    const Vertex size = node.territory.size();
    const std::uint64_t rounds = context.bound.rounds(context.jump_sets.sizes(node.territory));
    layer.push((rounds << 32U) + size, node);
    if (size <= context.hunters) winner = node;
  };
  push({start});
  bool has_dropped = false;
  for (std::uint32_t round = 1; !winner && !layer.empty() && round < most_rounds; ++round) {
    const std::size_t known = explorer.size();
    while (!layer.empty() && explorer.size() < known + width) {
      explorer.admit(layer.pop(std::min(known + width - explorer.size(), largest_batch)));
    }
    has_dropped = has_dropped || !layer.empty();
    layer = {};
    explorer.expand(known, most_rounds - round, push);
  }
  if (trace != nullptr) *trace = explorer.trace();
  Finding<Plan> finding{.is_exhaustive = !has_dropped && explorer.is_exhaustive()};
  if (winner) finding.plan = explorer.plan_through(*winner);
  return finding;
}

}  // namespace freki::hunters
