// New orders come from the heuristics for the width, and annealing fits them to the sizes. Each
// pass of annealing draws its own heat, length and sharpness, since no one choice suits all graphs.

#include "engines/costs/heuristics.hpp"

#include "engines/costs/clique_cuts.hpp"

namespace freki::costs {

Order greedy_order(const Problem& problem, orders::Scoring scoring, orders::Random& random,
                   WorkCounter& counter) {
  const std::vector<Vertex> depths(problem.graph.vertex_count() - problem.count);
  return orders::order_by_degree({problem.graph, problem.count, depths}, scoring, random, counter);
}

/// One thread's part of a turn.
class Heuristics::Stream {
 public:
  Stream(Heuristics& owner, std::uint32_t stream)
      : owner_(owner),
        problem_(&owner.problem_),
        budget_(owner.control_),
        counter_(budget_),
        random_(orders::random_from(owner.control_.seed(stream))) {}

  void improve_best(std::int64_t steps) {
    while (budget_.spent() < steps) anneal(*owner_.best(), steps / 2);
  }

  void start_afresh(std::int64_t steps) {
    if (!problem_->has_stand_ins()) focus_on_dear_part();
    const std::int64_t begin = budget_.spent();
    Shared chosen;
    do {
      const Way way = focus_ ? owner_.choose_way() : Way::by_degree;
      const std::int64_t before = budget_.spent();
      Order order = make_order(way, steps);
      const Shared other =
          offer(order.size() == problem_->count ? std::move(order) : focus_->order);
      if (focus_)
        owner_.record(way, budget_.spent() - before,
                      other->score.total / std::max(1.0, to_beat_->score.total));
      if (!chosen || other->score.total < chosen->score.total) chosen = other;
    } while (budget_.spent() < begin + (steps * percent_for_new_orders / 100) ||
             (focus_ && is_small(owner_.problem_) && !owner_.has_tried_all_ways()));
    const std::int64_t left = std::max(steps, budget_.spent() - begin) / 2;
    for (const std::int64_t end = budget_.spent() + left; budget_.spent() < end;)
      chosen = anneal(*chosen, left / 2);
  }

 private:
  static constexpr std::size_t steps_to_start = 2'000;
  static constexpr std::size_t most_separator_tries = 4;
  /// About what one try at each separator takes, by the steps of measuring an order.
  static constexpr std::size_t try_cost = 20;
  static constexpr std::int64_t percent_for_new_orders = 60;
  /// The longest pass over the shortest, and the shortest by the steps of measuring an order.
  static constexpr double length_range = 8;
  static constexpr double least_pass = 12;
  /// A limit takes the gains of the pass that it ends, so on a large graph so many steps will do.
  static constexpr double long_pass = 1e7;
  static constexpr double least_heat = 0.06;
  static constexpr double most_heat = 1;
  /// Passes that start soft gain far more, by up to 10 bits on a formula in 0.1 s.
  static constexpr double chance_of_softness = 0.9;
  /// These are divided by the root of the dearest bag's logarithm.
  static constexpr double least_sharpness = 0.8;
  static constexpr double most_sharpness = 4;

  /// The part is that of a bag which is drawn with a chance in proportion to its cost.
  void focus_on_dear_part() {
    const Shared best = owner_.best();
    std::pair<double, Vertex> dearest(-HUGE_VAL, 0);
    for (Vertex vertex = 0; vertex < problem_->count; ++vertex) {
      const double gumbel = -std::log2(-std::log(1e-12 + orders::random_share(random_)));
      dearest = std::max(dearest, {best->bag_logs[vertex] + gumbel, vertex});
    }
    focus_.emplace(*problem_, *best, dearest.second, counter_);
    problem_ = &*focus_->problem;
    to_beat_ = std::make_shared<const Candidate>(*problem_, focus_->order);
  }

  Order make_order(Way way, std::int64_t steps) {
    const orders::Piece piece{problem_->graph, problem_->count};
    if (way == Way::by_degree) {
      return greedy_order(*problem_, orders::Scoring::any(orders::Measure::width, random_), random_,
                          counter_);
    }
    if (way == Way::by_dissection) {
      const std::size_t affordable =
          static_cast<std::size_t>(steps) / (try_cost * Candidate::work(*problem_));
      const std::size_t tries = 1 + (random_() % std::min(1 + affordable, most_separator_tries));
      return orders::dissect(piece, {}, tries, random_, counter_);
    }
    Order order;
    if (way == Way::by_number) {
      order = first_vertices(problem_->count);
      if (random_() % 2 == 0) return order;
    } else {
      // A sweep does best from the rim, where a search in breadth ends.
      auto start = static_cast<Vertex>(random_() % problem_->count);
      if (way == Way::by_levels || random_() % 2 == 0)
        start = breadth_first(problem_->graph, std::array{start}).back();
      order = way == Way::by_levels ? breadth_first(problem_->graph, std::array{start})
                                    : orders::sweep_greedily(piece, start, random_, counter_);
    }
    std::ranges::reverse(order);
    return order;
  }

