#include "engines/helicopter/atoms.hpp"

#include <algorithm>

#include "engines/helicopter/clique_minor.hpp"
#include "engines/helicopter/min_fill.hpp"

namespace freki::helicopter {
namespace {

template <class Set>
class Splitter {
 public:
  Splitter(const Subgraph& piece, std::vector<Edge> contractions, std::uint32_t seed,
           WorkCounter& counter)
      : piece_(piece),
        counter_(counter),
        graph_(piece.graph),
        order_(MinFill<Set>(graph_, seed, counter).run()),
        minor_(graph_, seed, counter),
        contractions_(std::move(contractions)) {}

  Split run(std::size_t needed) {
    const EliminationForest forest(piece_.graph, order_);
    if (forest.largest_bag <= needed) return {order_, forest.largest_bag};
    counter_.count(20 * piece_.graph.edge_count());
    std::vector<Region> regions(graph_.vertex_count());
    for (const Vertex head : order_) {
      const Vertex parent = forest.parent[head];
      if (parent == no_vertex) break;
      Region& region = regions[head];
      region.inside.insert(head);
      region.border = (region.border | graph_.around[head]) - region.inside;
      region.team = std::max<std::size_t>(region.team, forest.border_size[head] + 1);
      if (try_to_cut_off(region, needed)) {
        region.inside = {};
        region.team = 0;
      }
      regions[parent].inside |= region.inside;
      regions[parent].border |= region.border;
      regions[parent].team = std::max(regions[parent].team, region.team);
    }
    if (!atoms_.empty()) add_atom(graph_.all).contractions = contractions_;
    return {order_, forest.largest_bag, std::move(atoms_)};
  }

 private:
  /// Without what has been cut off.
  struct Region {
    Set inside;
    Set border;
    std::size_t team = 0;
  };

  bool try_to_cut_off(const Region& region, std::size_t needed) {
    const Set beyond = graph_.all - region.inside - region.border;
    for (const Vertex vertex : region.border) {
      if (!graph_.around[vertex].meets(beyond)) return false;  // A smaller separator is at hand.
    }
    const auto from_inside = minor_.find(region.border, region.inside);
    if (!from_inside) return false;
    const auto from_beyond =
        region.team > needed ? minor_.find(region.border, beyond) : std::nullopt;
    if (region.team > needed && !from_beyond) return false;

    for (const Vertex vertex : region.border)
      graph_.around[vertex] |= region.border.without(vertex);
    Atom& atom = add_atom(region.inside | region.border);
    if (from_beyond) append(*from_beyond, atom.contractions = contractions_);
    append(*from_inside, contractions_);
    for (const Vertex vertex : region.border) graph_.around[vertex] -= region.inside;
    graph_.all -= region.inside;
    return true;
  }

  void append(const std::vector<Edge>& more, std::vector<Edge>& contractions) const {
    const std::vector<Vertex>& original = piece_.original;
    for (const auto [from, to] : more) contractions.push_back({original[from], original[to]});
  }

  Atom& add_atom(const Set& members) {
    Subgraph piece;
    std::vector<Vertex> place(graph_.vertex_count());
    std::vector<Edge> edges;
    for (const Vertex vertex : members) {
      place[vertex] = static_cast<Vertex>(piece.original.size());
      piece.original.push_back(piece_.original[vertex]);
      for (const Vertex neighbour : graph_.around[vertex] & members & Set::below(vertex)) {
        edges.push_back({place[neighbour], place[vertex]});
      }
    }
    counter_.count(20 * edges.size());
    piece.graph = Graph(piece.original.size(), edges);
    Order order;
    for (const Vertex vertex : order_) {
      if (members.contains(vertex)) order.push_back(place[vertex]);
    }
    return atoms_.emplace_back(Atom{std::move(piece), std::move(order)});
  }

  const Subgraph& piece_;
  WorkCounter& counter_;
  SetGraph<Set> graph_;
  Order order_;
  CliqueMinor<Set> minor_;
  std::vector<Atom> atoms_;
  /// Those that lead to `graph_`.
  std::vector<Edge> contractions_;
};

}  // namespace

Split split(const Subgraph& piece, const std::vector<Edge>& contractions, std::uint32_t seed,
            std::size_t needed, WorkCounter& counter) {
  return with_set_for(piece.graph.vertex_count(), [&]<class Set>(Set) {
    return Splitter<Set>(piece, contractions, seed, counter).run(needed);
  });
}

}  // namespace freki::helicopter
