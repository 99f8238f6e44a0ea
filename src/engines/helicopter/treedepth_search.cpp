// The fewest flights, by gluing blocks in the order of their depth. With a team as large as the
// graph this is treedepth.
//
// A block of depth d needs d more flights after one for each vertex of its border, so bags must
// shrink as blocks get deeper. From an empty board, play that never gives ground is as fast as any
// (Adler and Fluck, arXiv 2402.09139).
//
// Most blocks are tight: they leave no flight for anything but their border. A component beyond
// that touches the whole border must then be just as shallow. If it is larger than every block of
// that depth it can't be, and the tight block is dropped.

#include <ranges>

#include "engines/helicopter/blocks.hpp"
#include "engines/helicopter/exact.hpp"

namespace freki::helicopter {
namespace {

template <class Set>
class SearchByDepth {
 public:
  SearchByDepth(const Board<Set>& board, Vertex team, Vertex flights, std::size_t beam,
                WorkBudget& budget)
      : board_(board),
        team_(team),
        flights_(flights),
        beam_(beam),
        blocks_(board, budget),
        later_(flights + 1),
        tallies_(budget.control().threads(), Tally{WorkCounter(budget)}) {}

  Finding<Order> run() {
    for (const Glued<Set>& seed : blocks_.seeds(limit_above(0))) {
      later_[seed.top.size()].push_back(seed);
    }
    for (Vertex depth = 1; depth <= flights_ && !blocks_.is_won(); ++depth) {
      const std::vector<Orbit> below = std::exchange(level_, {});
      for (bool is_first = true; is_first || has_dropped_too_much(); is_first = false) {
        fill_level(depth, below, is_first);
      }
      later_[depth] = {};
      choose_from_level();
    }
    if (blocks_.is_won()) return {.plan = blocks_.order()};
    return {.is_exhaustive = is_exhaustive_};
  }

 private:
  struct alignas(64) Tally {
    WorkCounter counter;
    Vertex largest_block = 0;
    Vertex smallest_obstacle = no_vertex;
  };

  [[nodiscard]] BagLimit limit_above(Vertex depth) const {
    return {std::min(team_, flights_ - depth + board_.perches.size()), flights_ - depth};
  }

  void fill_level(Vertex depth, std::span<const Orbit> below, bool is_first) {
    constexpr std::size_t batch = 2048;  // Enough for the threads, and a win ends the level early.
    largest_block_ = std::ranges::max(tallies_, {}, &Tally::largest_block).largest_block;
    for (Tally& tally : tallies_) tally.smallest_obstacle = no_vertex;
    const auto add = [&](const Glued<Set>& glued) {
      if (const auto orbit = blocks_.add(glued)) level_.push_back(*orbit);
    };
    for (const Glued<Set>& glued : later_[depth]) {
      if (!blocks_.has(glued.block.inside) && is_wanted(glued.block, depth, tallies_[0]))
        add(glued);
    }
    if (is_first) first_rank_ = blocks_.add_partners(below);
    for (std::size_t done = 0; done < below.size() && !blocks_.is_won(); done += batch) {
      blocks_.glue(
          first_rank_ + done, std::min(batch, below.size() - done), limit_above(depth - 1),
          [&](const Glued<Set>& glued, unsigned worker) {
            return glued.top.size() > 1 || is_wanted(glued.block, depth, tallies_[worker]);
          },
          [&](const Glued<Set>& glued) {
            const Vertex top_size = glued.top.size();
            top_size == 1 ? add(glued) : later_[depth - 1 + top_size].push_back(glued);
          });
    }
  }

  bool is_wanted(const Block<Set>& block, Vertex depth, Tally& tally) const {
    tally.largest_block = std::max(tally.largest_block, block.inside.size());
    const Set landings = block.border - board_.perches;
    if (depth + landings.size() < flights_ || landings.empty()) return true;
    const SetGraph<Set>& graph = board_.graph;
    Set beyond = graph.all - board_.perches - block.inside - block.border;
    tally.counter.count(graph.vertex_count());
    while (beyond.size() > largest_block_) {
      const auto [component, touched] = graph.take_component(beyond);
      if (component.size() <= largest_block_ || !landings.is_within(touched)) continue;
      tally.smallest_obstacle = std::min(tally.smallest_obstacle, component.size());
      return false;
    }
    return true;
  }

  /// The largest block of a depth is known only afterwards. Near the top it may call for a rerun.
  [[nodiscard]] bool has_dropped_too_much() const {
    return !blocks_.is_won() &&
           std::ranges::min(tallies_, {}, &Tally::smallest_obstacle).smallest_obstacle <=
               std::ranges::max(tallies_, {}, &Tally::largest_block).largest_block;
  }

  void choose_from_level() {
    if (level_.size() <= beam_) return;
    std::vector<std::vector<Orbit>> by_size(board_.graph.vertex_count() + 1);
    for (const Orbit orbit : level_) by_size[blocks_[orbit.begin].inside.size()].push_back(orbit);
    level_.clear();
    // By the size of the border: how many blocks hold each vertex, and which have their fill.
    std::vector<std::vector<std::size_t>> counts(limit_above(0).size + 1);
    std::vector<Set> served(counts.size());
    for (const std::vector<Orbit>& orbits : std::views::reverse(by_size)) {
      for (const Orbit orbit : orbits) {
        const Vertex border_size = blocks_[orbit.begin].border.size();
        if (blocks_[orbit.begin].inside.is_within(served[border_size])) {
          is_exhaustive_ = false;
          continue;
        }
        level_.push_back(orbit);
        counts[border_size].resize(board_.graph.vertex_count());
        for (std::uint32_t number = orbit.begin; number < orbit.end; ++number) {
          for (const Vertex vertex : blocks_[number].inside - served[border_size]) {
            if (++counts[border_size][vertex] == beam_) served[border_size].insert(vertex);
          }
        }
      }
    }
  }

  const Board<Set>& board_;
  Vertex team_;
  Vertex flights_;
  std::size_t beam_;
  Blocks<Set> blocks_;
  std::vector<Orbit> level_;
  std::size_t first_rank_ = 0;
  /// By depth: blocks whose top took them past the next level.
  std::vector<std::deque<Glued<Set>>> later_;
  std::vector<Tally> tallies_;
  Vertex largest_block_ = 0;
  bool is_exhaustive_ = true;
};

template <class Set>
class TreedepthSearchOn final : public TreedepthSearch {
 public:
  TreedepthSearchOn(const Graph& graph, Vertex perch_count, Vertex team)
      : board_(graph), team_(team) {
    board_.set_perches(board_.graph.all - Set::below(graph.vertex_count() - perch_count));
  }

  Finding<Order> find(Vertex flights, std::size_t beam, WorkBudget& budget) override {
    return SearchByDepth<Set>(board_, team_, flights, beam, budget).run();
  }

 private:
  Board<Set> board_;
  Vertex team_;
};

}  // namespace

std::unique_ptr<TreedepthSearch> TreedepthSearch::on(const Graph& graph, Vertex perch_count,
                                                     Vertex team) {
  return make_for_width<TreedepthSearch, TreedepthSearchOn>(graph, perch_count, team);
}

}  // namespace freki::helicopter
