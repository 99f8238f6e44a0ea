// Giving ground never helps the searchers, so a team wins exactly when the vertices can be cleared
// one by one, with fewer than its size on the border each time. A minor needs no more than its
// graph.

#include <algorithm>
#include <boost/unordered/unordered_flat_set.hpp>
#include <set>

#include "check/bits.hpp"
#include "check/edge_search.hpp"
#include "check/helicopter_proof.hpp"
#include "freki/search.hpp"
#include "graph/checks.hpp"

namespace freki::search {
namespace {

using check::require;

/// Parsons: one more is needed where a vertex has three branches that need as many. The vertices
/// from `first` on are such a centre and its branches, or an edge for one searcher. Returns where
/// they end.
Vertex check_branches(const Graph& part, std::size_t team, Vertex first) {
  require(team < 20 && first + 1 < part.vertex_count(), "the minor is too small");
  Vertex end = first + 1;
  for (int branch = 0; branch < (team <= 1 ? 1 : 3); ++branch) {
    const Vertex begin = end;
    end = team <= 1 ? begin + 1 : check_branches(part, team - 1, begin);
    require(std::ranges::any_of(part.neighbours(first),
                                [&](Vertex next) { return begin <= next && next < end; }),
            "a centre doesn't touch one of its branches");
  }
  return end;
}

/// Products of the symmetries, the identity first. A part of the group is as sound as all of it.
std::vector<std::vector<Vertex>> list_products(const VertexLists& symmetries, Vertex count,
                                               check::Limits& limits) {
  constexpr std::size_t most = 1024;
  std::vector<std::vector<Vertex>> products(1);
  for (Vertex vertex = 0; vertex < count; ++vertex) products[0].push_back(vertex);
  std::set seen(products.begin(), products.end());
  for (std::size_t done = 0; done < products.size(); ++done) {
    for (std::size_t index = 0; index < symmetries.size() && products.size() < most; ++index) {
      limits.count(count);
      std::vector<Vertex> product = products[done];
      for (Vertex& image : product) image = symmetries[index][image];
      if (seen.insert(product).second) products.push_back(product);
    }
  }
  return products;
}

/// Clears the vertex, and then each that doesn't enlarge the border, which never hurts (Suchan and
/// Villanger). `reach` is the clear set with its border.
template <class Set>
Set clear_from(const check::BitGraph<Set>& graph, Set clear, Set reach, Vertex vertex) {
  Set waiting;
  for (Vertex next = vertex; next != check::none; next = waiting.first()) {
    waiting.remove(next);
    const Set fresh = graph.around[next].with(next) - reach;
    if (next != vertex && fresh.size() > 1) continue;
    clear.add(next);
    reach = reach | fresh;
    waiting = (waiting | fresh | graph.touched_by(fresh)) - clear;
  }
  return clear;
}

/// The listed sets start with the empty one, and each step leads to an image of another, never to
/// all.
template <class Set>
void check_prefixes(const check::BitGraph<Set>& graph, const Certificate& certificate,
                    check::Limits& limits) {
  const auto products =
      list_products(certificate.symmetries, static_cast<Vertex>(graph.all.size()), limits);
  std::vector<Set> images(products.size());
  const auto load = [&](std::size_t index) {
    limits.count(products.size() * graph.around.size());
    const Set clear = Set::of(certificate.sets, index);
    for (std::size_t i = 0; i < images.size(); ++i) images[i] = clear.image(products[i]);
    return clear;
  };
  limits.make_room(3.0 * sizeof(Set) * static_cast<double>(certificate.sets.size()));
  boost::unordered_flat_set<Set> listed(certificate.sets.size());
  for (std::size_t index = 0; index < certificate.sets.size(); ++index) {
    load(index);
    listed.insert(std::ranges::min(images));
  }
  require(listed.contains(Set()), "the empty set is missing");
  for (std::size_t index = 0; index < certificate.sets.size(); ++index) {
    const Set clear = load(index);
    const Set reach = clear | graph.touched_by(clear);
    (graph.all - clear).for_each([&](Vertex vertex) {
      if (((reach | graph.around[vertex]).with(vertex) - clear).size() > certificate.team) return;
      const Set added = clear_from(graph, clear, reach, vertex) - clear;
      Set least = clear | added;
      require(least != graph.all, "the listed sets clear the whole minor");
      for (std::size_t i = 1; i < images.size(); ++i)
        least = std::min(least, images[i] | added.image(products[i]));
      require(listed.contains(least), "a set that the searchers clear is missing");
    });
  }
}

/// That the team loses in node search.
void check_on_nodes(const Graph& graph, const Certificate& certificate, check::Limits& limits) {
  const Graph part = check::part_of(graph, certificate, limits).graph;
  if (certificate.kind == CertificateKind::degree) {
    check::check_degree(part, certificate);
  } else if (certificate.kind == CertificateKind::grid) {
    check::check_grid(part, certificate);
  } else if (certificate.kind == CertificateKind::blocks) {
    // An evader that escapes in plain sight escapes unseen too.
    check::check_blocks(part, certificate, limits);
  } else if (certificate.kind == CertificateKind::branches) {
    check_branches(part, certificate.team, 0);
  } else {
    require(certificate.kind == CertificateKind::prefixes, "the game has no such kind");
    check::with_bit_graph(part,
                          [&](const auto& bits) { check_prefixes(bits, certificate, limits); });
  }
}

/// A team that wins on the edges wins in node search with one more, even on the expanded graph.
void check_on_edges(const Graph& graph, bool is_mixed, Certificate certificate,
                    check::Limits& limits) {
  if (certificate.kind == CertificateKind::visited) {
    check_visited(part_of(graph, certificate, limits).graph, is_mixed, certificate, limits);
    return;
  }
  ++certificate.team;
  const bool is_expanded = certificate.kind == CertificateKind::expanded_branches;
  if (is_expanded) certificate.kind = CertificateKind::branches;
  check_on_nodes(is_expanded ? check::expansion_of(graph, is_mixed) : graph, certificate, limits);
}

/// An evader that never moves must be landed on, wherever it is. On the edges, each takes a slide
/// after one placing or, in mixed search, a visit to both its ends.
std::size_t plain_rounds(const Graph& graph, const Rules& rules) {
  if (!rules.edges && !rules.mixed) return graph.vertex_count();
  std::size_t ends = 0;
  std::size_t degrees = 0;
  for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
    const Vertex degree = graph.degree(vertex) - (graph.has_edge(vertex, vertex) ? 1 : 0);
    degrees += degree;
    ends += degree > 0 ? 1 : 0;
  }
  return rules.mixed || ends == 0 ? ends : (degrees / 2) + 1;
}

}  // namespace

Proven verify_proof(const Graph& graph, const Rules& rules, std::size_t pursuers,
                    const Proof& proof, const Options& options) {
  require_undirected(graph);
  const auto check_one = [&](const Certificate& certificate, check::Established& known,
                             check::Limits& limits) {
    require(!certificate.rounds, "it can't bound the rounds");
    rules.edges || rules.mixed ? check_on_edges(graph, rules.mixed, certificate, limits)
                               : check_on_nodes(graph, certificate, limits);
    known.add(certificate, pursuers);
  };
  const std::size_t one = graph.vertex_count() > 0 ? 1 : 0;
  return check::check_each(proof, {one, plain_rounds(graph, rules)}, options, check_one);
}

}  // namespace freki::search
