// The premises of the theorems that bound the cops of a component. `values` lists its vertices.

#include "check/cops_premises.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace freki::cops {
namespace {

using check::none;
using check::require;

class PremiseCheck {
 public:
  PremiseCheck(const Graph& graph, check::Limits& limits)
      : graph_(graph),
        limits_(limits),
        component_(check::number_components(graph)),
        sizes_(graph.vertex_count()),
        place_(graph.vertex_count(), none) {
    for (const Vertex component : component_) ++sizes_[component];
  }

  /// Returns the cops that are enough.
  std::size_t run(const Certificate& premise, bool is_lazy) {
    note_places(premise.values);
    if (premise.kind == CertificateKind::corners) {
      check_corners(premise);
      return 1;
    }
    if (premise.kind == CertificateKind::embedding) {
      require(!is_lazy, "lazy cops have no bound on planar graphs");
      check_embedding(premise);
      return 3;
    }
    require(premise.kind == CertificateKind::elimination_order, "there is no such kind of premise");
    const std::size_t width = measure_width(premise.values);
    return (is_lazy ? width : width / 2) + 1;
  }

 private:
  void note_places(std::span<const Vertex> vertices) {
    require(!vertices.empty(), "a premise has no vertex");
    for (Vertex place = 0; const Vertex vertex : vertices) {
      require(vertex < place_.size() && place_[vertex] == none,
              "a vertex is unknown, or is listed twice");
      require(component_[vertex] == component_[vertices[0]] &&
                  sizes_[component_[vertex]] == vertices.size(),
              "a premise is not about one whole component");
      place_[vertex] = place++;
    }
  }

  /// Each vertex but the last has a later neighbour, its shadow, that is next to all its later
  /// neighbours (Quilliot; Nowakowski and Winkler).
  void check_corners(const Certificate& premise) {
    require(premise.lists.size() == 1 && premise.lists[0].size() + 1 == premise.values.size(),
            "each corner needs a shadow");
    for (Vertex place = 0; const Vertex shadow : premise.lists[0]) {
      const Vertex corner = premise.values[place];
      limits_.count(10 * std::size_t{graph_.degree(corner)});
      require(graph_.has_edge(corner, shadow) && place_[shadow] > place,
              "a shadow is no later neighbour");
      for (const Vertex next : graph_.neighbours(corner)) {
        require(place_[next] <= place || next == shadow || graph_.has_edge(shadow, next),
                "a vertex is no corner");
      }
      ++place;
    }
  }

  /// Each vertex has a list of its neighbours in cyclic order. They make a drawing in the plane
  /// exactly when Euler's formula holds, and then three cops win (Aigner and Fromme).
  void check_embedding(const Certificate& premise) {
    require(premise.lists.size() == premise.values.size(), "each vertex needs a list");
    // Each edge from both ends, with the neighbour that comes next around that end.
    std::vector<std::pair<std::pair<Vertex, Vertex>, Vertex>> arcs;
    for (std::size_t place = 0; const Vertex vertex : premise.values) {
      const auto around = premise.lists[place++];
      limits_.count(20 * around.size());
      std::vector<Vertex> wanted(graph_.neighbours(vertex).begin(),
                                 graph_.neighbours(vertex).end());
      std::erase(wanted, vertex);
      std::vector<Vertex> listed(around.begin(), around.end());
      std::ranges::sort(listed);
      require(listed == wanted, "a list is not that of its vertex's neighbours");
      for (std::size_t i = 0; i < around.size(); ++i)
        arcs.push_back({{vertex, around[i]}, around[(i + 1) % around.size()]});
    }
    std::ranges::sort(arcs);
    std::size_t faces = 0;
    for (auto first = arcs.begin(); first != arcs.end(); ++first) {
      if (first->second != none) ++faces;
      for (auto arc = first; arc->second != none;) {
        limits_.count(50);
        const std::pair back(std::exchange(arc->second, none), arc->first.first);
        arc = std::ranges::lower_bound(arcs, std::pair(back, Vertex{0}));
      }
    }
    require(premise.values.size() + faces == 2 + (arcs.size() / 2), "the drawing has crossings");
  }

  /// The most neighbours that a vertex has when it goes, if those of each then become a clique. It
  /// is enough to hand them to the first among them. Half as many cops and one win (Joret, Kamiński
  /// and Theis).
  std::size_t measure_width(std::span<const Vertex> order) {
    std::vector<std::set<Vertex>> later(order.size());
    std::size_t width = 0;
    for (Vertex place = 0; place < order.size(); ++place) {
      std::set<Vertex> own = std::move(later[place]);
      for (const Vertex next : graph_.neighbours(order[place])) {
        limits_.count(100);
        if (place_[next] > place) own.insert(place_[next]);
      }
      own.erase(place);
      width = std::max(width, own.size());
      if (own.empty()) continue;
      std::set<Vertex>& first = later[*own.begin()];
      if (first.size() < own.size()) std::swap(first, own);
      first.merge(own);
    }
    return width;
  }

  const Graph& graph_;
  check::Limits& limits_;
  std::vector<Vertex> component_;
  std::vector<Vertex> sizes_;
  /// By vertex: its place in its premise.
  std::vector<Vertex> place_;
};

}  // namespace

Rest check_premises(const Graph& graph, bool is_lazy, std::size_t pursuers,
                    std::span<const Certificate> premises, check::Limits& limits) {
  Rest rest{pursuers, std::vector(graph.vertex_count(), true)};
  PremiseCheck check(graph, limits);
  for (const Certificate& premise : premises) {
    require(check.run(premise, is_lazy) <= premise.team,
            "a theorem takes more cops than its premise says");
    require(premise.team <= rest.cops, "they take more cops than the upper bound");
    rest.cops -= premise.team;
    for (const Vertex vertex : premise.values) rest.has_vertex[vertex] = false;
  }
  return rest;
}

}  // namespace freki::cops
