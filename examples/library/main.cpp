// Finds a plan for one hunter on a path of four vertices, and has it checked.

#include <freki/freki.hpp>
#include <iostream>

int main() {
  const freki::Graph path(4, {{0, 1}, {1, 2}, {2, 3}});
  const freki::hunters::Result result = freki::hunters::solve(path, {}, {.pursuers = 1});

  std::cout << "Shoot";
  for (std::size_t round = 0; round < result.strategy.size(); ++round) {
    for (const freki::Vertex target : result.strategy[round]) std::cout << ' ' << target;
  }
  const auto verdict = freki::hunters::verify(path, {}, result.pursuers, result.strategy);
  std::cout << (verdict.rounds ? ": it wins\n" : ": it loses\n");
}
