// Grows the clear set a vertex at a time. Pursuers sit on its outside neighbours, its border, and
// one more lands on the vertex itself, so a team wins when the border can always stay below it.
//
// A vertex that doesn't enlarge the border is always safe to clear, as the border's size is
// submodular (Suchan and Villanger; Tamaki). The sets are taken by size, and one stands for all its
// images under a group of automorphisms. A search that dropped no set is a proof.

#include "engines/search/prefix_search.hpp"

#include "graph/stabiliser_chain.hpp"
#include "graph/structure.hpp"
#include "structures/set_graph.hpp"
#include "structures/set_symmetry.hpp"
#include "structures/state_table.hpp"

namespace freki::search {
namespace {

/// A group that moves less doesn't pay, as when it only swaps a few twins.
bool moves_most(const std::vector<Permutation>& generators, Vertex vertex_count) {
  std::vector<bool> is_moved(vertex_count);
  for (const Permutation& generator : generators) {
    for (Vertex vertex = 0; vertex < vertex_count; ++vertex) {
      if (generator[vertex] != vertex) is_moved[vertex] = true;
    }
  }
  return 2 * std::ranges::count(is_moved, true) >= vertex_count;
}

/// The first generators, as many as make a group small enough to list.
std::vector<Permutation> choose_generators(const Graph& graph, std::size_t most_listed) {
  std::vector<Permutation> chosen;
  for (Permutation& generator : find_automorphisms(graph)) {
    chosen.push_back(std::move(generator));
    if (list_group(chosen, most_listed).empty()) chosen.pop_back();
  }
  if (!moves_most(chosen, graph.vertex_count())) chosen.clear();
  return chosen;
}

template <class Set>
class Prefixes final : public PrefixSearch {
 public:
  explicit Prefixes(const Graph& graph) : plain_(graph), graph_(graph) {
    for (const Vertex vertex : graph_.all) graph_.around[vertex].insert(vertex);
  }

  Finding<std::vector<Vertex>> find(std::size_t team, std::size_t beam,
                                    WorkBudget& budget) override {
    constexpr std::size_t beam_worth_symmetry = 64;  // A narrower one is over before nauty is.
    if (beam >= beam_worth_symmetry && !symmetry_) {
      symmetry_.emplace(choose_generators(plain_, SetSymmetry<Set>::most_listed));
    }
    constexpr std::size_t beam_worth_chain = 1024;
    if (beam >= beam_worth_chain && !std::exchange(has_tried_chain_, true)) try_chain();
    return Run(*this, team, beam, budget).finish();
  }

  void list_prefixes(Certificate& certificate, WorkBudget& budget) override {
    const auto generators = choose_generators(plain_, SetSymmetry<Set>::most_listed);
    for (const Permutation& generator : generators) certificate.symmetries.push_back(generator);
    symmetry_.emplace(generators);
    chain_.reset();
    certificate.sets = VertexSets(graph_.vertex_count());
    Run(*this, certificate.team, whole_beam, budget).finish(&certificate.sets);
  }

 private:
  /// An image by the chain costs several times as much as one by a listed group.
  void try_chain() {
    constexpr double least_gain = 4;
    const std::vector<Permutation> listed =
        choose_generators(plain_, SetSymmetry<Set>::most_listed);
    const Automorphisms all = find_strong_generators(plain_);
    if (!moves_most(all.generators, plain_.vertex_count())) return;
    chain_.emplace(plain_, all);
    const std::size_t listed_size =
        std::max<std::size_t>(list_group(listed, SetSymmetry<Set>::most_listed).size(), 1);
    if (chain_->group_size() < least_gain * static_cast<double>(listed_size)) chain_.reset();
  }

  struct State {
    /// An image of `clear`, which most or all of its images share.
    Set standard;
    Set clear;
    /// The state that it grew from, in the trail, and by which vertex.
    Vertex parent = no_vertex;
    Vertex vertex = no_vertex;
    /// Lower is more promising.
    std::uint32_t cost = 0;

