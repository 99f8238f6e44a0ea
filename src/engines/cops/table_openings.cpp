// Finds an opening that the table has won.

#include <set>

#include "engines/cops/table.hpp"

namespace freki::cops {

/// The first team in a stretch of the table that has won against all the robbers.
std::optional<Team> Table::find_team(std::span<const Vertex> robbers, std::size_t first,
                                     std::size_t words) {
  std::vector<Word> wanted(plane_count_);
  for (const Vertex robber : robbers) wanted[robber / 64] |= Word{1} << (robber % 64);
  const std::size_t lead = robbers[0] / 64;
  std::size_t found = SIZE_MAX;
  std::mutex mutex;
  for_each_block(words, [&](std::size_t start, Blocks& /*blocks*/) {
    for (std::size_t place = first + start; place < first + start + block_words; ++place) {
      if ((wanted[lead] & ~won_[lead][place]) != 0) continue;
      std::size_t plane = 0;
      while (plane < plane_count_ && (wanted[plane] & ~won_[plane][place]) == 0) ++plane;
      if (plane < plane_count_) continue;
      const std::scoped_lock lock(mutex);
      found = std::min(found, place);
      return;
    }
  });
  return found == SIZE_MAX ? std::nullopt : std::optional(layout_.team_at(found));
}

std::optional<Team> Table::find_opening() {
  const Territory starts =
      rules_.evader.empty() ? first_vertices(graph_.vertex_count()) : rules_.evader;
  if (!rules_.start.empty()) {
    Team team = rules_.start;
    const auto located = layout_.locate(team);
    const bool is_won = std::ranges::all_of(starts, [&](Vertex start) {
      const Vertex robber = located.second == nullptr ? start : (*located.second)[start];
      return ((won_[robber / 64][located.first] >> (robber % 64)) & 1U) != 0;
    });
    return is_won ? std::optional(rules_.start) : std::nullopt;
  }
  if (rules_.evader.empty() || !layout_.has_fixed_cop())
    return find_team(starts, 0, won_[0].size());

  // The symmetries need not keep the starts, so each place for the first cop sees their image.
  const Orbits& orbits = layout_.orbits();
  std::set<std::pair<std::size_t, Territory>> tried;
  for (Vertex cop = 0; cop < graph_.vertex_count(); ++cop) {
    const Permutation& renaming = orbits.to_representative(cop);
    Territory image = starts;
    for (Vertex& start : image) start = renaming[start];
    if (!tried.emplace(orbits.row[cop], as_set(image)).second) continue;
    auto team = find_team(image, orbits.row[cop] * layout_.row_words(), layout_.row_words());
    if (!team) continue;
    for (Vertex& each : *team)
      each = static_cast<Vertex>(std::ranges::find(renaming, each) - renaming.begin());
    return team;
  }
  return std::nullopt;
}

}  // namespace freki::cops
