#pragma once

#include <string>
#include <string_view>

#include "freki/families.hpp"

namespace freki {

/// Whether the text up to its colon names a family.
bool is_family(std::string_view name);

/// One line a family, for --help.
std::string describe_families();

}  // namespace freki