    [[nodiscard]] const Set& key() const { return standard; }
  };

  /// Clears the vertex and all that is then safe. `reach` is the clear set with its border.
  template <class Note>
  void grow(Set& clear, Set& reach, Vertex vertex, const Note& note) const {
    Set waiting = Set().with(vertex);
    for (bool is_forced = true; !waiting.empty(); is_forced = false) {
      const Vertex next = waiting.front();
      waiting.erase(next);
      const Set fresh = graph_.around[next] - reach;
      if (!is_forced && fresh.size() > 1) continue;
      note(next);
      clear.insert(next);
      reach |= fresh;
      waiting = (waiting | graph_.touched_by(fresh)) - clear;
    }
  }

  class Run {
   public:
    Run(const Prefixes& owner, std::size_t team, std::size_t beam, WorkBudget& budget)
        : owner_(owner),
          graph_(owner.graph_),
          team_(team),
          beam_(beam),
          control_(budget.control()),
          levels_(graph_.vertex_count() + 1) {
      for (unsigned worker = 0; worker < control_.threads(); ++worker) {
        workers_.push_back({WorkCounter(budget)});
      }
    }

    Finding<std::vector<Vertex>> finish(VertexSets* listed = nullptr) {
      level(0).insert({});
      for (Vertex size = 0; size < graph_.vertex_count() && !levels_.back(); ++size) {
        const std::unique_ptr<Level> states = std::move(levels_[size]);
        if (!states) continue;
        for (Vertex id = 0; listed != nullptr && id < states->size(); ++id)
          listed->push_back((*states)[id].clear);
        expand(*states);
      }
      if (!levels_.back()) return {.is_exhaustive = !has_dropped_};
      return {trace((*levels_.back())[0])};
    }

   private:
    using Level = StateTable<State>;

    struct Worker {
      WorkCounter counter;
      typename SetSymmetry<Set>::Images images{};
      std::vector<std::pair<Vertex, Vertex>> options{};
      std::vector<Vertex> members{};
      StabiliserChain::Scratch scratch{};
    };

    static constexpr std::size_t words = Set::capacity / 64;

    Level& level(Vertex size) {
      if (!levels_[size]) levels_[size] = std::make_unique<Level>(control_);
      return *levels_[size];
    }

    void expand(const Level& states) {
      // A task outweighs the cost of handing it out, and a batch bounds the children in waiting.
      constexpr std::size_t task_states = 64;
      constexpr std::size_t batch_states = 256 * task_states;
      std::vector<Vertex> kept = first_vertices(states.size());
      if (kept.size() > beam_) {
        const auto end = kept.begin() + static_cast<std::ptrdiff_t>(beam_);
        std::ranges::nth_element(kept, end, {}, [&](Vertex id) { return states[id].cost; });
        kept.resize(beam_);
        has_dropped_ = true;
      }
      control_.count_states(kept.size());
      for (std::size_t first = 0; first < kept.size() && !levels_.back(); first += batch_states) {
        const auto batch =
            std::span(kept).subspan(first, std::min(batch_states, kept.size() - first));
        const std::size_t trail_start = trail_.size();
        if (trail_start + batch.size() >= no_vertex) throw LimitReached(Limit::memory);
        for (const Vertex id : batch) trail_.push_back({states[id].parent, states[id].vertex});
        std::vector<std::vector<State>> found((batch.size() + task_states - 1) / task_states);
        control_.for_each(found.size(), [&](std::size_t task, unsigned worker) {
          const std::size_t end = std::min(batch.size(), (task + 1) * task_states);
          for (std::size_t i = task * task_states; i < end; ++i) {
            branch(states[batch[i]].clear, static_cast<Vertex>(trail_start + i), workers_[worker],
                   found[task]);
          }
        });
        for (const std::vector<State>& children : found) {
          workers_[0].counter.count(8 * children.size());
          for (const State& child : children) level(child.clear.size()).insert(child);
        }
      }
    }

