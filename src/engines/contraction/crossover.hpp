#pragma once

#include "engines/contraction/costs.hpp"

namespace freki::contraction {

/// A tree that is nowhere worse than either of two. Sizes count only above the weight `cap`, and
/// there they count before the flops.
Tree cross(const Tree& one, const Costs& one_costs, const Tree& other, const Costs& other_costs,
           double cap);

}  // namespace freki::contraction
