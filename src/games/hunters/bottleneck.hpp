// Refutes a team by a search from the bottleneck, and not from the start.
//
// Fix a size s. A winning plan has a last round whose territory has s vertices or more, if it has
// any. That round leaves at least s - k survivors which jump to fewer than s vertices, and all
// later territories stay below s. Around half the graph, few sets expand so little. So list them
// all, and search on from each as if the hunters had got there. If that finds no win, there is
// none.
//
// If it finds one, the hunters may or may not be able to get there, and s is raised. At s = n this
// is the plain search.
#pragma once

#include <deque>

#include "games/hunters/searches.hpp"
#include "games/hunters/tight_sets.hpp"

namespace freki::hunters {

/// The territories just below the ceiling, into which a volley can lead from one at it.
template <class Set>
std::deque<Set> list_crossings(const Hunt<Set>& hunt, Sizes ceiling, Effort& effort) {
  const Arena<Set>& arena = hunt.arena;
  std::deque<Set> crossings;
  for (std::size_t side = 0; side < arena.side_count(); ++side) {
    const std::size_t next_side = arena.side_after(side);
    const Set& targets = arena.sides[next_side];
    Bar bar(arena.sides[side].size() + 1);
    for (Vertex size = 0; size < bar.size(); ++size) {
      bar[size] =
          targets.size() + 1 - (size + hunt.hunters < ceiling[side] ? 0 : ceiling[next_side]);
    }
    TightSets<Set>::list(arena, side, bar, effort,
                         [&](const auto& pair) { crossings.push_back(targets - pair[1]); });
  }
  return crossings;
}

/// `height` is how far above the middle s is. It keeps its progress when the effort runs out.
template <class Set>
bool is_stuck(const Hunt<Set>& hunt, const Set& start, Vertex& height, Effort& effort) {
  const Arena<Set>& arena = hunt.arena;
  if (start.meets(arena.sides[0]) && start.meets(arena.sides[1])) return false;
  for (;; ++height) {
    Sizes ceiling{SizeBound::never, SizeBound::never};
    for (std::size_t side = 0; side < arena.side_count(); ++side) {
      const Vertex size = arena.sides[side].size();
      ceiling[side] = ((size + hunt.hunters) / 2) + 1 + height;
      if (ceiling[side] > size) return false;
    }
    SizeBound below = hunt.bound;
    below.set_ceiling(ceiling);
    std::deque<Set> starts = list_crossings(hunt, ceiling, effort);
    starts.push_back(start);
    const Hunt<Set> capped{arena, hunt.symmetry, below, hunt.hunters};
    if (!search_smallest_first(capped, starts, Exact::endless_patience, effort).plan) return true;
  }
}

}  // namespace freki::hunters
