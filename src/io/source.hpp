#pragma once

#include <string>

namespace freki::io {

/// A file wins over a family of its name, and "-" is standard input. Throws InputError for a name
/// that is none of these.
bool names_family(const std::string& source);

}  // namespace freki::io
