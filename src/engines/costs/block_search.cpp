// The block recurrence of Bouchitte and Todinca (2001), for a cost that is a sum or a maximum over
// the bags, built upwards from the blocks that are cheap enough as Tamaki (2017) does for the
// width.
//
// A block is a full component of a minimal separator. Its cost is the least, over the potential
// maximal cliques K that hold its border and lie within the block and that border, of K's own cost
// combined with the costs of the components of G - K in the block, its children. Blocks are settled
// cheapest first, as in Dijkstra's algorithm, so each has its final cost before it is used.
//
// Every K is found once its children are settled. Take a vertex v of K in the block, and unite the
// borders of the children next to v in the order in which they were settled. Each union short of K
// has a full component that holds the rest of K, called its outside here. All vertices of K that
// the last union lacks are the neighbours of v in that outside, and with no such child K is N[v].
//
// A tree of bags has a centroid, a bag whose branches each cost at most half of the total. So for
// the total, only blocks up to half of the threshold are needed.

#include "engines/costs/block_search.hpp"

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>
#include <deque>
#include <queue>

#include "engines/costs/border_trie.hpp"
#include "structures/set_graph.hpp"

namespace freki::costs {
namespace {

/// Floating point only prunes, and leaves this factor for its rounding.
constexpr double rounding = 1 + 1e-9;

template <class Set>
class Blocks final : public BlockSearch {
 public:
  Blocks(const Problem& problem, const VertexLists& free_bags, Count threshold)
      : problem_(problem),
        graph_(problem.graph),
        is_sum_(problem.minimize == Minimize::total),
        threshold_(std::move(threshold)),
        most_(threshold_.convert_to<double>() * rounding),
        trie_(problem.logs) {
    for (std::size_t index = 0; index < free_bags.size(); ++index) {
      const Set bag(free_bags[index]);
      if (!split(bag, graph_.all - bag) || !is_cliquish(bag)) continue;
      free_bags_.insert(bag);
    }
    // The free bags are cliques, and so in every triangulation. The pruning counts them in.
    for (const Set& bag : free_bags_) most_ += weigh(bag) * rounding;
    for (const Vertex vertex : graph_.all) try_bag(graph_.around[vertex].with(vertex));
  }

  std::optional<Finding> advance(Control& control, std::int64_t steps) override {
    WorkBudget budget(control);
    WorkCounter counter(budget);
    while (!queue_.empty() && is_needed(queue_.top().first)) {
      if (budget.spent() >= steps) return std::nullopt;
      const Vertex index = queue_.top().second;
      queue_.pop();
      if (!blocks_[index].is_settled) settle(index, counter);
    }
    return finding();
  }

 private:
  static constexpr std::size_t words = Set::capacity / 64;

  struct Component {
    Set vertices;
    Set border;
  };

  struct Block {
    Set vertices{};
    /// The top bag of the cheapest decomposition so far, if there is one.
    Set bag{};
    Count cost{};
    double rough_cost = 0;
    bool is_settled = false;
    /// The bags that may have this block as a child, by their place in `bags_`.
    std::vector<Vertex> waiting{};
  };

  struct Outside {
    Set vertices;
    Set border;
    /// The most that a bag around the border and its further children may cost.
    double room;
  };

  [[nodiscard]] double weigh(const Set& set) const {
    double product = 1;
    for (const Vertex vertex : set) product *= static_cast<double>(problem_.sizes[vertex]);
    return product;
  }

  [[nodiscard]] bool is_needed(const Count& cost) const {
    return (is_sum_ ? 2 * cost : cost) <= threshold_;
  }

  /// Lists the components of `ground`. False when one of them has all of `bag` as its border.
  bool split(const Set& bag, Set ground) {
    work_ += 10 + (ground.size() * (2 + words) / 4);
    components_.clear();
    bool has_full = false;
    while (!ground.empty()) {
      const auto [vertices, touched] = graph_.take_component(ground);
      components_.push_back({vertices, touched & bag});
      has_full = has_full || components_.back().border == bag;
    }
    return !has_full;
  }

  /// Whether any two vertices of the bag are neighbours or on the border of one listed component.
  [[nodiscard]] bool is_cliquish(const Set& bag) const {
    for (const Vertex vertex : bag) {
      Set reached = graph_.around[vertex].with(vertex);
      for (const Component& component : components_) {
        if (component.border.contains(vertex)) reached |= component.border;
      }
      if (!bag.is_within(reached)) return false;
    }
    return true;
  }

  Vertex index_of(const Set& vertices) {
    const auto [place, is_new] = indexes_.try_emplace(vertices, blocks_.size());
    if (is_new) blocks_.push_back({vertices});
    return place->second;
  }

  [[nodiscard]] const Block* find_settled(const Set& vertices) const {
    const auto place = indexes_.find(vertices);
    if (place == indexes_.end() || !blocks_[place->second].is_settled) return nullptr;
    return &blocks_[place->second];
  }

  /// What a branch costs at least. One that is not settled costs as much as the last that was.
  [[nodiscard]] double least_cost(const Component& component) const {
    if (!is_sum_) return 0;
    const Block* block = find_settled(component.vertices);
    return block != nullptr ? block->rough_cost : level_;
  }

  void try_bag(const Set& bag) {
    if (weigh(bag) > most_ || !tried_.insert(bag).second) return;
    if (split(bag, graph_.all - bag)) take_bag(bag);
  }

  /// The bag's components are listed, and none is full.
  void take_bag(const Set& bag) {
    if (!is_cliquish(bag)) return;
    double least = weigh(bag);
    for (const Component& component : components_) least += least_cost(component);
    if (least > most_) return;
    for (const Component& component : components_) {
      Block& block = blocks_[index_of(component.vertices)];
      if (!block.is_settled) block.waiting.push_back(static_cast<Vertex>(bags_.size()));
    }
    bags_.push_back(bag);
    use_bag(bag);
  }

