// Exact costs.
#pragma once

#include <boost/multiprecision/cpp_int.hpp>

#include "engines/costs/problem.hpp"

namespace freki::costs {

using Count = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                            boost::multiprecision::et_off>;

/// The cost of a bag, which is any range of vertices.
template <class Vertices>
Count cost_of_bag(const Problem& problem, const Vertices& bag) {
  Count product = 1;
  for (const Vertex vertex : bag) product *= problem.sizes[vertex];
  return product;
}

/// The cost of two disjoint sets of bags together, for `largest` or `total`.
inline Count combined(Minimize minimize, const Count& one, const Count& other) {
  return minimize == Minimize::total ? one + other : std::max(one, other);
}

struct ExactCosts {
  ExactCosts(const Problem& problem, const Candidate& candidate);

  [[nodiscard]] Count of(Minimize minimize) const {
    if (minimize == Minimize::width) return width;
    return minimize == Minimize::largest ? largest : total;
  }

  std::int64_t width;
  Count largest;
  Count total;
};

}  // namespace freki::costs
