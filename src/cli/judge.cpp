#include <algorithm>
#include <array>

#include "cli/commands.hpp"
#include "freki/helicopter.hpp"
#include "games/hunters/lobster.hpp"
#include "io/contest.hpp"

namespace freki::cli {
namespace {

Exit judge_monkey(io::Input& input, io::Output& output, Options /*options*/) {
  io::NumberReader numbers(input);
  hunters::LoneHunter hunter;
  std::vector<Edge> edges;
  while (const auto vertex_count = io::read_monkey_case(numbers, edges)) {
    const bool is_tree = edges.size() < *vertex_count;
    io::write_monkey_answer(output, is_tree ? hunter.shots(edges) : std::span<const Vertex>());
  }
  return Exit::answered;
}

Exit judge_ratatoskr(io::Input& input, io::Output& output, Options options) {
  io::NumberReader numbers(input);
  const io::RatatoskrCase chase = io::read_ratatoskr_case(numbers);
  options.pursuers = 2;
  options.with_strategy = false;
  const auto flights = helicopter::solve(chase.tree, chase.rules, options).rounds;
  output.print("{}\n", flights ? std::to_string(*flights) : "impossible");
  return Exit::answered;
}

struct Contest {
  std::string_view name;
  Exit (*judge)(io::Input&, io::Output&, Options);
};

constexpr std::array contests{Contest{"monkey", judge_monkey},
                              Contest{"ratatoskr", judge_ratatoskr}};

}  // namespace

std::vector<std::string> contest_names() {
  std::vector<std::string> names;
  names.reserve(contests.size());
  for (const Contest& contest : contests) names.emplace_back(contest.name);
  return names;
}

Exit judge(const Arguments& arguments, Console& console) {
  io::Input input = console.open(arguments.source);
  const auto* contest = std::ranges::find(contests, arguments.subject, &Contest::name);
  return contest->judge(input, console.output(), arguments.options);
}

}  // namespace freki::cli
