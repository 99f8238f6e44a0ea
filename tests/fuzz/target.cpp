// The libFuzzer target of the parser that FREKI_PARSER names. scripts/fuzz runs it.

#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "support/parsers.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer sets the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const parser = std::getenv("FREKI_PARSER");
  freki::test::try_parser(parser == nullptr ? "any" : parser,
                          {reinterpret_cast<const char*>(data), size});
  return 0;
}
