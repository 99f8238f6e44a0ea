#pragma once

#include <vector>

#include "io/input.hpp"
#include "view/exhibit.hpp"

namespace freki::table {

/// Reads JSON results, replays them and lays them out. There is at least one. A strategy that loses
/// is shown as such, but one that breaks the rules throws InputError.
std::vector<view::Exhibit> read_exhibits(io::Input& input);

}  // namespace freki::table
