#include "games/cops/layout.hpp"

#include <utility>

#include "graph/structure.hpp"

namespace freki::cops {

Pins Pins::of(const Graph& graph, std::size_t team, bool at_any_price) {
  const Vertex count = graph.vertex_count();
  constexpr double fewest_teams = 20'000;
  if (team < 2 || (!at_any_price && Layout::estimate_row(count, team) < fewest_teams)) return {};
  const std::vector<Permutation> generators = find_automorphisms(graph);
  if (generators.empty()) return {};

  Pins pins{{}, std::vector<std::size_t>(count), std::vector<Permutation>(count)};
  for (Vertex pin = 0; pin < count; ++pin) {
    if (!pins.to_pin[pin].empty()) continue;
    pins.to_pin[pin] = first_vertices(count);
    std::vector<Vertex> orbit{pin};
    for (std::size_t done = 0; done < orbit.size(); ++done) {
      const Vertex vertex = orbit[done];
      pins.row[vertex] = pins.vertices.size();
      for (const Permutation& generator : generators) {
        Permutation& back = pins.to_pin[generator[vertex]];
        if (!back.empty()) continue;
        back.resize(count);
        for (Vertex any = 0; any < count; ++any) back[generator[any]] = pins.to_pin[vertex][any];
        orbit.push_back(generator[vertex]);
      }
    }
    pins.vertices.push_back(pin);
  }
  // A row repeats each team once for each cop, and its images cost about as much again.
  return at_any_price || 3 * team * pins.vertices.size() <= count ? pins : Pins();
}

double Layout::estimate_row(Vertex vertex_count, std::size_t free_cops) {
  double teams = 1;
  for (std::size_t cop = 0; cop < free_cops; ++cop) {
    teams *= static_cast<double>(vertex_count + cop) / static_cast<double>(cop + 1);
  }
  return teams;
}

Layout::Layout(Vertex vertex_count, std::size_t team, Pins pins)
    : pins_(std::move(pins)),
      free_cops_(is_pinned() ? team - 1 : team),
      index_(vertex_count, free_cops_),
      row_teams_(index_.count(free_cops_, vertex_count)),
      row_words_((row_teams_ + block_words - 1) / block_words * block_words) {}

Team Layout::team_at(std::size_t place) const {
  Team team = index_.team_at(free_cops_, place % row_words_);
  if (is_pinned()) team.push_back(pins_.vertices[place / row_words_]);
  return team;
}

std::pair<std::size_t, const Permutation*> Layout::locate(Team& team) const {
  if (!is_pinned()) return {index_.index_of(team), nullptr};
  const std::size_t start = pins_.row[team.front()] * row_words_;
  const Permutation& renaming = pins_.to_pin[team.front()];
  for (Vertex& cop : team) cop = renaming[cop];
  return {start + index_.index_of(std::span(team).subspan(1)), &renaming};
}

}  // namespace freki::cops
