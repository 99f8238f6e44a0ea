#pragma once

#include <functional>

#include "freki/families.hpp"
#include "graph/drawing.hpp"

namespace freki {

/// Whether the text up to its colon names a family.
bool is_family(std::string_view name);

/// Whether it also has as many parameters as that family takes.
bool is_whole_family_name(std::string_view text);

/// family(), with the positions that the family has.
/// Where that takes long, `poll` is called now and then, and may throw.
Drawing draw_family(std::string_view name, const std::function<void()>& poll = [] {});

/// Hands over each graph of a name that may have ranges, such as grid:2..9x5, with its own name.
/// Returns a note if some of those names have no graph.
std::string for_each_member(std::string_view name, const std::function<void()>& poll,
                            const std::function<void(Drawing&&, std::string&&)>& take);

/// One line a family, for --help.
std::string describe_families();

}  // namespace freki
