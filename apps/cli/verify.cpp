#include "cli/commands.hpp"
#include "report/words.hpp"
#include "runtime/control.hpp"

namespace freki::cli {

Exit verify(const Arguments& arguments, Console& console) {
  if (!arguments.graph.empty()) return verify_against_graph(arguments, console);
  if (arguments.source.ends_with(".td") || arguments.source.ends_with(".tree"))
    throw InputError("a decomposition is checked against its input; pass that as --graph");
  // A proof may be too large even to read. The time limit doesn't count the wait for it.
  const Options memory_only{.memory_limit = arguments.options.memory_limit};
  Control reading(memory_only);
  io::Input input = console.open(arguments.source, [&] { reading.poll(); });
  api::Verifier verifier(arguments.options, arguments.strict);
  using enum api::Verifier::Status;
  bool is_first = true;
  try {
    verifier.run(input, [&](const api::Claim& claim, const api::Verdict* verdict) {
      if (verdict == nullptr) {
        console.note(
            fmt::format("{}:{}: {}", input.name(), claim.source.line(), api::nothing_to_check));
        return;
      }
      if (!std::exchange(is_first, false) && !arguments.json) console.output().put('\n');
      (arguments.json ? api::write_verdict : report::describe_verdict)(console.output(), claim,
                                                                       *verdict);
    });
  } catch (const LimitReached&) {
    console.note(fmt::format("{}: the result is too large for the memory limit", input.name()));
    return verifier.status() == wrong || arguments.strict ? Exit::wrong : Exit::limit;
  }
  if (verifier.status() == wrong) return Exit::wrong;
  if (verifier.status() == nothing_to_check) return Exit::bad_input;
  return verifier.status() == cut_short ? Exit::limit : Exit::answered;
}

}  // namespace freki::cli
