#pragma once

#include "engines/costs/clique_atoms.hpp"

namespace freki::costs {

/// The exact searches for `largest` and `total`, on a problem without stand-ins.
class ExactMethods {
 public:
  struct Finding {
    Count lower;
    /// An order to try. Where it costs `lower`, it is optimal.
    std::optional<Order> order{};
  };

  explicit ExactMethods(const Problem& problem) : problem_(problem) {}

  [[nodiscard]] bool has_work() const { return has_atoms_left_ || has_orders_left_; }

  /// Searches for about so many steps, with the upper bounds that `best` gives.
  Finding take_turn(const Order& best, Control& control, std::int64_t steps);

 private:
  void leave_out_size_one();
  Finding search_atoms(const Order& best, Control& control, std::int64_t steps);
  Finding search_orders(Control& control, std::int64_t steps);

  const Problem& problem_;
  bool has_atoms_left_ = true;
  bool has_orders_left_ = problem_.minimize == Minimize::total && problem_.has_size_one;
  /// Where the atoms can't take the whole problem: its vertices whose size is not 1, and the
  /// problem on those.
  std::vector<Vertex> kept_;
  std::optional<Problem> rest_;
  std::optional<CliqueAtoms> atoms_;
};

}  // namespace freki::costs
