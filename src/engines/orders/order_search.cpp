// Each turn makes new orders, improves the best of them, and then improves the best of all. A way
// of making orders gets the more time the closer it has come to the best way.

#include "engines/orders/order_search.hpp"

#include <cmath>

#include "runtime/parallel.hpp"

namespace freki::orders {

/// One thread's part of a turn.
class OrderSearch::Stream {
 public:
  Stream(OrderSearch& owner, std::uint32_t seed, std::size_t enough)
      : owner_(owner),
        whole_(owner.whole_),
        objective_(owner.objective_),
        enough_(enough),
        budget_(owner.control_),
        counter_(budget_),
        random_(random_from(owner.control_.seed(seed))) {}

  void run(std::int64_t steps) {
    Candidate fresh;
    do {
      Candidate other = make_order();
      if (other.rating < fresh.rating) fresh = std::move(other);
    } while (goes_on(steps * 3 / 10));
    const std::int64_t made = budget_.spent();
    const std::int64_t share = std::max(steps - made, made) / 2;
    if (static_cast<double>(fresh.rating.cost) <
        3 + (farthest_behind * static_cast<double>(owner_.cost_)))
      improve(std::move(fresh), made + share);
    std::unique_lock lock(owner_.mutex_);
    Candidate best = owner_.best_;
    lock.unlock();
    improve(std::move(best), made + (2 * share));
  }

 private:
  /// A new order that costs more than this times the best would not catch up.
  static constexpr double farthest_behind = 1.25;
  /// Greedy orders are quick, and gain less from more tries than dissection does.
  static constexpr double greedy_handicap = 4;
  static constexpr std::size_t most_separator_tries = 6;
  /// The longest improvement over the shortest.
  static constexpr double step_range = 20;

  enum Way : std::uint8_t { by_degree, by_dissection, by_sweep };

  [[nodiscard]] bool goes_on(std::int64_t end) const {
    return budget_.spent() < end && owner_.cost_ > enough_;
  }

  EliminationForest make_forest(const Order& order) {
    counter_.count((std::size_t{40} * whole_.free_count) + (10 * whole_.graph.edge_count()));
    return {whole_.graph, order};
  }

  /// The way that is owed the most time, and how often it has run.
  std::pair<Way, std::size_t> choose_way() {
    const std::scoped_lock lock(owner_.mutex_);
    const auto records =
        std::span(owner_.records_).first(objective_.measure == Measure::width ? 3 : 2);
    const auto least = static_cast<double>(std::ranges::min(records, {}, &Record::cost).cost);
    const auto chosen = std::ranges::min_element(records, {}, [&](const Record& record) {
      const double behind = std::min(static_cast<double>(record.cost) / least, 1.5);
      return static_cast<double>(record.steps) * std::pow(behind, 8) *
             (&record == &records[by_dissection] ? 1 : greedy_handicap);
    });
    return {static_cast<Way>(chosen - records.begin()), chosen->runs++};
  }

  Candidate make_order() {
    const auto [way, runs] = choose_way();
    const std::int64_t start = budget_.spent();
    Candidate made;
    if (way == by_degree) {
      made.order =
          order_by_degree(whole_, Scoring::any(objective_.measure, random_), random_, counter_);
    } else if (way == by_dissection) {
      const std::size_t tries =
          1 + (random_() % std::min<std::size_t>(1 + (2 * runs), most_separator_tries));
      made.order = dissect(whole_, objective_, tries, random_, counter_);
    } else {
      made.order = sweep_greedily(whole_, static_cast<Vertex>(random_() % whole_.free_count),
                                  random_, counter_);
      std::ranges::reverse(made.order);
    }
    if (made.order.size() == whole_.free_count)
      made.rating = rate(make_forest(made.order), objective_);
    owner_.publish(made);
    const std::scoped_lock lock(owner_.mutex_);
    Record& record = owner_.records_[way];
    record.steps += 1 + budget_.spent() - start;
    record.cost = std::min(record.cost, made.rating.cost);
    return made;
  }

  void improve(Candidate candidate, std::int64_t end) {
    if (!goes_on(end)) return;
    const auto steps = static_cast<double>(end - budget_.spent());
    for (EliminationForest forest = make_forest(candidate.order); goes_on(end);) {
      const auto share =
          static_cast<std::int64_t>(steps / std::pow(step_range, random_share(random_)) / 2);
      candidate.order = improve_regions(whole_.graph, forest, objective_, share, random_, counter_);
      forest = make_forest(candidate.order);
      candidate.rating = rate(forest, objective_);
      owner_.publish(candidate);
    }
  }

  OrderSearch& owner_;
  const Piece& whole_;
  Objective objective_;
  std::size_t enough_;
  WorkBudget budget_;
  WorkCounter counter_;
  Random random_;
};

OrderSearch::OrderSearch(const Graph& graph, Objective objective, Order first, Control& control,
                         Improved improved)
    : whole_{graph, static_cast<Vertex>(first.size())}, objective_(objective), control_(control) {
  if (objective.team >= graph.vertex_count()) objective_.team = SIZE_MAX;
  offer(std::move(first));
  improved_ = std::move(improved);
}

void OrderSearch::offer(Order order) {
  const Rating rating = rate({whole_.graph, order}, objective_);
  publish({std::move(order), rating});
}

void OrderSearch::publish(const Candidate& candidate) {
  const std::scoped_lock lock(mutex_);
  if (best_.rating < candidate.rating || candidate.rating.cost == SIZE_MAX) return;
  best_ = candidate;
  if (cost_.exchange(best_.rating.cost) > best_.rating.cost && improved_)
    improved_(best_.order, cost_);
}

void OrderSearch::take_turn(std::int64_t steps, std::size_t enough) {
  constexpr std::int64_t worth_threads = 1'000'000;
  const unsigned streams = steps < worth_threads ? 1 : control_.threads();
  const std::uint32_t first_seed = 1 + std::exchange(seeds_used_, seeds_used_ + streams);
  parallel_for(control_.threads(), streams, [&](std::size_t index, unsigned /*worker*/) {
    Stream(*this, first_seed + static_cast<std::uint32_t>(index), enough).run(steps / streams);
  });
}

}  // namespace freki::orders
