// The blocks that one search has found, and the step from a batch of them to the next ones.
//
// With each block come all its images under the graph's symmetry. All serve as partners, but only
// one of them is glued, as the others would only give images again.
#pragma once

#include <deque>

#include "engines/helicopter/gluing.hpp"
#include "graph/elimination.hpp"
#include "structures/set_symmetry.hpp"
#include "structures/state_table.hpp"

namespace freki::helicopter {

/// The numbers of a block and its images.
struct Orbit {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

/// Where blocks are built. The symmetries keep the perches among themselves.
template <class Set>
struct Board {
  explicit Board(const Graph& its_graph) : graph(its_graph) {
    for (const Permutation& images : find_automorphisms(its_graph)) symmetries.emplace_back(images);
  }

  void set_perches(const Set& chosen) {
    perches = chosen;
    std::erase_if(symmetries, [&](const auto& symmetry) { return symmetry(chosen) != chosen; });
  }

  SetGraph<Set> graph;
  Set perches;
  std::vector<SetPermutation<Set>> symmetries;
};

template <class Set>
class Blocks {
 public:
  Blocks(const Board<Set>& board, WorkBudget& budget)
      : board_(board),
        control_(budget.control()),
        table_(control_),
        index_(board.graph.vertex_count()),
        open_(board.graph.all - board.perches) {
    for (unsigned i = 0; i < control_.threads(); ++i) workers_.emplace_back(board, budget);
  }

  [[nodiscard]] const Block<Set>& operator[](std::uint32_t number) const { return table_[number]; }
  [[nodiscard]] bool has(const Set& inside) const { return table_.find(inside).has_value(); }

  /// Whether each component between the perches is a block.
  [[nodiscard]] bool is_won() const { return open_.empty(); }

  /// The blocks that are made of no others.
  [[nodiscard]] std::vector<Glued<Set>> seeds(BagLimit limit) const {
    std::vector<Glued<Set>> found;
    const Gluing<Set>& gluing = workers_.front().gluing;
    for (const Vertex vertex : board_.graph.all - board_.perches) {
      if (gluing.fits(board_.graph.around[vertex].with(vertex), limit)) {
        found.push_back(gluing.top(vertex, {}));
      }
    }
    return found;
  }

  /// Empty when the block is known.
  std::optional<Orbit> add(const Glued<Set>& glued) {
    const std::uint32_t begin = table_.size();
    workers_.front().counter.count(20);
    if (!table_.insert(glued.block).second) return std::nullopt;
    tops_.push_back(glued.top);
    for (std::uint32_t number = begin; number < table_.size(); ++number) {
      const Block<Set>& block = table_[number];
      if (block.border.is_within(board_.perches)) open_ -= block.inside;
      for (const SetPermutation<Set>& symmetry : board_.symmetries) {
        const Set image = symmetry(block.inside);
        workers_.front().counter.count(image == block.inside ? 2 : 30);
        if (image == block.inside || has(image)) continue;
        table_.insert({image, symmetry(block.border)});
        tops_.push_back(symmetry(tops_[number]));
      }
    }
    return Orbit{begin, table_.size()};
  }

  /// Makes orbits partners from now on. Returns how many were before them.
  std::size_t add_partners(std::span<const Orbit> orbits) {
    for (const auto [begin, end] : std::exchange(needless_, {})) {
      std::fill_n(&indexed_[begin], end - begin, nullptr);
    }
    for (const Orbit orbit : orbits) {
      const auto begin = static_cast<std::uint32_t>(indexed_.size());
      partner_orbits_.push_back({begin, begin + (orbit.end - orbit.begin)});
      for (std::uint32_t number = orbit.begin; number < orbit.end; ++number) {
        index_.insert(table_[number], static_cast<std::uint32_t>(indexed_.size()));
        indexed_.push_back(&table_[number]);
        workers_.front().counter.count(table_[number].inside.size());
      }
    }
    return partner_orbits_.size() - orbits.size();
  }

