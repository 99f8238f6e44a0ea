// Which teams a table holds, and where.
//
// Without symmetry it holds every sorted team. With few orbits it has a row for one vertex of each,
// the pin, with every team that has a cop there. Any other team is looked up by its image under an
// automorphism that takes its first cop to a pin.
#pragma once

#include <cstddef>
#include <vector>

#include "games/cops/teams.hpp"
#include "graph/automorphisms.hpp"
#include "runtime/kernels.hpp"

namespace freki::cops {

/// The teams that the kernels take at once. Rows are whole blocks.
inline constexpr std::size_t block_words = 64 * kernels::line_words;

struct Pins {
  /// None where they would not pay, unless `at_any_price`.
  static Pins of(const Graph& graph, std::size_t team, bool at_any_price = false);

  std::vector<Vertex> vertices;
  /// By vertex: its orbit's row, and an automorphism that takes it to the pin.
  std::vector<std::size_t> row;
  std::vector<Permutation> to_pin;
};

class Layout {
 public:
  /// How many teams a row has. It can't overflow.
  static double estimate_row(Vertex vertex_count, std::size_t free_cops);

  Layout(Vertex vertex_count, std::size_t team, Pins pins);

  [[nodiscard]] const TeamIndex& index() const { return index_; }
  [[nodiscard]] const Pins& pins() const { return pins_; }
  [[nodiscard]] bool is_pinned() const { return !pins_.vertices.empty(); }
  /// The cops but for the one on the pin.
  [[nodiscard]] std::size_t free_cops() const { return free_cops_; }
  [[nodiscard]] std::size_t rows() const { return std::max<std::size_t>(pins_.vertices.size(), 1); }
  /// A row has this many teams, and is then filled up to `row_words`.
  [[nodiscard]] std::size_t row_teams() const { return row_teams_; }
  [[nodiscard]] std::size_t row_words() const { return row_words_; }

  [[nodiscard]] Team team_at(std::size_t place) const;

  /// Where the team is, and what renames the robber's vertex there: null for nothing. Spoils
  /// `team`.
  std::pair<std::size_t, const Permutation*> locate(Team& team) const;

 private:
  Pins pins_;
  std::size_t free_cops_;
  TeamIndex index_;
  std::size_t row_teams_;
  std::size_t row_words_;
};

}  // namespace freki::cops
