#include "support/parsers.hpp"

#include <stdexcept>

#include "engines/hunters/lobster.hpp"
#include "formats/contest.hpp"
#include "formats/decomposition_reader.hpp"
#include "formats/hypergraphs.hpp"
#include "freki/error.hpp"
#include "freki/families.hpp"
#include "report/words.hpp"
#include "support/texts.hpp"

namespace freki::test {
namespace {

void try_monkey(io::Input& input) {
  io::NumberReader numbers(input);
  hunters::LoneHunter hunter;
  std::vector<Edge> edges;
  while (const auto count = io::read_monkey_case(numbers, edges)) {
    if (edges.size() < *count) hunter.shots(edges);
  }
}

void try_ratatoskr(io::Input& input) {
  io::NumberReader numbers(input);
  const io::RatatoskrCase chase = io::read_ratatoskr_case(numbers);
  helicopter::solve(chase.tree, chase.rules, {.pursuers = 2});
}

void try_verify(io::Input& input) {
  io::JsonReader reader(input);
  while (const auto json = reader.next()) {
    const api::Claim claim = api::read_result(*json);
    if (!claim.strategy && !claim.proof) continue;
    const api::Verdict verdict(claim, {.time_limit = 1.0});
    written([&](io::Output& output) { report::describe_verdict(output, claim, verdict); });
  }
}

void try_decomposition(io::Input& input) {
  const Hypergraph ring = Hypergraph::of(family("cycle:4"));
  std::visit([&](const auto& file) { io::verify_file(ring, file); }, io::read_decomposition(input));
}

}  // namespace

void try_parser(std::string_view parser, std::string_view text) {
  try {
    io::Input input = input_of(text);
    if (parser == "monkey") {
      try_monkey(input);
    } else if (parser == "ratatoskr") {
      try_ratatoskr(input);
    } else if (parser == "verify") {
      try_verify(input);
    } else if (parser == "td") {
      try_decomposition(input);
    } else if (const auto* format = io::choose_hypergraph_format(input, {std::string(parser)})) {
      format->read(input);
    } else if (parser == "gzip") {
      io::Input unpacked("in", io::unpacking("in", io::text_source(text)));
      io::read_graphs(unpacked, {}, [](const io::ReadGraph& /*read*/) {});
    } else {
      io::read_graphs(input, {{.format = std::string(parser == "any" ? "" : parser)}},
                      [](const io::ReadGraph& /*read*/) {});
    }
  } catch (const InputError& error) {
    if (std::string_view(error.what()).find('\n') == std::string_view::npos) return;
    throw std::logic_error(error.what());
  }
}

}  // namespace freki::test
