#pragma once

#include <list>

#include "engines/costs/block_search.hpp"
#include "graph/forest_parts.hpp"

namespace freki::costs {

/// The exact search for `largest`, and for `total` where no size is 1, on a graph without
/// stand-ins.
class CliqueAtoms {
 public:
  /// Cuts at the borders in the candidate's forest that are cliques.
  CliqueAtoms(const Problem& problem, const Candidate& candidate, WorkCounter& counter);

  [[nodiscard]] Count lower_bound() const;

  /// Whether an atom is left that is within the search's reach.
  [[nodiscard]] bool has_work() const;
  [[nodiscard]] bool is_solved() const { return open_.empty(); }

  /// Searches for about so many steps, with the upper bounds that `best` gives. Returns an order
  /// when an atom has been improved or the last one solved. The last order is optimal.
  std::optional<Order> take_turn(const Order& best, Control& control, std::int64_t steps);

 private:
  struct Atom {
    std::vector<Vertex> original;
    Problem problem;
    /// The borders of the atoms that hang from this one.
    VertexLists free_bags{};
    /// The best bags so far, which cost at most `upper`.
    VertexLists bags{};
    Count lower{};
    Count upper{};
    /// That of the running search.
    Count threshold{};
    std::unique_ptr<BlockSearch> search{};
    std::int64_t steps = 0;
    bool is_in_reach = true;
  };

  void add_atom(const ForestPart& part, Subgraphs& subgraphs);
  static void update_upper_bound(Atom& atom, std::span<const Vertex> times);
  bool advance(Atom& atom, Control& control, std::int64_t steps) const;
  void close_solved_atoms();

  const Problem& problem_;
  /// Of the solved atoms.
  VertexLists bags_;
  Count cost_;
  std::list<Atom> open_;
};

}  // namespace freki::costs
