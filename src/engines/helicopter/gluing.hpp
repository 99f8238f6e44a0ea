// Makes larger blocks from smaller ones: a head, and blocks that all have it on their border.
// Their borders, the head and its other neighbours are the bag, on which pursuers sit at once.
//
// Only won sets are ever built, bottom up (Tamaki, arXiv 1704.05286; Trimble's Bute). Three rules
// spare most of them. Each rests on one fact: moving vertices out of the rest of an elimination
// forest makes that rest no wider and no deeper.
//
// 1. A block whose border lies in the bag is taken along. Wherever its vertices stood, they can
//    hang here instead.
// 2. A vertex of the bag with no neighbour left outside joins the new block, above the head. It was
//    an ancestor anyway.
// 3. When such a vertex turns up before the bag is complete, it is the only head worth trying.
//
// Take a winning forest in which as many vertices as possible are in subtrees that are blocks, and
// its lowest other vertex. Gluing the newest child finds that vertex's region, or one of these
// rules changes the forest so that more vertices are in blocks. So the search misses no win.
#pragma once

#include "engines/helicopter/block_index.hpp"
#include "runtime/work.hpp"
#include "structures/set_graph.hpp"

namespace freki::helicopter {

/// A new block. Without its top, the vertices that are landed on first, it falls into older ones.
template <class Set>
struct Glued {
  Block<Set> block;
  Set top;
};

struct BagLimit {
  Vertex size = 0;
  /// The most vertices in a bag without the perches, which cost no flight.
  Vertex landings = 0;
};

/// One thread's gluing. The perches are in no block.
template <class Set>
class Gluing {
 public:
  Gluing(const SetGraph<Set>& graph, const Set& perches)
      : graph_(graph), perches_(perches), has_perches_(!perches.empty()) {}

  /// The block that a head makes with those of the parts that it touches.
  [[nodiscard]] Glued<Set> top(Vertex head, std::span<const Block<Set>* const> parts) const {
    Set below;
    Set bag = graph_.around[head].with(head);
    for (const Block<Set>* part : parts) {
      if (!part->border.contains(head)) continue;
      below |= part->inside;
      bag |= part->border;
    }
    const Set reach = bag | below;
    bag -= below;
    Set top;
    for (const Vertex vertex : bag - perches_) {
      if (graph_.around[vertex].is_within(reach)) top.insert(vertex);
    }
    return {{below | top, bag - top}, top};
  }

  [[nodiscard]] bool fits(const Set& bag, BagLimit limit) const {
    const Vertex size = bag.size();
    return size <= limit.size &&
           (size <= limit.landings || (has_perches_ && (bag - perches_).size() <= limit.landings));
  }

  /// The blocks that the first may be glued to. Fill it before each glue().
  std::vector<const Block<Set>*> partners;

  /// Hands take() the blocks whose newest part is `first`, some more than once. False when rule 3
  /// shows that `first` is never needed again.
  template <class Take>
  bool glue(const Block<Set>& first, BagLimit limit, WorkCounter& counter, const Take& take) {
    limit_ = limit;
    parts_.assign(1, &first);
    return extend(first.border, first.inside, first.border - perches_, 0, counter, take);
  }

 private:
  static constexpr std::size_t words = Set::capacity / 64;

  /// `heads` are on the borders of all chosen parts. The partners from `begin` on fit with them.
  template <class Take>
  bool extend(const Set& bag, Set taken, const Set& heads, std::size_t begin, WorkCounter& counter,
              const Take& take) {
    const std::size_t end = partners.size();
    Set on_offer;
    std::size_t kept = begin;
    for (std::size_t i = begin; i < end; ++i) {
      const Block<Set>* partner = partners[i];
      if (!partner->border.is_within(bag)) {
        on_offer |= partner->inside;
        partners[kept++] = partner;
      } else if (!partner->inside.meets(taken)) {
        taken |= partner->inside;
        parts_.push_back(partner);
      }
    }
    counter.count(words * (end - begin + (3 * bag.size())));
    const Set reach = bag | taken;
    for (const Vertex vertex : bag - perches_) {
      if (!graph_.around[vertex].is_within(reach)) continue;
      take(top(vertex, parts_));
      return false;
    }
    for (const Vertex head : heads) {
      if (!fits(bag | (graph_.around[head] - taken), limit_)) continue;
      counter.count(20 + (words * bag.size()));
      take(top(head, parts_));
    }
    choose_next(bag, taken, taken | on_offer, heads, begin, kept, counter, take);
    return true;
  }

  /// Those that still fit in the bag if all that is coverable gets covered.
  [[nodiscard]] Set feasible_heads(Set heads, const Set& bag, const Set& coverable) const {
    for (const Vertex head : heads) {
      if (!fits(bag | (graph_.around[head] - coverable), limit_)) heads.erase(head);
    }
    return heads;
  }

  template <class Take>
  void choose_next(const Set& bag, const Set& taken, const Set& coverable, Set heads,
                   std::size_t begin, std::size_t end, WorkCounter& counter, const Take& take) {
    if (begin == end) return;
    heads = feasible_heads(heads, bag, coverable);
    const std::size_t part_count = parts_.size();
    for (std::size_t i = begin; i < end; ++i) {
      const Block<Set>& next = *partners[i];
      if (!next.border.meets(heads) || next.inside.meets(taken)) continue;
      const Set next_bag = bag | next.border;
      const Set next_heads = feasible_heads(heads & next.border, next_bag, coverable);
      if (next_heads.empty()) continue;
      const Set next_reach = next.inside | next.border;
      partners.resize(end);
      for (std::size_t j = i + 1; j < end; ++j) {
        const Block<Set>* other = partners[j];
        if (other->border.meets(next_heads) && !other->inside.meets(next_reach) &&
            fits(next_bag | other->border, limit_)) {
          partners.push_back(other);
        }
      }
      counter.count(words * (end - i));
      parts_.push_back(&next);
      extend(next_bag, taken | next.inside, next_heads, end, counter, take);
      parts_.resize(part_count);
    }
  }

  const SetGraph<Set>& graph_;
  Set perches_;
  bool has_perches_;
  BagLimit limit_;
  std::vector<const Block<Set>*> parts_;
};

}  // namespace freki::helicopter
