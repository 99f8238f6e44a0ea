#pragma once

#include <string>

#include "io/input.hpp"

namespace freki::io {

/// Graphviz drops a name that starts with %, so this goes before each such name.
inline constexpr char name_guard = '\x01';

/// Graphviz's parser has no limits, and says nothing of a comment or a string that never ends. This
/// refuses such input first, and returns the rest of it with the names guarded.
std::string screen_dot(Input& input);

}  // namespace freki::io
