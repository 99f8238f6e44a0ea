#pragma once

#include <string>
#include <string_view>

namespace freki::io {

/// XML has no way to write most control characters.
bool fits_xml(std::string_view text);

/// For content and for attributes in double quotes. What doesn't fit becomes U+FFFD.
std::string escape_xml(std::string_view text);

}  // namespace freki::io
