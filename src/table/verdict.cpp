#include "table/verdict.hpp"

#include "io/json_writer.hpp"
#include "table/words.hpp"

namespace freki::table {
namespace {

/// What is wrong with the result, or nothing.
std::string find_fault(const Claim& claim, const Check& check) {
  if (!check.illegal.empty()) return check.illegal;
  if (!check.rounds) return fmt::format("the {} gets away", claim.game->evader);
  const std::string contradiction = find_contradiction(claim, *check.rounds);
  if (contradiction.empty()) return {};
  return fmt::format("with this strategy {}, but {}",
                     catches(*claim.game, claim.pursuers, *check.rounds), contradiction);
}

}  // namespace

Verdict::Verdict(const Claim& claim)
    : claim_(claim),
      replayed_(
          claim.game->verify(claim.graph, claim.rules, claim.pursuers, claim.strategy.value())),
      fault_(find_fault(claim, replayed_.check)) {}

void Verdict::write(io::Output& output) const {
  io::JsonWriter json(output, claim_.graph.labels());
  json.object([&] {
    json.key("valid").flag(is_valid());
    json.key("rounds").number(replayed_.check.rounds);
    json.key("fault");
    is_valid() ? json.null() : json.text(fault_);
    json.key("escape");
    lets_escape() ? replayed_.write_escape(json) : json.null();
  });
  output.put('\n');
}

void Verdict::describe(io::Output& output) const {
  if (!is_valid()) {
    output.print("Wrong: {}.\n", fault_);
    if (lets_escape()) replayed_.describe_escape(output);
    return;
  }
  output.print("Verified: with this strategy {}, whatever it does ({}).\n",
               catches(*claim_.game, claim_.pursuers, replayed_.check.rounds.value_or(0)),
               size_of(claim_.graph));
  output.write("Not checked: that no smaller team wins, and that no strategy is faster.\n");
}

}  // namespace freki::table
