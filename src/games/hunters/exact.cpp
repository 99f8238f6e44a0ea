#include "games/hunters/exact.hpp"

#include <map>

#include "games/hunters/bottleneck.hpp"
#include "games/hunters/expansion.hpp"
#include "games/hunters/searches.hpp"
#include "graph/vertex_set.hpp"

namespace freki::hunters {
namespace {

template <class Set>
class ExactOn final : public Exact {
 public:
  ExactOn(const Graph& jumps, std::span<const Vertex> starts, Control& control)
      : control_(control),
        arena_(jumps),
        symmetry_(jumps),
        expansion_(arena_),
        start_(starts.empty() ? Set::below(jumps.vertex_count()) : Set(starts)),
        plays_twice_(arena_.is_bipartite && start_.size() == jumps.vertex_count()) {}

  void measure(Vertex hunters, Effort& effort) override { expansion_.measure(hunters, effort); }

  void measure_streaks(Vertex hunters, Effort& effort) override {
    expansion_.measure_streaks(hunters, effort);
  }

  std::optional<std::size_t> least_rounds(Vertex hunters) override {
    const std::uint32_t rounds = hunt(hunters).bound.rounds(arena_.sizes(start_));
    return rounds == SizeBound::never ? std::nullopt : std::optional<std::size_t>(rounds);
  }

  Finding find_any(Vertex hunters, std::size_t patience, Effort& effort) override {
    Finding finding = search_smallest_first(hunt(hunters), {first_start()}, patience, effort);
    if (finding.plan && plays_twice_) finding.plan = for_both_sides(*finding.plan);
    return finding;
  }

  bool is_stuck_at_bottleneck(Vertex hunters, Effort& effort) override {
    return is_stuck(hunt(hunters), first_start(), bottleneck_heights_[hunters], effort);
  }

  Finding find_within(Vertex hunters, std::size_t most_rounds, std::size_t width,
                      Effort& effort) override {
    return search_by_rounds(hunt(hunters), start_, static_cast<std::uint32_t>(most_rounds), width,
                            effort);
  }

 private:
  [[nodiscard]] Set first_start() const { return plays_twice_ ? arena_.sides[0] : start_; }

  Hunt<Set> hunt(Vertex hunters) {
    if (const std::pair key(hunters, expansion_.version()); !bound_ || key != bound_key_) {
      bound_.emplace(expansion_.known(), hunters, control_);
      bound_key_ = key;
    }
    return {arena_, symmetry_, *bound_, hunters};
  }

  Control& control_;
  Arena<Set> arena_;
  SetSymmetry<Set> symmetry_;
  ExpansionMeasure<Set> expansion_;
  Set start_;
  bool plays_twice_;
  std::optional<SizeBound> bound_;
  std::pair<Vertex, int> bound_key_;
  std::map<Vertex, Vertex> bottleneck_heights_;
};

}  // namespace

std::unique_ptr<Exact> Exact::on(const Graph& jumps, std::span<const Vertex> starts,
                                 Control& control) {
  if (jumps.vertex_count() > max_set_capacity) throw LimitReached(Limit::size);
  return with_set_for(jumps.vertex_count(), [&]<class Set>(Set) -> std::unique_ptr<Exact> {
    return std::make_unique<ExactOn<Set>>(jumps, starts, control);
  });
}

Plan for_both_sides(const Plan& plan) {
  Plan twice = plan;
  if (plan.size() % 2 == 0) twice.push_back({});
  for (std::size_t round = 0; round < plan.size(); ++round) twice.push_back(plan[round]);
  return twice;
}

}  // namespace freki::hunters