    void branch(const Set& clear, Vertex id, Worker& worker, std::vector<State>& children) {
      const Set reach = graph_.touched_by(clear);
      const Set rest = graph_.all - clear;
      const std::size_t room = team_ - (reach.size() - clear.size());
      worker.options.clear();
      for (const Vertex vertex : rest) {
        const Vertex fresh = (graph_.around[vertex] - reach).size();
        if (fresh <= room) worker.options.emplace_back(fresh, vertex);
      }
      // The start is the hardest to guess, so a narrow beam keeps all of those.
      if (!clear.empty() && worker.options.size() / 2 > beam_) {
        std::ranges::sort(worker.options);
        worker.options.resize(2 * beam_);
        has_dropped_ = true;
      }
      worker.counter.count(words * (graph_.vertex_count() + (20 * worker.options.size())));
      for (const auto& [fresh, vertex] : worker.options) {
        State child{.standard = {}, .clear = clear, .parent = id, .vertex = vertex};
        Set grown = reach;
        owner_.grow(child.clear, grown, vertex, [](Vertex /*cleared*/) {});
        child.standard = standard(child.clear, worker);
        const auto& known = levels_[child.clear.size()];
        if (known && known->find(child.standard)) continue;
        child.cost = cost(grown - child.clear, grown);
        children.push_back(child);
      }
    }

    Set standard(const Set& clear, Worker& worker) const {
      if (owner_.chain_) {
        worker.members.clear();
        for (const Vertex vertex : clear) worker.members.push_back(vertex);
        owner_.chain_->find_standard(worker.members, words, worker.scratch);
        worker.counter.count(worker.scratch.steps);
        return Set::from_words(worker.scratch.least.data());
      }
      Set least = clear;
      if (!owner_.symmetry_) return least;
      owner_.symmetry_->for_each_image(clear, worker.images,
                                       [&](const Set& image) { least = std::min(least, image); });
      worker.counter.count(worker.images.size());
      return least;
    }

    /// The border's size, and then that of the next layer.
    [[nodiscard]] std::uint32_t cost(const Set& border, const Set& reach) const {
      return (border.size() << 16U) + (graph_.touched_by(border) - reach).size();
    }

    /// Backwards, a vertex's pursuer stays just as long as it was on the border.
    [[nodiscard]] std::vector<Vertex> trace(const State& goal) const {
      std::vector<Vertex> choices;
      for (std::pair step(goal.parent, goal.vertex); step.first != no_vertex;) {
        choices.push_back(step.second);
        step = trail_[step.first];
      }
      std::vector<Vertex> order;
      Set clear;
      Set reach;
      for (; !choices.empty(); choices.pop_back()) {
        owner_.grow(clear, reach, choices.back(), [&](Vertex vertex) { order.push_back(vertex); });
      }
      std::ranges::reverse(order);
      return order;
    }

    const Prefixes& owner_;
    const SetGraph<Set>& graph_;
    std::size_t team_;
    std::size_t beam_;
    Control& control_;
    std::vector<std::unique_ptr<Level>> levels_;
    ChunkedVector<std::pair<Vertex, Vertex>> trail_;
    std::vector<Worker> workers_;
    std::atomic<bool> has_dropped_ = false;
  };

  Graph plain_;
  /// With each vertex among its own neighbours.
  SetGraph<Set> graph_;
  std::optional<SetSymmetry<Set>> symmetry_;
  /// Where it is set, it takes that one's place.
  std::optional<StabiliserChain> chain_;
  bool has_tried_chain_ = false;
};

}  // namespace

std::unique_ptr<PrefixSearch> PrefixSearch::on(const Graph& graph) {
  return make_for_width<PrefixSearch, Prefixes>(graph);
}

}  // namespace freki::search
