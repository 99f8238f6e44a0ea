// What a search knows of positions. A smaller territory is never harder for the pursuers, so a win
// holds for every subset and a loss for every superset. Each is stored with its images under the
// symmetries.
#pragma once

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>
#include <utility>

#include "engines/proving.hpp"
#include "runtime/work.hpp"
#include "structures/valued_sets.hpp"

namespace freki::generic {

inline constexpr std::uint32_t never = UINT32_MAX;

/// A position. `Moves` numbers the teams.
template <class Set>
struct State {
  bool operator==(const State&) const = default;
  friend std::size_t hash_value(const State& state) {
    return state.territory.hash() + (state.team * 0x9E3779B97F4A7C15U);
  }

  std::uint64_t team = 0;
  Set territory;
};

template <class Moves>
class TerritoryStore {
 public:
  using Set = Moves::Set;
  using Team = std::vector<Vertex>;

  TerritoryStore(const Moves& moves, Vertex vertex_count, std::vector<Permutation> generators,
                 Control& control)
      : moves_(moves),
        control_(control),
        count_(vertex_count),
        all_(Set::below(vertex_count)),
        generators_(std::move(generators)) {}

  /// Whether it is marked to need more than so many rounds.
  bool outlasts(const State<Set>& state, std::uint32_t rounds) {
    const auto found = buckets_.find(state.team);
    return rounds == 0 ||
           (found != buckets_.end() &&
            found->second.lost.any_avoiding(all_ - state.territory, steps_,
                                            [&](std::uint32_t needed) { return needed > rounds; }));
  }

  /// The rounds of the fastest known win, or `never`. It may stop at one that takes `enough`.
  /// `move` gets the first move of that win, for the sorted team.
  std::uint32_t rounds_to_win(const State<Set>& state, std::uint32_t enough, Team* move = nullptr) {
    const auto found = buckets_.find(state.team);
    if (found == buckets_.end()) return never;
    Win best;
    found->second.won.any_avoiding(state.territory, steps_, [&](const Win& win) {
      if (win.rounds < best.rounds) best = win;
      return best.rounds <= enough;
    });
    if (move != nullptr) move->assign(&pool_[best.first], &pool_[best.first] + best.size);
    return best.rounds;
  }

  void add_win(const State<Set>& state, std::uint32_t rounds, const Team& move) {
    for_each_image(state, move, [&](const State<Set>& image, std::span<const Vertex> moved) {
      control_.make_room_to_grow(pool_, moved.size());
      bucket_for(image.team)
          .won.push(all_ - image.territory,
                    {rounds, static_cast<Vertex>(moved.size()), pool_.size()}, count_, control_);
      pool_.insert(pool_.end(), moved.begin(), moved.end());
    });
  }

  void mark(const State<Set>& state, std::uint32_t needed) {
    marks_.push_back({state, needed, marked_teams_.size()});
    for_each_image(state, {}, [&](const State<Set>& image, std::span<const Vertex> /*moved*/) {
      control_.make_room_to_grow(marked_teams_);
      bucket_for(image.team).lost.push(image.territory, needed, count_, control_);
      marked_teams_.push_back(image.team);
    });
  }

  [[nodiscard]] std::size_t mark_count() const { return marks_.size(); }

  /// Takes back all but the first marks.
  void unmark(std::size_t kept) {
    if (kept == marks_.size()) return;
    for (; marked_teams_.size() > marks_[kept].first_image; marked_teams_.pop_back())
      buckets_.find(marked_teams_.back())->second.lost.pop(count_);
    marks_.resize(kept);
  }

  /// Writes the marks that no other makes needless, those with the most rounds first.
  void write(Certificate& certificate, WorkCounter& counter) {
    std::vector<Mark> marks = marks_;
    std::ranges::sort(marks, {}, [](const Mark& each) {
      return std::pair(never - each.needed, each.state.territory.size());
    });
    unmark(0);
    certificate.symmetries = as_lists(generators_);
    certificate.sets = VertexSets(count_);
    for (const auto& [state, needed, first_image] : marks) {
      counter.count(20 + take_steps());
      if (outlasts(state, needed - 1)) continue;
      mark(state, needed);
      if (Moves::keeps_pursuers) certificate.lists.push_back(moves_.team_of(state.team));
      certificate.sets.push_back(state.territory);
      if (certificate.rounds) certificate.values.push_back(needed);
    }
  }

  /// The work since the last call.
  std::size_t take_steps() { return std::exchange(steps_, 0); }

 private:
  struct Win {
    std::uint32_t rounds = never;
    /// The move, in the pool.
    Vertex size = 0;
    std::size_t first = 0;
  };

  struct Bucket {
    ValuedSets<Set, std::uint32_t> lost;
    /// By their complements.
    ValuedSets<Set, Win> won;
  };

  struct Mark {
    State<Set> state;
    std::uint32_t needed = 0;
    std::size_t first_image = 0;
  };

  Bucket& bucket_for(std::uint64_t team) {
    // A table that grows is there twice for a moment, and the new one is twice as large.
    if (buckets_.size() == buckets_.max_load())
      control_.make_room(2 * buckets_.bucket_count() * sizeof(Bucket));
    return buckets_[team];
  }

  /// A move has a place for each pursuer of the sorted team, or is a set of probes.
  template <class Visit>
  void for_each_image(const State<Set>& state, const Team& move, const Visit& visit) {
    visit(state, move);
    if (generators_.empty()) return;
    boost::unordered_flat_set<State<Set>> seen{state};
    std::vector<State<Set>> orbit{state};
    Team moves = move;
    Team moved(move.size());
    Team placed;
    std::vector<std::pair<Vertex, Vertex>> pairs;
    for (std::size_t done = 0; done < orbit.size(); ++done) {
      const Team team = moves_.team_of(orbit[done].team);
      steps_ += 40 * generators_.size();
      if (done % 256 == 255) control_.poll();
      for (const Permutation& generator : generators_) {
        placed = team;
        for (Vertex& vertex : placed) vertex = generator[vertex];
        State<Set> image{moves_.key_of(placed), {}};
        for (const Vertex vertex : orbit[done].territory) image.territory.insert(generator[vertex]);
        if (!seen.insert(image).second) continue;
        pairs.clear();
        for (std::size_t i = 0; i < move.size(); ++i)
          pairs.emplace_back(team.empty() ? 0 : generator[team[i]],
                             generator[moves[(done * move.size()) + i]]);
        std::ranges::sort(pairs);
        std::ranges::transform(pairs, moved.begin(), [](auto pair) { return pair.second; });
        moves.insert(moves.end(), moved.begin(), moved.end());
        visit(orbit.emplace_back(image), moved);
      }
    }
  }

  const Moves& moves_;
  Control& control_;
  Vertex count_;
  Set all_;
  std::vector<Permutation> generators_;
  boost::unordered_flat_map<std::uint64_t, Bucket> buckets_;
  std::vector<Vertex> pool_{0};
  std::vector<Mark> marks_;
  std::vector<std::uint64_t> marked_teams_;
  std::size_t steps_ = 0;
};

}  // namespace freki::generic
