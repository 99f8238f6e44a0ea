// Many short runs find the better valleys, and long runs find their bottoms. Asynchronous
// successive halving (Li et al., arXiv 1810.05934) does both without knowing how much time there
// is: each start gets a short run, and the best third on each rung go on to a run that is three
// times as long. Each result is crossed with the plan that it came from, so no run loses ground.
//
// The constants were chosen on cotengra's benchmark networks, at about 1 s each.

#include "engines/contraction/population.hpp"

#include "engines/contraction/crossover.hpp"
#include "engines/contraction/parts.hpp"

namespace freki::contraction {
namespace {

/// The length of a run on the first rung. From 20 to 300 it matters only for large networks.
constexpr std::size_t first_sweeps = 100;
constexpr std::size_t rung_ratio = 3;
constexpr std::size_t most_waiting = 8;
/// The range from which each run draws its first temperature.
constexpr double coolest = 0.2;
constexpr double hottest = 3;
/// The work on new and promising plans, over that on the best.
constexpr std::int64_t exploring_ratio = 2;
/// The chance that a run keeps a plan's slices, and how much cooler it then starts.
constexpr double slice_keeping_chance = 0.8;
constexpr double sliced_temperature = 0.25;

/// A network with more tensors is annealed in parts, as its rows of bits would not be linear in
/// memory, nor fit the cache.
constexpr std::size_t most_whole_tensors = 3000;
constexpr std::size_t part_steps = 1500;

/// A step, with a chance in proportion to its flops, or one of the largest where the size counts.
Vertex draw_step(const Candidate& candidate, RandomBits& random) {
  const bool is_too_large = candidate.rating.excess > tolerance;
  const std::vector<double>& weights =
      is_too_large ? candidate.costs.step_sizes : candidate.costs.step_flops;
  const double top = std::ranges::max(weights);
  const double steepness = is_too_large ? 8 : 1;
  double sum = 0;
  Vertex drawn = 0;
  for (Vertex step = 0; step < weights.size(); ++step) {
    const double chance = std::exp2(steepness * (weights[step] - top));
    sum += chance;
    if (random.share() * sum < chance) drawn = step;
  }
  return drawn;
}

void make_room_to_anneal(const Network& network, Control& control) {
  control.make_room(std::size_t{network.tensor_count()} * network.index_count() / 4);
}

}  // namespace

Population::Population(const Network& network, const Target& target, Plan first)
    : network_(network),
      target_(target),
      length_(network.length()),
      best_(std::make_shared<Candidate>(network, std::move(first), target)) {}

Population::Member Population::offer(Plan plan) {
  Member member = std::make_shared<Candidate>(network_, std::move(plan), target_);
  const std::scoped_lock lock(mutex_);
  if (!best_->rating.beats(member->rating)) best_ = member;
  return member;
}

Population::Member Population::best() const {
  const std::scoped_lock lock(mutex_);
  return best_;
}

Population::Member Population::add_start(Worker& worker) {
  std::unique_lock lock(mutex_);
  if (!starts_) starts_.emplace(network_);
  lock.unlock();
  // That is about the work of two runs on the first rung.
  const auto steps = static_cast<std::int64_t>(20 * first_sweeps * length_);
  return offer({starts_->next(static_cast<std::uint32_t>(worker.random()), steps, worker.counter)});
}

void Population::take_turn(Worker& worker) {
  // In a large network a run reaches only a part, so the best plan needs more of them.
  const std::int64_t ratio = network_.tensor_count() > most_whole_tensors ? 1 : exploring_ratio;
  const bool explores = exploring_steps_ < ratio * polishing_steps_;
  const std::int64_t before = worker.budget.spent();
  if (explores) {
    explore(worker);
  } else {
    polish(worker);
  }
  (explores ? exploring_steps_ : polishing_steps_) += 1 + worker.budget.spent() - before;
}

void Population::polish(Worker& worker) {
  std::unique_lock lock(mutex_);
  const std::size_t rung = worker.random.below(std::max<std::size_t>(rungs_.size(), 2) - 1);
  lock.unlock();
  const Member result = improve(best(), rung, worker);
  // Another thread may have found a better plan meanwhile.
  if (const Member other = best(); other != result) combine(other, result);
}

void Population::explore(Worker& worker) {
  Member member;
  std::unique_lock lock(mutex_);
  std::size_t rung = rungs_.size();
  for (; rung > 0; --rung) {
    Rung& below = rungs_[rung - 1];
    if (below.waiting.empty() || below.promotions >= below.arrivals / rung_ratio) continue;
    ++below.promotions;
    member = below.waiting.front();
    below.waiting.erase(below.waiting.begin());
    break;
  }
  lock.unlock();
  member = improve(member ? member : add_start(worker), rung, worker);
  combine(best(), member);

  lock.lock();
  rungs_.resize(std::max(rungs_.size(), rung + 1));
  std::vector<Member>& waiting = rungs_[rung].waiting;
  ++rungs_[rung].arrivals;
  const auto is_worse = [&](const Member& other) { return member->rating.beats(other->rating); };
  waiting.insert(std::ranges::find_if(waiting, is_worse), member);
  if (waiting.size() > most_waiting) waiting.pop_back();
}

Population::Member Population::improve(Member start, std::size_t rung, Worker& worker) {
  double temperature = coolest * std::pow(hottest / coolest, worker.random.share());
  const double length = std::pow(static_cast<double>(rung_ratio), static_cast<double>(rung));
  if (network_.tensor_count() > most_whole_tensors) {
    // A longer run has both more parts and more sweeps for each.
    const auto parts = static_cast<std::size_t>(std::ceil(std::sqrt(length)));
    const Cooling cooling{first_sweeps * parts, temperature};
    for (std::size_t done = 0; done < parts; ++done) start = improve_part(start, cooling, worker);
    return start;
  }
  make_room_to_anneal(network_, worker.budget.control());
  // The slices of a new start were chosen in haste, and its run chooses better ones.
  const bool keeps_slices = !start->sliced.empty() && (rung > 0 || start == best()) &&
                            worker.random.share() < slice_keeping_chance;
  const Plan plan{start->tree, keeps_slices ? start->sliced : std::vector<Index>()};
  if (keeps_slices) temperature *= sliced_temperature;
  const Cooling cooling{static_cast<std::size_t>(first_sweeps * length), temperature};
  worker.counter.count(60 * length_);
  return combine(start,
                 offer(anneal(network_, plan, target_, cooling, worker.random, worker.counter)));
}

Population::Member Population::improve_part(const Member& start, Cooling cooling, Worker& worker) {
  Part part(network_, start->tree,
            dear_steps_around(start->tree, start->costs.step_flops,
                              draw_step(*start, worker.random), part_steps));
  worker.counter.count(20 * length_);
  std::vector<bool> is_sliced(network_.index_count());
  for (const Index index : start->sliced) is_sliced[index] = true;
  for (Index index = 0; index < part.indices.size(); ++index)
    if (is_sliced[part.indices[index]]) part.network.weights[index] = 0;
  Target target = target_;
  target.may_slice = false;
  make_room_to_anneal(part.network, worker.budget.control());
  const Tree tree =
      anneal(part.network, {part.tree}, target, cooling, worker.random, worker.counter).tree;
  const Tree crossed =
      cross(part.tree, {part.network, part.tree}, tree, {part.network, tree}, target.cap);
  worker.counter.count(20 * length_);
  return offer({part.put_back(crossed), start->sliced});
}

Population::Member Population::combine(const Member& one, const Member& other) {
  Member better = one->rating.beats(other->rating) ? one : other;
  if (one == other || one->sliced != other->sliced) return better;
  const double cap = target_.cap + better->rating.excess;
  const Member child =
      offer({cross(one->tree, one->costs, other->tree, other->costs, cap), one->sliced});
  return better->rating.beats(child->rating) ? better : child;
}

}  // namespace freki::contraction
