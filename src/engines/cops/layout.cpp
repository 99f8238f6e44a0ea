#include "engines/cops/layout.hpp"

#include <utility>

#include "graph/structure.hpp"

namespace freki::cops {

Orbits Orbits::of(const Graph& graph, std::size_t team, Control& control, bool always) {
  const Vertex count = graph.vertex_count();
  constexpr double fewest_teams = 20'000;  // A smaller table is done before nauty is.
  if (team < 2 || (!always && Layout::estimate_row(count, team) < fewest_teams)) return {};
  const std::vector<Permutation> generators = find_automorphisms(graph, most_vertices);
  if (generators.empty() || !control.has_room(std::size_t{count} * count * sizeof(Vertex)))
    return {};

  const auto shared = std::make_shared<std::vector<Permutation>>(count);
  std::vector<Permutation>& renamings = *shared;
  Orbits orbits{{}, std::vector<std::size_t>(count), shared};
  for (Vertex representative = 0; representative < count; ++representative) {
    if (!renamings[representative].empty()) continue;
    renamings[representative] = first_vertices(count);
    std::vector<Vertex> orbit{representative};
    for (std::size_t done = 0; done < orbit.size(); ++done) {
      const Vertex vertex = orbit[done];
      orbits.row[vertex] = orbits.representatives.size();
      for (const Permutation& generator : generators) {
        Permutation& back = renamings[generator[vertex]];
        if (!back.empty()) continue;
        back.resize(count);
        for (Vertex any = 0; any < count; ++any) back[generator[any]] = renamings[vertex][any];
        orbit.push_back(generator[vertex]);
      }
    }
    orbits.representatives.push_back(representative);
  }
  // A row repeats each team once for each cop, and its images cost about as much again.
  return always || 3 * team * orbits.representatives.size() <= count ? orbits : Orbits();
}

double Layout::estimate_row(Vertex vertex_count, std::size_t free_cops) {
  double teams = 1;
  for (std::size_t cop = 0; cop < free_cops; ++cop) {
    teams *= static_cast<double>(vertex_count + cop) / static_cast<double>(cop + 1);
  }
  return teams;
}

Layout::Layout(Vertex vertex_count, std::size_t team, Orbits orbits)
    : orbits_(std::move(orbits)),
      free_cops_(has_fixed_cop() ? team - 1 : team),
      index_(vertex_count, free_cops_),
      row_teams_(index_.count(free_cops_, vertex_count)),
      row_words_((row_teams_ + block_words - 1) / block_words * block_words) {}

Team Layout::team_at(std::size_t place) const {
  Team team = index_.team_at(free_cops_, place % row_words_);
  if (has_fixed_cop()) team.push_back(orbits_.representatives[place / row_words_]);
  return team;
}

std::pair<std::size_t, const Permutation*> Layout::locate(Team& team) const {
  if (!has_fixed_cop()) return {index_.index_of(team), nullptr};
  const std::size_t start = orbits_.row[team.front()] * row_words_;
  const Permutation& renaming = orbits_.to_representative(team.front());
  for (Vertex& cop : team) cop = renaming[cop];
  return {start + index_.index_of(std::span(team).subspan(1)), &renaming};
}

}  // namespace freki::cops