  /// Tries the bag as the root, and as the top of each block whose children are settled.
  void use_bag(const Set& bag) {
    work_ += 40 * components_.size();
    settled_.clear();
    Set open;
    for (const Component& component : components_) {
      settled_.push_back(find_settled(component.vertices));
      if (settled_.back() == nullptr) open |= component.border;
    }
    const Count own = free_bags_.contains(bag) ? Count(0) : cost_of_bag(problem_, bag);
    if (open.empty()) {
      Count cost = own;
      for (const Block* child : settled_) cost = combined(problem_.minimize, cost, child->cost);
      if (cost <= threshold_) {
        threshold_ = cost - 1;
        root_ = {graph_.all, bag, std::move(cost)};
      }
    }
    for (const Component& parent : components_) {
      if (open.is_within(parent.border)) offer_block(bag, own, parent.border);
    }
  }

  void offer_block(const Set& bag, Count cost, const Set& border) {
    Set vertices = bag - border;
    for (std::size_t index = 0; index < components_.size(); ++index) {
      if (components_[index].border.is_within(border)) continue;
      vertices |= components_[index].vertices;
      cost = combined(problem_.minimize, cost, settled_[index]->cost);
    }
    if (!is_needed(cost)) return;
    const Vertex index = index_of(vertices);
    Block& block = blocks_[index];
    if (block.is_settled || (!block.bag.empty() && block.cost <= cost)) return;
    block.bag = bag;
    block.cost = cost;
    queue_.emplace(std::move(cost), index);
  }

  /// Takes a union of borders, which is a bag or has outsides.
  void try_union(const Set& border) {
    if (!tried_as_union_.insert(border).second) return;
    if (split(border, graph_.all - border)) {
      if (tried_.insert(border).second) take_bag(border);
      return;
    }
    double least = 0;
    for (const Component& component : components_) least += least_cost(component);
    const double own = weigh(border);
    const std::size_t first = outsides_.size();
    for (const Component& component : components_) {
      const double room = most_ - least + least_cost(component);
      if (component.border != border || own > room) continue;
      outsides_.push_back({component.vertices, border, room});
      trie_.insert(border, std::log2(room / own));
    }
    for (std::size_t index = first; index < outsides_.size(); ++index) {
      const Outside& outside = outsides_[index];
      for (const Vertex vertex : border) {
        const Set bag = border | (graph_.around[vertex] & outside.vertices);
        if (weigh(bag) <= outside.room) try_bag(bag);
      }
    }
    work_ += 100 + (20 * border.size());
  }

  void settle(Vertex index, WorkCounter& counter) {
    Block& block = blocks_[index];
    block.is_settled = true;
    block.rough_cost = level_ = block.cost.template convert_to<double>();
    for (const Vertex place : std::exchange(block.waiting, {})) {
      const Set& bag = bags_[place];
      split(bag, graph_.all - bag);
      use_bag(bag);
    }
    const Set border = graph_.touched_by(block.vertices) - block.vertices;
    const double spent = is_sum_ ? block.rough_cost : 0;
    found_.clear();
    work_ += trie_.find(block.vertices, border, std::log2((most_ - spent) / weigh(border)), found_);
    for (const Vertex entry : found_) {
      const Outside& outside = outsides_[entry];
      counter.count(10 + std::exchange(work_, 0));
      if (!block.vertices.is_within(outside.vertices)) continue;
      const Set both = outside.border | border;
      if (weigh(both) + spent <= outside.room) try_union(both);
    }
    try_union(border);
    counter.count(100 + std::exchange(work_, 0));
  }

  Finding finding() {
    Finding result{root_.cost, {}};
    std::vector<const Block*> open;
    if (!root_.bag.empty()) open.push_back(&root_);
    while (!open.empty()) {
      const Block& block = *open.back();
      open.pop_back();
      result.bags.push_back(block.bag.to_vector());
      split(block.bag, block.vertices - block.bag);
      for (const Component& child : components_) open.push_back(find_settled(child.vertices));
    }
    return result;
  }

  using Sets = boost::unordered_flat_set<Set, typename Set::Hash>;

  const Problem& problem_;
  SetGraph<Set> graph_;
  bool is_sum_;
  /// It falls below the cost of each decomposition that is found.
  Count threshold_;
  double most_;
  /// The cost of the block that was settled last.
  double level_ = 0;
  Sets free_bags_;
  Sets tried_;
  Sets tried_as_union_;
  /// The potential maximal cliques that are cheap enough.
  std::deque<Set> bags_;
  std::deque<Block> blocks_;
  boost::unordered_flat_map<Set, Vertex, typename Set::Hash> indexes_;
  std::priority_queue<std::pair<Count, Vertex>, std::vector<std::pair<Count, Vertex>>,
                      std::greater<>>
      queue_;
  std::deque<Outside> outsides_;
  BorderTrie<Set> trie_;
  Block root_;
  std::vector<Component> components_;
  /// By listed component: its block, if that is settled.
  std::vector<const Block*> settled_;
  std::vector<Vertex> found_;
  std::size_t work_ = 0;
};

}  // namespace

std::unique_ptr<BlockSearch> BlockSearch::on(const Problem& problem, const VertexLists& free_bags,
                                             const Count& threshold) {
  using Small = VertexSet<2>;
  if (problem.count <= Small::capacity)
    return std::make_unique<Blocks<Small>>(problem, free_bags, threshold);
  return std::make_unique<Blocks<VertexSet<most_vertices / 64>>>(problem, free_bags, threshold);
}

}  // namespace freki::costs
