// Which teams a table holds, and where.
//
// Without symmetry it holds every sorted team. With few orbits it has a row for one vertex of each,
// the representative, with every team that has a cop there. Any other team is looked up by its
// image under an automorphism that takes its first cop to a representative.
#pragma once

#include <memory>

#include "engines/cops/teams.hpp"
#include "graph/automorphisms.hpp"
#include "runtime/control.hpp"
#include "runtime/kernels.hpp"

namespace freki::cops {

/// The teams that the kernels take at once. Rows are whole blocks.
inline constexpr std::size_t block_words = 64 * kernels::line_words;

struct Orbits {
  /// One permutation is stored for each vertex, so 4,096 vertices take 64 MB.
  static constexpr Vertex most_vertices = 4096;

  /// None where they would not fit or, unless `always`, would not pay.
  static Orbits of(const Graph& graph, std::size_t team, Control& control, bool always = false);

  /// An automorphism that takes the vertex to its orbit's representative.
  [[nodiscard]] const Permutation& to_representative(Vertex vertex) const {
    return (*renamings)[vertex];
  }

  std::vector<Vertex> representatives;
  /// By vertex: its orbit's row.
  std::vector<std::size_t> row;
  std::shared_ptr<const std::vector<Permutation>> renamings;
};

class Layout {
 public:
  /// How many teams a row has. It can't overflow.
  static double estimate_row(Vertex vertex_count, std::size_t free_cops);

  Layout(Vertex vertex_count, std::size_t team, Orbits orbits);

  [[nodiscard]] const TeamIndex& index() const { return index_; }
  [[nodiscard]] const Orbits& orbits() const { return orbits_; }
  [[nodiscard]] bool has_fixed_cop() const { return !orbits_.representatives.empty(); }
  /// The cops but for the one on the representative.
  [[nodiscard]] std::size_t free_cops() const { return free_cops_; }
  [[nodiscard]] std::size_t rows() const {
    return std::max<std::size_t>(orbits_.representatives.size(), 1);
  }
  /// A row has this many teams, and is then filled up to `row_words`.
  [[nodiscard]] std::size_t row_teams() const { return row_teams_; }
  [[nodiscard]] std::size_t row_words() const { return row_words_; }

  [[nodiscard]] Team team_at(std::size_t place) const;

  /// Where the team is, and what renames the robber's vertex there: null for nothing. Spoils
  /// `team`.
  std::pair<std::size_t, const Permutation*> locate(Team& team) const;

 private:
  Orbits orbits_;
  std::size_t free_cops_;
  TeamIndex index_;
  std::size_t row_teams_;
  std::size_t row_words_;
};

}  // namespace freki::cops