  /// Takes an order of the focus, if there is one, and else of the whole.
  Shared offer(Order order) {
    counter_.count(Candidate::work(*problem_) + steps_to_start);
    if (!focus_) return owner_.offer(std::move(order));
    Shared candidate =
        std::make_shared<const Candidate>(*problem_, problem_->ending_with_last(std::move(order)));
    if (candidate->score.entries > owner_.most_entries_) return to_beat_;
    if (candidate->score.rank(problem_->minimize) < to_beat_->score.rank(problem_->minimize)) {
      to_beat_ = candidate;
      owner_.offer(focus_->in_whole(candidate->order));
      counter_.count(Candidate::work(owner_.problem_));
    }
    return candidate;
  }

  /// One pass, of at most about so many steps.
  Shared anneal(const Candidate& candidate, std::int64_t most_steps) {
    const auto work = static_cast<double>(Candidate::work(*problem_));
    const double steps =
        std::max(static_cast<double>(most_steps) / random_scale(1, length_range, random_),
                 std::min(least_pass * work, std::max(work, long_pass)));
    return offer(improve_pieces(*problem_, candidate, choose_aim(candidate.score),
                                static_cast<std::int64_t>(steps), random_, counter_));
  }

  Aim choose_aim(const Score& score) {
    Aim aim;
    aim.heat = random_scale(least_heat, most_heat, random_);
    if (orders::random_share(random_) < chance_of_softness)
      aim.sharpness = std::min(1.0, random_scale(least_sharpness, most_sharpness, random_) /
                                        std::sqrt(1 + score.largest));
    if (problem_->minimize == Minimize::width) aim.most_vertices = score.largest_bag;
    if (problem_->minimize != Minimize::largest) return aim;
    aim.lowers_largest = true;
    if (random_() % 2 == 0) {
      aim.most_log = score.largest + 1e-6;
    } else if (aim.sharpness == 1) {
      aim.sharpness = random_scale(1, 4, random_);
    }
    return aim;
  }

  Heuristics& owner_;
  /// The focus's, if there is one.
  const Problem* problem_;
  std::optional<Focus> focus_;
  /// The best order of the focus.
  Shared to_beat_;
  WorkBudget budget_;
  WorkCounter counter_;
  orders::Random random_;
};

Heuristics::Heuristics(const Problem& problem, Shared first, std::size_t most_entries,
                       Control& control)
    : problem_(problem), most_entries_(most_entries), control_(control), best_(std::move(first)) {}

Heuristics::Shared Heuristics::best() const {
  const std::scoped_lock lock(mutex_);
  return best_;
}

Heuristics::Shared Heuristics::offer(Order order) {
  Shared candidate =
      std::make_shared<const Candidate>(problem_, problem_.ending_with_last(std::move(order)));
  const std::scoped_lock lock(mutex_);
  // The entries break ties, as floating point doesn't see a padded bag beside a far dearer one.
  const auto rank = [&](const Score& score) {
    return std::pair(score.rank(problem_.minimize), score.entries);
  };
  if (candidate->score.entries <= most_entries_ && rank(candidate->score) <= rank(best_->score))
    best_ = candidate;
  return candidate;
}

Heuristics::Way Heuristics::choose_way() const {
  const std::scoped_lock lock(mutex_);
  // A way that is a tenth behind gets half the steps, and none gets less than a 25th.
  const auto debt = [&](const Record& record) {
    return static_cast<double>(record.steps) * std::pow(std::min(record.ratio, 1.5), 8);
  };
  return static_cast<Way>(std::ranges::min_element(records_, {}, debt) - records_.begin());
}

bool Heuristics::has_tried_all_ways() const {
  const std::scoped_lock lock(mutex_);
  return std::ranges::count(records_, 0, &Record::steps) == 0;
}

void Heuristics::record(Way way, std::int64_t steps, double ratio) {
  const std::scoped_lock lock(mutex_);
  Record& record = records_.at(static_cast<std::size_t>(way));
  record.ratio = std::max(1.0, record.steps == 0 ? ratio : std::min(ratio, record.ratio));
  // The numbering gives only two orders.
  record.steps += way == Way::by_number ? steps + (4 * record.steps / 5) : steps;
}

void Heuristics::improve_best(std::int64_t steps, std::uint32_t stream) {
  Stream(*this, stream).improve_best(steps);
}

void Heuristics::start_afresh(std::int64_t steps, std::uint32_t stream) {
  Stream(*this, stream).start_afresh(steps);
}

}  // namespace freki::costs
