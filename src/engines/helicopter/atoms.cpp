#include "engines/helicopter/atoms.hpp"

#include <algorithm>

#include "engines/helicopter/clique_minor.hpp"
#include "engines/helicopter/min_fill.hpp"

namespace freki::helicopter {
namespace {

template <class Set>
class Splitter {
 public:
  Splitter(Atom& atom, std::uint32_t seed, WorkCounter& counter)
      : atom_(atom),
        counter_(counter),
        graph_(atom.piece.graph),
        order_(MinFill<Set>(graph_, seed, counter).run()),
        minor_(graph_, seed, counter) {}

  std::vector<Atom> run(std::size_t needed) {
    atom_.offer(order_);
    if (atom_.team <= needed) return {};
    const EliminationForest forest(atom_.piece.graph, order_);
    counter_.count(20 * atom_.piece.graph.edge_count());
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
    return std::move(atoms_);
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
    const std::vector<Vertex>& original = atom_.piece.original;
    for (const auto [from, to] : more) contractions.push_back({original[from], original[to]});
  }

  Atom& add_atom(const Set& members) {
    Subgraph piece;
    std::vector<Vertex> place(graph_.vertex_count());
    std::vector<Edge> edges;
    for (const Vertex vertex : members) {
      place[vertex] = static_cast<Vertex>(piece.original.size());
      piece.original.push_back(atom_.piece.original[vertex]);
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
    return atoms_.emplace_back(std::move(piece), std::move(order));
  }

  Atom& atom_;
  WorkCounter& counter_;
  SetGraph<Set> graph_;
  Order order_;
  CliqueMinor<Set> minor_;
  std::vector<Atom> atoms_;
  /// Those that lead to `graph_`.
  std::vector<Edge> contractions_ = atom_.contractions;
};

}  // namespace

Atom::Atom(Subgraph its_piece, Order its_order)
    : piece(std::move(its_piece)),
      order(std::move(its_order)),
      team(EliminationForest(piece.graph, order).largest_bag) {}

void Atom::offer(Order other) {
  const std::size_t its_team = EliminationForest(piece.graph, other).largest_bag;
  if (its_team >= team) return;
  order = std::move(other);
  team = its_team;
}

std::vector<Atom> split(Atom& atom, std::uint32_t seed, std::size_t needed, WorkCounter& counter) {
  if (atom.piece.graph.vertex_count() > max_set_capacity) return {};
  return with_set_for(atom.piece.graph.vertex_count(), [&]<class Set>(Set) {
    return Splitter<Set>(atom, seed, counter).run(needed);
  });
}

}  // namespace freki::helicopter
