// Each robber gets a move that is fastest against it, so that each of its mistakes shortens the
// chase. Of those it takes one that is fastest against many others too, so that there are few
// steps.

#include <map>

#include "engines/cops/variants.hpp"

namespace freki::cops {
namespace {

using generic::Decision;

class MoveChoice {
 public:
  MoveChoice(const Table& table, const Rulebook& rulebook, Control& control)
      : table_(table), rulebook_(rulebook), budget_(control), counter_(budget_) {}

  std::vector<std::optional<Decision>> choose(const std::vector<Observation>& observations) {
    // An attack leaves other cops, and a zombie's moves depend on the robber.
    std::map<std::pair<Team, Vertex>, std::vector<std::size_t>> groups;
    std::map<Team, std::vector<bool>> is_near;
    for (std::size_t index = 0; index < observations.size(); ++index) {
      const auto& [position, robber, saw] = observations[index];
      std::vector<bool>& near = is_near[position.pursuers];
      if (near.empty()) near = rulebook_.within_a_step(position.pursuers);
      if (!near[robber])
        groups[{position.pursuers, table_.rules().zombies ? robber : 0}].push_back(index);
    }
    std::vector<std::optional<Decision>> decisions(observations.size());
    for (const auto& [key, indices] : groups) {
      Territory robbers;
      for (const std::size_t index : indices) robbers.push_back(observations[index].seen);
      list_moves(key.first, robbers);
      for (std::size_t i = 0; Decision & decision : share_moves(key.first.size(), robbers.size()))
        decisions[indices[i++]] = std::move(decision);
    }
    return decisions;
  }

 private:
  /// Keeps the moves that are as fast against some robber as all before them.
  void list_moves(const Team& team, const Territory& robbers) {
    moves_.clear();
    levels_.clear();
    least_.assign(robbers.size(), no_vertex - 1);
    std::vector<Vertex> levels(robbers.size());
    rulebook_.for_each_move({team, {robbers[0]}}, team.size(), [&](const Move& move) {
      counter_.count(20 + (2 * robbers.size()));
      table_.levels(scratch_ = move.pursuers, robbers, levels);
      bool is_kept = false;
      for (std::size_t i = 0; i < levels.size(); ++i) {
        is_kept = is_kept || levels[i] <= least_[i];
        least_[i] = std::min(least_[i], levels[i]);
      }
      if (!is_kept) return true;
      moves_.insert(moves_.end(), move.pursuers.begin(), move.pursuers.end());
      levels_.insert(levels_.end(), levels.begin(), levels.end());
      return std::ranges::max(levels) > 0;
    });
  }

  [[nodiscard]] std::vector<Decision> share_moves(std::size_t cops, std::size_t robbers) const {
    std::vector<std::size_t> chosen(robbers);
    std::vector<std::size_t> most_served(robbers);
    for (std::size_t move = 0; move < moves_.size() / cops; ++move) {
      const auto serves = [&](std::size_t i) { return levels_[(move * robbers) + i] == least_[i]; };
      std::size_t served = 0;
      for (std::size_t i = 0; i < robbers; ++i) served += serves(i) ? 1U : 0U;
      for (std::size_t i = 0; i < robbers; ++i) {
        if (!serves(i) || served <= most_served[i]) continue;
        most_served[i] = served;
        chosen[i] = move;
      }
    }
    std::vector<Decision> decisions(robbers);
    for (std::size_t i = 0; i < robbers; ++i) {
      decisions[i].move.pursuers.assign(&moves_[chosen[i] * cops],
                                        &moves_[chosen[i] * cops] + cops);
      for (std::size_t other = 0; other < robbers; ++other) {
        if (chosen[other] == chosen[i])
          decisions[i].rounds_left = std::max<std::size_t>(decisions[i].rounds_left, least_[other]);
      }
    }
    return decisions;
  }

  const Table& table_;
  const Rulebook& rulebook_;
  WorkBudget budget_;
  WorkCounter counter_;
  Team scratch_;
  /// The kept moves one after the other, and each one's level for every robber.
  std::vector<Vertex> moves_;
  std::vector<Vertex> levels_;
  std::vector<Vertex> least_;
};

}  // namespace

generic::Plan plan_by_table(const Table& table, const Table::Win& win, Control& control) {
  const Rulebook rulebook(table.graph(), table.rules());
  MoveChoice choice(table, rulebook, control);
  return generic::unfold(
      rulebook, {win.opening},
      [&](const auto& observations) { return choice.choose(observations); }, control);
}

}  // namespace freki::cops
