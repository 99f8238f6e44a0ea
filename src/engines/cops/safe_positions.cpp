// Writes a table down, for one team of each orbit.

#include "engines/cops/prove.hpp"
#include "engines/proving.hpp"

namespace freki::cops {
namespace {

/// Visits one sorted team of each orbit.
template <class Visit>
void for_each_orbit(Vertex count, std::size_t size, const std::vector<Permutation>& generators,
                    Control& control, const Visit& visit) {
  const TeamIndex index(count, size);
  control.make_room(index.count(size, count) / 8);
  std::vector<bool> is_seen(index.count(size, count));
  WorkBudget budget(control);
  WorkCounter counter(budget);
  Team team(size);
  Team image(size);
  for (std::size_t place = 0; place < is_seen.size(); ++place, next_team(team)) {
    if (is_seen[place]) continue;
    is_seen[place] = true;
    visit(team);
    for (std::vector<Vertex> waiting = team; !waiting.empty();) {
      counter.count(count + (10 * generators.size()));
      const Team from(waiting.end() - std::ssize(team), waiting.end());
      waiting.resize(waiting.size() - size);
      for (const Permutation& generator : generators) {
        std::ranges::transform(from, image.begin(), [&](Vertex cop) { return generator[cop]; });
        const std::size_t found = index.index_of(image);
        if (!is_seen[found]) waiting.insert(waiting.end(), image.begin(), image.end());
        is_seen[found] = true;
      }
    }
  }
}

/// An opening stands for its images only under those that keep the robber's starts.
std::vector<Permutation> symmetries_of(const Graph& graph, const Rules& rules) {
  std::vector<Permutation> generators = find_automorphisms(graph, Orbits::most_vertices);
  const Territory starts = as_set(rules.start.empty() ? rules.evader : Territory());
  std::erase_if(generators, [&](const Permutation& generator) {
    return !std::ranges::all_of(
        starts, [&](Vertex start) { return std::ranges::binary_search(starts, generator[start]); });
  });
  return generators;
}

}  // namespace

std::optional<Certificate> list_safe_positions(const Graph& graph, const Rules& rules,
                                               std::size_t team, std::optional<std::size_t> rounds,
                                               Control& control) {
  Table table(graph, team, rules, Orbits::of(graph, team, control), control);
  if (const auto win = table.solve(rounds.has_value()); win && (!rounds || win->rounds < rounds))
    return std::nullopt;
  const std::vector<Permutation> generators = symmetries_of(graph, rules);
  Certificate certificate{.kind = CertificateKind::safe_positions,
                          .team = team,
                          .rounds = rounds,
                          .symmetries = as_lists(generators),
                          .sets = VertexSets(graph.vertex_count())};
  const auto most = static_cast<Vertex>(rounds.value_or(2) - 1);
  const std::vector<Vertex> robbers = first_vertices(graph.vertex_count());
  std::vector<Vertex> values(robbers.size());
  std::vector<Vertex> members;
  const auto write = [&](const Team& cops) {
    certificate.lists.push_back(cops);
    table.levels(members = cops, robbers, values);
    for (Vertex& value : values) value = rounds || value == no_vertex ? std::min(value, most) : 0;
    for (const Vertex cop : cops) values[cop] = rules.surround ? values[cop] : 0;
    for (Vertex digit = 1; digit <= most; digit *= 2) {
      members.clear();
      std::ranges::copy_if(robbers, std::back_inserter(members),
                           [&](Vertex robber) { return (values[robber] & digit) != 0; });
      certificate.sets.push_back(members);
    }
  };
  for (std::size_t size = rules.attack ? 1 : team; size <= team; ++size)
    for_each_orbit(graph.vertex_count(), size, generators, control, write);
  return certificate;
}

}  // namespace freki::cops
