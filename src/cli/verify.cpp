#include "cli/commands.hpp"
#include "table/verdict.hpp"

namespace freki::cli {

Exit verify(const Arguments& arguments, Console& console) {
  io::Input input = console.open(arguments.source);
  io::JsonReader reader(input);
  std::size_t checked = 0;
  std::size_t wrong = 0;
  std::size_t bare = 0;
  while (const auto result = reader.next()) {
    const table::Claim claim = table::read_result(*result);
    if (!claim.strategy) {
      ++bare;
      console.tell(fmt::format("{}:{}: the result has no strategy, so there is nothing to check",
                               input.name(), result->line()));
      continue;
    }
    const table::Verdict verdict(claim);
    arguments.json ? verdict.write(console.output()) : verdict.describe(console.output());
    ++checked;
    if (!verdict.is_valid()) ++wrong;
  }
  if (checked + bare == 0) input.fail("there is no result here, so there is nothing to check");
  if (wrong > 0) return Exit::wrong;
  return bare > 0 ? Exit::bad_input : Exit::answered;
}

}  // namespace freki::cli
