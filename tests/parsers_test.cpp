#include "support/parsers.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <iterator>

#include "support/graphs.hpp"

namespace freki::test::of_parsers {
namespace {

/// A file's name starts with its parser's.
TEST(Parsers, SurviveTheFuzzersSeedsAndFindingsCutOffAndDamaged) {
  Random random(1);
  int files = 0;
  for (const auto& entry : std::filesystem::directory_iterator(FREKI_FUZZ_INPUTS)) {
    const std::string name = entry.path().filename();
    const std::string parser = name.substr(0, name.find('-'));
    std::ifstream file(entry.path(), std::ios::binary);
    const std::string text(std::istreambuf_iterator<char>(file), {});
    for (std::size_t length = 0; length <= text.size(); ++length) {
      std::string damaged = text;
      damaged[random.below(text.size())] = text[random.below(text.size())];
      for (const std::string& each : {text.substr(0, length), damaged}) {
        EXPECT_NO_THROW(try_parser(parser, each)) << name << '\n' << each;
      }
    }
    ++files;
  }
  EXPECT_GT(files, 12);
}

}  // namespace
}  // namespace freki::test::of_parsers
