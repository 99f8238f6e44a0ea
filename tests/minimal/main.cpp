// Solves each game, writes the result as JSON, reads it again and checks it, in the minimal build.

#include <array>
#include <cstdio>

#include "api/games.hpp"
#include "freki/families.hpp"

int main() try {
  using namespace freki;
  const Graph graph = family("petersen");
  int failed = 0;
  const std::array<std::pair<const char*, std::size_t>, 4> numbers{
      {{"hunters", 4}, {"helicopter", 5}, {"cops", 3}, {"search", 6}}};
  for (const auto& [game, number] : numbers) {
    const api::Rules& rules = api::find_game(game).defaults;
    const Answer answer = ask(graph, rules, {.prove = true});
    if (answer.outcome.number != number ||
        verify_results(to_json(graph, rules, answer))[0].valid != true)
      ++failed;
  }
  std::printf("%d passed, %d failed\n", int{numbers.size()} - failed, failed);
  return failed;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
