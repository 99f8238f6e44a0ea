#pragma once

#include <random>

#include "runtime/work.hpp"
#include "structures/set_graph.hpp"

namespace freki::helicopter {

/// Tries to make a border a clique, by contracting the vertices of one side into it. It is greedy,
/// so a failure proves nothing.
template <class Set>
class CliqueMinor {
 public:
  CliqueMinor(const SetGraph<Set>& graph, std::uint32_t seed, WorkCounter& counter)
      : graph_(graph), counter_(counter), random_(seed + 1) {}

  /// The contractions that do it.
  std::optional<std::vector<Edge>> find(const Set& border, const Set& side) {
    constexpr int tries = 4;  // The next greedy order brings other separators anyway.
    if (!has_enough_edges(border, side)) return std::nullopt;
    for (int done = 0; done < tries; ++done) {
      if (try_once(border, side)) return contractions_;
    }
    return std::nullopt;
  }

 private:
  static constexpr std::size_t words = Set::capacity / 64;

  /// A vertex of the border, with all that has been contracted into it.
  struct Branch {
    Set vertices;
    Set touched;
  };

  /// Each contraction costs an edge.
  [[nodiscard]] bool has_enough_edges(const Set& border, const Set& side) const {
    counter_.count(words * (border.size() + side.size()));
    std::int64_t twice_spare = 0;
    for (const Vertex vertex : border) {
      twice_spare += std::int64_t{(graph_.around[vertex] & side).size()} -
                     ((border - graph_.around[vertex]).size() - 1);
    }
    for (const Vertex vertex : side) twice_spare += std::int64_t{graph_.around[vertex].size()} - 2;
    return twice_spare >= 0;
  }

  bool try_once(const Set& border, Set free) {
    branches_.clear();
    contractions_.clear();
    for (const Vertex vertex : border)
      branches_.push_back({Set().with(vertex), graph_.around[vertex]});
    missing_.clear();
    for (Vertex one = 0; one < branches_.size(); ++one) {
      for (Vertex other = 0; other < one; ++other) missing_.push_back({one, other});
    }
    while (true) {
      counter_.count(words * missing_.size());
      std::erase_if(missing_, [&](Edge edge) {
        return branches_[edge.from].touched.meets(branches_[edge.to].vertices);
      });
      if (missing_.empty()) return true;
      if (!join(most_constrained_pair(free), free)) return false;
    }
  }

  /// The pair with the fewest ways out. Its first end has more edges to gain, and gets the path.
  Edge most_constrained_pair(const Set& free) {
    needs_.assign(branches_.size(), 0);
    exits_.clear();
    for (const Branch& branch : branches_) exits_.push_back((branch.touched & free).size());
    for (const auto [one, other] : missing_) ++needs_[one], ++needs_[other];
    const auto exits_per_need = [&](Vertex branch) { return 16 * exits_[branch] / needs_[branch]; };
    std::uint64_t least = UINT64_MAX;
    Edge chosen;
    for (const Edge edge : missing_) {
      const std::uint64_t score =
          std::min(exits_per_need(edge.from), exits_per_need(edge.to)) + (random_() % 8);
      if (score >= least) continue;
      least = score;
      chosen = edge;
    }
    return exits_per_need(chosen.from) <= exits_per_need(chosen.to) ? chosen
                                                                    : Edge{chosen.to, chosen.from};
  }

  bool join(Edge pair, Set& free) {
    Branch& gainer = branches_[pair.from];
    layers_.assign(1, branches_[pair.to].touched & free);
    for (Set unseen = free - layers_.back(); !layers_.back().meets(gainer.touched);) {
      if (layers_.back().empty()) return false;
      counter_.count(words * layers_.back().size());
      layers_.push_back(graph_.touched_by(layers_.back()) & unseen);
      unseen -= layers_.back();
    }
    for (; !layers_.empty(); layers_.pop_back()) {
      const Vertex vertex = most_useful(layers_.back() & gainer.touched, gainer);
      contractions_.push_back({vertex, gainer.vertices.front()});
      gainer.vertices.insert(vertex);
      gainer.touched |= graph_.around[vertex];
      free.erase(vertex);
    }
    return true;
  }

  /// The vertex that touches the most branches which the gainer doesn't.
  Vertex most_useful(const Set& choices, const Branch& gainer) {
    Set wanted;
    for (const Branch& branch : branches_) {
      if (&branch != &gainer && !gainer.touched.meets(branch.vertices)) wanted |= branch.vertices;
    }
    std::pair best(std::uint64_t{0}, choices.front());
    for (const Vertex vertex : choices) {
      best = std::max(best,
                      {(16 * (graph_.around[vertex] & wanted).size()) + (random_() % 16), vertex});
    }
    return best.second;
  }

  const SetGraph<Set>& graph_;
  WorkCounter& counter_;
  std::minstd_rand random_;
  std::vector<Branch> branches_;
  std::vector<Edge> contractions_;
  std::vector<Edge> missing_;
  std::vector<Vertex> needs_;
  std::vector<Vertex> exits_;
  std::vector<Set> layers_;
};

}  // namespace freki::helicopter
