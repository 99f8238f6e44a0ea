#pragma once

#include <string_view>

namespace freki::test {

/// Runs a parser, named like a format or "any", "monkey", "ratatoskr" or "verify", and what follows
/// it. Bad input is fine, if the message is one line. Any other exception is a fault.
void try_parser(std::string_view parser, std::string_view text);

}  // namespace freki::test
