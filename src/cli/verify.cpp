#include "cli/commands.hpp"
#include "io/json_writer.hpp"
#include "table/result_json.hpp"
#include "table/words.hpp"

namespace freki::cli {
namespace {

using table::Claim;
using table::Replayed;

/// What is wrong with the result, or nothing.
std::string find_fault(const Claim& claim, const Check& check) {
  if (!check.illegal.empty()) return check.illegal;
  if (!check.rounds) return fmt::format("the {} gets away", claim.game->evader);
  const std::string contradiction = table::find_contradiction(claim, *check.rounds);
  if (contradiction.empty()) return {};
  return fmt::format("with this strategy {}, but {}",
                     table::catches(*claim.game, claim.pursuers, *check.rounds), contradiction);
}

bool lets_escape(const Check& check) { return check.illegal.empty() && !check.rounds; }

void write_verdict(io::Output& output, const Claim& claim, const Replayed& replayed,
                   const std::string& fault) {
  io::JsonWriter json(output, claim.graph.labels());
  json.object([&] {
    json.key("valid").flag(fault.empty());
    json.key("rounds").number(replayed.check.rounds);
    json.key("fault");
    fault.empty() ? json.null() : json.text(fault);
    json.key("escape");
    lets_escape(replayed.check) ? replayed.write_escape(json) : json.null();
  });
  output.put('\n');
}

void describe_verdict(io::Output& output, const Claim& claim, const Replayed& replayed,
                      const std::string& fault) {
  if (!fault.empty()) {
    output.print("Wrong: {}.\n", fault);
    if (lets_escape(replayed.check)) replayed.describe_escape(output);
    return;
  }
  output.print("Verified: with this strategy {}, whatever it does ({}).\n",
               table::catches(*claim.game, claim.pursuers, replayed.check.rounds.value_or(0)),
               table::size_of(claim.graph));
  output.write("Not checked: that no smaller team wins, and that no strategy is faster.\n");
}

}  // namespace

Exit verify(const Arguments& arguments, Console& console) {
  io::Input input = console.open(arguments.source);
  io::JsonReader reader(input);
  std::size_t checked = 0;
  std::size_t wrong = 0;
  std::size_t bare = 0;
  while (const auto result = reader.next()) {
    const Claim claim = table::read_result(*result);
    if (!claim.strategy) {
      ++bare;
      console.tell(fmt::format("{}:{}: the result has no strategy, so there is nothing to check",
                               input.name(), result->line()));
      continue;
    }
    const Replayed replayed =
        claim.game->verify(claim.graph, claim.rules, claim.pursuers, *claim.strategy);
    const std::string fault = find_fault(claim, replayed.check);
    (arguments.json ? write_verdict : describe_verdict)(console.output(), claim, replayed, fault);
    ++checked;
    if (!fault.empty()) ++wrong;
  }
  if (checked + bare == 0) input.fail("there is no result here, so there is nothing to check");
  if (wrong > 0) return Exit::wrong;
  return bare > 0 ? Exit::bad_input : Exit::answered;
}

}  // namespace freki::cli
