// Two populations share the work: one for the core that absorption leaves, and one for the whole
// network, which gets each better plan for the core. Where the absorbed steps cost next to nothing,
// the whole network is only polished.

#include "engines/contraction/tree_search.hpp"

#include "engines/contraction/absorption.hpp"
#include "engines/contraction/growth.hpp"
#include "runtime/parallel.hpp"

namespace freki::contraction {
namespace {

/// A core with a larger share of the tensors is no quicker to anneal than the whole.
constexpr double largest_core = 0.85;
/// In bits, about 1%. A smaller gain is not worth waiting for, and a smaller loss does not count.
constexpr double notable = 0.015;
/// The work on the core over that on the whole, when the core has nearly all of the cost.
constexpr std::int64_t core_ratio = 6;

/// Without a limit the search ends once it has gained nothing for as long as it took to get there,
/// and for so many steps more: 30 ms for 20 tensors, and 4 s from 230 tensors on.
std::int64_t patience(std::int64_t tensors) {
  return 20'000 * std::min<std::int64_t>(tensors * tensors, 50'000);
}

/// Adds steps that join, in any order, the tensors that the first steps leave.
Tree completed(Tree steps, Vertex tensor_count) {
  std::vector<bool> is_used((2 * std::size_t{tensor_count}) - 1);
  for (const auto [left, right] : steps) is_used[left] = is_used[right] = true;
  for (Vertex node = 0, waiting = no_vertex; steps.size() + 1 < tensor_count; ++node) {
    if (is_used[node]) continue;
    if (waiting != no_vertex) steps.push_back({waiting, node});
    waiting = waiting == no_vertex ? node : no_vertex;
  }
  return steps;
}

}  // namespace

TreeSearch::TreeSearch(const Network& network, const Target& target, Control& control)
    : network_(network),
      target_(target),
      control_(control),
      whole_(network, target, {grow_tree(network, 0)}) {}

void TreeSearch::start() {
  Worker worker(control_, control_.seed());
  const Tree absorbed = absorb(network_, worker.counter);
  const std::size_t left = network_.tensor_count() - absorbed.size();
  control_.poll();
  if (static_cast<double>(left) <= largest_core * network_.tensor_count()) {
    Tree tree = completed(absorbed, network_.tensor_count());
    if (left < 3) {
      whole_.offer({std::move(tree)});
    } else {
      std::vector<bool> is_in_core(absorbed.size());
      is_in_core.resize(tree.size(), true);
      core_part_.emplace(network_, std::move(tree), is_in_core);
      core_.emplace(core_part_->network, target_, Plan{core_part_->tree});
    }
  }
  control_.poll();
  (core_ ? *core_ : whole_).add_start(worker);
  if (core_) import_from_core();
}

void TreeSearch::warm_up() {
  Worker worker(control_, control_.seed(1));
  for (int turn = 0; turn < 8; ++turn) whole_.take_turn(worker);
}

void TreeSearch::run(Rating enough) {
  std::atomic<bool> has_ended = false;
  parallel_for(control_.threads(), control_.threads(), [&](std::size_t index, unsigned /*worker*/) {
    Worker worker(control_, control_.seed(2 + static_cast<std::uint32_t>(index)));
    while (!has_ended && goes_on(enough)) take_turn(worker);
    has_ended = true;
  });
}

void TreeSearch::take_turn(Worker& worker) {
  const bool is_for_core = core_ && core_steps_ <= whole_steps_ * (core_decides_ ? core_ratio : 1);
  const std::int64_t before = worker.budget.spent();
  if (is_for_core) {
    core_->take_turn(worker);
    import_from_core();
  } else if (core_ && core_decides_) {
    whole_.polish(worker);
  } else {
    whole_.take_turn(worker);
  }
  (is_for_core ? core_steps_ : whole_steps_) += 1 + worker.budget.spent() - before;
}

void TreeSearch::import_from_core() {
  const std::scoped_lock lock(mutex_);
  if (const Population::Member best = core_->best(); best != imported_) {
    imported_ = best;
    Plan plan{core_part_->put_back(best->tree)};
    for (const Index index : best->sliced) plan.sliced.push_back(core_part_->indices[index]);
    const Rating whole = whole_.offer(std::move(plan))->rating;
    core_decides_ = whole.flops < best->rating.flops + notable;
  }
}

bool TreeSearch::goes_on(Rating enough) {
  control_.poll();
  const Rating rating = best()->rating;
  if (rating.excess <= enough.excess + tolerance && rating.flops <= enough.flops + tolerance)
    return false;
  const std::scoped_lock lock(mutex_);
  if (rating.excess < last_gain_.excess - notable || rating.flops < last_gain_.flops - notable) {
    last_gain_ = rating;
    last_gain_at_ = control_.steps();
  }
  return control_.will_be_stopped() ||
         control_.steps() < (2 * last_gain_at_) + patience(network_.tensor_count());
}

}  // namespace freki::contraction
