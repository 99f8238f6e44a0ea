// The moves of the localization game, on sets of vertices. The probes are chosen one by one, and
// each splits the classes of vertices that those before it left alike.

#include "engines/generic/territory_search.hpp"
#include "engines/locate/methods.hpp"

namespace freki::locate {
namespace {

template <class VertexSetType>
class ProbeMoves {
 public:
  using Set = VertexSetType;
  using State = generic::State<Set>;
  using Probes = std::vector<Vertex>;
  static constexpr bool keeps_pursuers = false;

  ProbeMoves(const Graph& graph, std::size_t team, Control& control)
      : rulebook(graph, {}), team_(team), count_(graph.vertex_count()) {
    control.make_room(std::size_t{count_} * count_ * sizeof(Vertex));
    layer_of_.reserve(std::size_t{count_} * count_);
    for (Vertex probe = 0; probe < count_; ++probe) {
      control.poll();
      steps_.emplace_back(rulebook.steps[probe]);
      const std::size_t first = layers_.size();
      for (const Vertex distance : distances_from(graph, {&probe, 1})) {
        const std::size_t layer = first + (distance == no_vertex ? 0 : distance + 1);
        if (layer >= layers_.size()) {
          control.make_room_to_grow(layers_, layer + 1 - layers_.size());
          layers_.resize(layer + 1);
        }
        layers_[layer].insert(static_cast<Vertex>(layer_of_.size() % count_));
        layer_of_.push_back(static_cast<Vertex>(layer));
      }
    }
  }

  static std::uint64_t key_of(const Probes& /*probes*/) { return 0; }
  static Probes team_of(std::uint64_t /*key*/) { return {}; }
  static bool is_implied(const Observation& /*observation*/) { return false; }

  /// A move costs the size of its largest class, and then the pairs in all.
  template <class Visit>
  void for_each_move(const State& state, WorkCounter& counter, const Visit& visit) const {
    if (state.territory.empty()) {
      const State everywhere{0, Set::below(count_)};
      visit(Probes(), 0, &everywhere);
      return;
    }
    const Probes useful = list_useful(state.territory, counter);
    Probes probes(std::min(team_, useful.size()));
    std::vector<std::vector<Set>> classes(probes.size() + 1);
    if (state.territory.size() > 1) classes[0] = {state.territory};
    extend(useful, probes, 0, classes, counter, visit);
  }

  void outcomes(const State& state, const Probes& probes, std::vector<State>& found) const {
    found.assign(1, {0, Set::below(count_)});
    if (state.territory.empty()) return;
    std::vector<Set> classes{state.territory};
    std::vector<Set> finer;
    for (const Vertex probe : probes) {
      split(classes, probe, finer);
      classes.swap(finer);
    }
    found.clear();
    for (const Set& alike : classes) found.push_back({0, after_step(alike)});
  }

  Rulebook rulebook;

 private:
  [[nodiscard]] Set after_step(const Set& alike) const {
    Set reached;
    for (const Vertex vertex : alike) reached |= steps_[vertex];
    return reached;
  }

  /// Classes of one vertex are left out.
  void split(const std::vector<Set>& classes, Vertex probe, std::vector<Set>& finer) const {
    finer.clear();
    const Vertex* layer_of = &layer_of_[std::size_t{probe} * count_];
    for (Set rest : classes) {
      while (!rest.empty()) {
        const Set alike = rest & layers_[layer_of[rest.front()]];
        rest -= alike;
        if (alike.size() > 1) finer.push_back(alike);
      }
    }
  }

  /// A probe is of no use where another tells apart all that it does. The finest come first.
  [[nodiscard]] Probes list_useful(const Set& territory, WorkCounter& counter) const {
    std::vector<std::vector<Set>> classes(count_);
    std::vector<std::size_t> pairs(count_);
    for (Vertex probe = 0; probe < count_; ++probe) {
      split({territory}, probe, classes[probe]);
      counter.count(classes[probe].size() * sizeof(Set) / 8);
      for (const Set& alike : classes[probe])
        pairs[probe] += std::size_t{alike.size()} * (alike.size() - 1);
    }
    Probes useful;
    Probes order = first_vertices(count_);
    std::ranges::sort(order, {}, [&](Vertex probe) { return std::pair(pairs[probe], probe); });
    for (const Vertex probe : order) {
      counter.count(4 * useful.size());
      const Vertex* layer_of = &layer_of_[std::size_t{probe} * count_];
      const auto is_as_fine = [&](Vertex other) {
        return std::ranges::all_of(classes[other], [&](const Set& alike) {
          return alike.is_within(layers_[layer_of[alike.front()]]);
        });
      };
      if (std::ranges::none_of(useful, is_as_fine)) useful.push_back(probe);
    }
    return useful;
  }

  template <class Visit>
  bool extend(std::span<const Vertex> rest, Probes& probes, std::size_t done,
              std::vector<std::vector<Set>>& classes, WorkCounter& counter,
              const Visit& visit) const {
    if (done == probes.size()) return rate(probes, classes[done], visit);
    for (std::size_t next = 0; next + probes.size() - done <= rest.size(); ++next) {
      counter.count(4 + (4 * classes[done].size()));
      split(classes[done], probes[done] = rest[next], classes[done + 1]);
      if (!extend(rest.subspan(next + 1), probes, done + 1, classes, counter, visit)) return false;
    }
    return true;
  }

  template <class Visit>
  [[nodiscard]] bool rate(const Probes& probes, const std::vector<Set>& classes,
                          const Visit& visit) const {
    if (classes.empty()) return visit(probes, 0, nullptr);
    const Set* largest = classes.data();
    std::uint64_t most = 0;
    std::uint64_t pairs = 0;
    for (const Set& alike : classes) {
      const std::uint64_t size = alike.size();
      if (size > most) largest = &alike;
      most = std::max(most, size);
      pairs += size * (size - 1);
    }
    const State outcome{0, after_step(*largest)};
    return visit(probes, (most << 32U) + pairs, &outcome);
  }

  std::size_t team_;
  Vertex count_;
  std::vector<Set> steps_;
  /// The vertices at one distance from one probe, and by probe and vertex which of those it is in.
  std::vector<Set> layers_;
  std::vector<Vertex> layer_of_;
};

}  // namespace

std::unique_ptr<generic::TerritoryGame> game_of_probes(const Graph& graph, std::size_t team,
                                                       Control& control) {
  // A state's images may cost about what its moves do, within some megabytes.
  double moves = 1;
  for (std::size_t probe = 0; probe < std::min<std::size_t>(team, graph.vertex_count() / 2);
       ++probe)
    moves *= static_cast<double>(graph.vertex_count() - probe) / static_cast<double>(probe + 1);
  const auto most_symmetries = static_cast<std::size_t>(std::clamp(2 * moves, 1024.0, 3e5));
  return generic::make_search<ProbeMoves>(graph, team, most_symmetries, control);
}

}  // namespace freki::locate
