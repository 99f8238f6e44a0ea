#include <algorithm>
#include <bit>
#include <boost/unordered/unordered_flat_set.hpp>
#include <random>
#include <utility>

#include "graph/shapes.hpp"
#include "graph/structure.hpp"

namespace freki::shapes {
namespace {

/// The standard fixes the engine's output, but not that of its distributions or of std::shuffle.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  Size below(Size limit) { return engine_() % limit; }

  /// Above 0, and at most 1.
  double fraction() { return static_cast<double>((engine_() >> 11U) + 1) * 0x1p-53; }

  std::vector<Vertex> shuffled(Size count) {
    std::vector<Vertex> names = first_vertices(count);
    for (Size i = 1; i < count; ++i) std::swap(names[i], names[below(i + 1)]);
    return names;
  }

 private:
  std::mt19937_64 engine_;
};

using Ends = std::pair<Vertex, Vertex>;

/// A bit for each pair of vertices where that is the smaller, as it then fits the caches better.
class EdgeSet {
 public:
  EdgeSet(Size count, Size edges)
      : count_(count), bits_(count * count < 128 * edges ? count * count : 0) {
    if (bits_.empty()) table_.reserve(edges);
  }

  [[nodiscard]] bool contains(Ends ends) const {
    return bits_.empty() ? table_.contains(key(ends)) : bits_[key(ends)];
  }

  void set(Ends ends, bool is_there) {
    if (bits_.empty()) {
      is_there ? void(table_.insert(key(ends))) : void(table_.erase(key(ends)));
    } else {
      bits_[key(ends)] = is_there;
    }
  }

 private:
  [[nodiscard]] Size key(Ends ends) const { return (ends.first * count_) + ends.second; }

  Size count_;
  std::vector<bool> bits_;
  boost::unordered_flat_set<Size> table_;
};

Ends sorted(Vertex one, Vertex other) { return std::minmax(one, other); }

/// Unless that makes a loop or repeats an edge.
void swap_ends(Ends& one, Ends& other, bool is_turned, EdgeSet& present) {
  const Ends turned = is_turned ? Ends(other.second, other.first) : other;
  const Ends first = sorted(one.first, turned.first);
  const Ends second = sorted(one.second, turned.second);
  if (first.first == first.second || second.first == second.second) return;
  if (present.contains(first) || present.contains(second)) return;
  present.set(std::exchange(one, first), false);
  present.set(std::exchange(other, second), false);
  present.set(first, true);
  present.set(second, true);
}

}  // namespace

// Aldous's construction makes every labelled tree equally likely.
Drawing random_tree(Size count, std::uint64_t seed) {
  Builder builder(count, count);
  Random random(seed);
  const std::vector<Vertex> names = random.shuffled(count);
  for (Size i = 1; i < count; ++i)
    builder.join(names[i], names[std::min(random.below(count), i - 1)]);
  return builder.finish();
}

Drawing random_lobster(Size count, std::uint64_t seed) {
  Builder builder(count, count);
  Random random(seed);
  const std::vector<Vertex> names = random.shuffled(count);
  const Size spine = (count + 2) / 3;
  for (Size i = 1; i < count; ++i) {
    const Size older = i < spine ? i - 1 : random.below(i < 2 * spine ? spine : 2 * spine);
    builder.join(names[i], names[older]);
  }
  return builder.finish();
}

// Starts from a circulant, and swaps the ends of random pairs of edges until little of it is left.
Drawing random_regular(Size count, Size degree, std::uint64_t seed) {
  if (degree >= count || count * degree % 2 != 0) {
    throw NoSuchGraph("D must be below N, and one of them even");
  }
  Builder builder(count, count * degree / 2);
  Random random(seed);
  const std::vector<Vertex> names = random.shuffled(count);
  std::vector<Ends> edges;
  for (Size i = 0; i < count; ++i) {
    for (Size step = 1; step <= degree / 2; ++step) {
      Polling::poll_at(edges.size());
      edges.push_back(sorted(names[i], names[(i + step) % count]));
    }
    if (degree % 2 == 1 && i < count / 2) edges.push_back(sorted(names[i], names[i + (count / 2)]));
  }
  EdgeSet present(count, edges.size());
  for (std::size_t step = 0; const Ends& ends : edges) {
    Polling::poll_at(step++);
    present.set(ends, true);
  }
  constexpr Size swaps_per_edge = 8;
  // The edges of a batch are drawn first, so that the processor can fetch them all at once.
  constexpr Size batch = 64;
  std::vector<std::tuple<Ends*, Ends*, bool>> swaps;
  for (Size tried = 0; tried < swaps_per_edge * edges.size(); tried += batch) {
    if (tried % (1024 * batch) == 0) Polling::poll();
    swaps.resize(std::min(batch, (swaps_per_edge * edges.size()) - tried));
    for (auto& [one, other, is_turned] : swaps) {
      __builtin_prefetch(one = &edges[random.below(edges.size())]);
      __builtin_prefetch(other = &edges[random.below(edges.size())]);
      is_turned = random.below(2) == 1;
    }
    for (const auto& [one, other, is_turned] : swaps) swap_ends(*one, *other, is_turned, present);
  }
  for (const auto& [from, to] : edges) builder.join(from, to);
  return builder.finish();
}

// Skips from edge to edge (Batagelj and Brandes). The gap is found by multiplying, as logarithms
// differ between machines in their last bits.
Drawing random_graph(Size count, double chance, std::uint64_t seed) {
  if (chance < 0 || chance > 1) throw NoSuchGraph("P must be from 0 to 1");
  const Size pairs = count * (count - 1) / 2;
  Builder builder(count, static_cast<Size>(chance * static_cast<double>(pairs)));
  // The chances that 1, 2, 4 and so on pairs in a row are no edges.
  std::vector<double> all_missing{1 - chance};
  while (all_missing.size() < std::size_t(std::bit_width(pairs)) && all_missing.back() > 0x1p-53)
    all_missing.push_back(all_missing.back() * all_missing.back());
  Random random(seed);
  for (Size from = 0, to = 1; to < count; ++from) {
    const double drawn = random.fraction();
    double missing = 1;
    for (std::size_t bit = all_missing.size(); bit-- > 0;) {
      if (missing * all_missing[bit] < drawn) continue;
      missing *= all_missing[bit];
      from += Size{1} << bit;
    }
    for (; to < count && from >= to; ++to) from -= to;
    if (to < count) builder.join(from, to);
  }
  return builder.finish();
}

}  // namespace freki::shapes