  /// Glues some of these orbits, each to itself and those before it. Of the blocks that are new and
  /// pass is_wanted(glued, worker), which any thread may call, take() gets all in a fixed order.
  template <class IsWanted, class Take>
  void glue(std::size_t first, std::size_t count, BagLimit limit, const IsWanted& is_wanted,
            const Take& take) {
    found_.resize(std::max(found_.size(), count));
    std::vector<char> is_needed(count);
    // The more blocks look for partners together the better, as long as each thread gets some
    // tasks.
    const std::size_t tasks =
        std::max<std::size_t>(count / 64, control_.threads() == 1 ? 1 : 4 * control_.threads());
    control_.for_each(std::min(tasks, count), [&](std::size_t task, unsigned worker) {
      const std::size_t begin = task * count / std::min(tasks, count);
      const std::size_t end = (task + 1) * count / std::min(tasks, count);
      Worker& own = workers_[worker];
      const auto* query =
          find_partners(std::span(partner_orbits_).subspan(first + begin, end - begin), limit, own);
      for (std::size_t item = begin; item < end; ++item) {
        found_[item].clear();
        if (!can_glue(*indexed_[partner_orbits_[first + item].begin], limit)) continue;
        is_needed[item] = glue_one(*query++, limit, own, [&](const Glued<Set>& glued) {
          if (!has(glued.block.inside) && is_wanted(glued, worker)) found_[item].push_back(glued);
        });
      }
    });
    control_.count_states(count);
    for (std::size_t item = 0; item < count; ++item) {
      if (is_needed[item] == 0) needless_.push_back(partner_orbits_[first + item]);
      for (const Glued<Set>& glued : found_[item]) take(glued);
    }
  }

  /// The order that wins, once is_won().
  [[nodiscard]] Order order() const {
    Order order;
    for (std::vector<Set> waiting{board_.graph.all - board_.perches}; !waiting.empty();) {
      Set rest = waiting.back();
      waiting.pop_back();
      while (!rest.empty()) {
        const Set inside = board_.graph.take_component(rest).first;
        const Set& top = tops_[table_.find(inside).value()];
        for (const Vertex vertex : top) order.push_back(vertex);
        waiting.push_back(inside - top);
      }
    }
    std::ranges::reverse(order);
    return order;
  }

 private:
  using Query = BlockIndex<Set>::Query;

  struct alignas(64) Worker {
    Worker(const Board<Set>& board, WorkBudget& budget)
        : gluing(board.graph, board.perches), counter(budget) {}

    Gluing<Set> gluing;
    WorkCounter counter;
    std::vector<Query> queries;
  };

  [[nodiscard]] bool can_glue(const Block<Set>& block, BagLimit limit) const {
    return !block.border.is_within(board_.perches) &&
           workers_.front().gluing.fits(block.border, limit);
  }

  /// One query for each orbit that can be glued.
  const Query* find_partners(std::span<const Orbit> orbits, BagLimit limit, Worker& worker) const {
    worker.queries.resize(std::max(worker.queries.size(), orbits.size()));
    std::size_t count = 0;
    for (const auto [begin, end] : orbits) {
      if (!can_glue(*indexed_[begin], limit)) continue;
      worker.queries[count].block = indexed_[begin];
      worker.queries[count++].older_than = end;
    }
    worker.counter.count(index_.find_partners(std::span(worker.queries).first(count), limit.size));
    return worker.queries.data();
  }

  template <class Take>
  bool glue_one(const Query& query, BagLimit limit, Worker& worker, const Take& take) {
    Gluing<Set>& gluing = worker.gluing;
    gluing.partners.clear();
    for (const std::uint32_t other : query.found) {
      const Block<Set>* partner = indexed_[other];
      if (partner != nullptr && gluing.fits(query.block->border | partner->border, limit)) {
        gluing.partners.push_back(partner);
      }
    }
    return gluing.glue(*query.block, limit, worker.counter, take);
  }

  const Board<Set>& board_;
  Control& control_;
  StateTable<Block<Set>> table_;
  ChunkedVector<Set> tops_;
  BlockIndex<Set> index_;
  /// By the index's numbers. Null for a block that is no longer needed.
  std::vector<const Block<Set>*> indexed_;
  /// The index's numbers, an orbit at a time.
  std::vector<Orbit> partner_orbits_;
  /// These leave at the next add_partners(), so that until then a gluing can be repeated.
  std::vector<Orbit> needless_;
  Set open_;
  std::deque<Worker> workers_;
  std::vector<std::vector<Glued<Set>>> found_;
};

}  // namespace freki::helicopter
