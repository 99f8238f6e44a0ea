// Nested dissection (George 1973): a separator goes last, and each part is ordered by itself. Each
// part first gets a greedy order, which it keeps unless dissection beats it. Only the worst part
// counts, so one that is no worse than a larger part is left as it is.

#include "engines/orders/separators.hpp"

namespace freki::orders {
namespace {

struct RatedOrder {
  Order order;
  std::size_t cost = SIZE_MAX;
};

/// The components of the first vertices without the separator, the largest first.
std::vector<std::vector<Vertex>> split_at(const Graph& graph, Vertex count,
                                          std::span<const Vertex> separator) {
  BreadthFirstSearch search(graph);
  for (const Vertex vertex : separator) search.remove(vertex);
  for (Vertex vertex = count; vertex < graph.vertex_count(); ++vertex) search.remove(vertex);
  std::vector<std::vector<Vertex>> parts;
  for (Vertex start = 0; start < count; ++start) {
    if (!search.is_removed(start)) parts.push_back(search.take_component(start));
  }
  std::ranges::sort(parts, std::greater(),
                    [](const auto& part) { return std::pair(part.size(), part[0]); });
  return parts;
}

class Dissection {
 public:
  Dissection(Objective objective, std::size_t tries, Random& random, WorkCounter& counter)
      : is_depth_(objective.measure == Measure::depth),
        team_(objective.team),
        tries_(tries),
        random_(random),
        counter_(counter) {}

  /// Orders the parts and then the separator. It gives up at a cost of `too_much`.
  RatedOrder order_parts(const Piece& piece, std::span<const Vertex> separator, std::size_t enough,
                         std::size_t too_much) {
    const std::size_t above = is_depth_ ? separator.size() : 0;
    RatedOrder whole{{}, above};
    for (const std::vector<Vertex>& part : split_at(piece.graph, piece.free_count, separator)) {
      if (whole.cost >= too_much) return {};
      const bool has_perches = !is_depth_ || team_ < SIZE_MAX;
      const Graph graph = cut_out(piece.graph, part, has_perches);
      const RatedOrder own = order_connected({graph, static_cast<Vertex>(part.size())},
                                             std::max(enough, whole.cost) - above);
      if (own.order.empty()) return {};
      whole.cost = std::max(whole.cost, above + own.cost);
      for (const Vertex vertex : own.order) whole.order.push_back(part[vertex]);
    }
    whole.order.insert(whole.order.end(), separator.begin(), separator.end());
    return whole;
  }

 private:
  Graph cut_out(const Graph& graph, std::span<const Vertex> part, bool with_border) {
    place_.resize(std::max<std::size_t>(place_.size(), graph.vertex_count()), no_vertex);
    std::vector<Vertex> members(part.begin(), part.end());
    for (Vertex index = 0; index < part.size(); ++index) place_[part[index]] = index;
    std::vector<Edge> edges;
    for (Vertex index = 0; index < part.size(); ++index) {
      counter_.count(30 + (6 * graph.degree(part[index])));
      for (const Vertex next : graph.neighbours(part[index])) {
        if (place_[next] == no_vertex && with_border) {
          place_[next] = static_cast<Vertex>(members.size());
          members.push_back(next);
        }
        if (place_[next] != no_vertex && place_[next] > index)
          edges.push_back({index, place_[next]});
      }
    }
    for (const Vertex vertex : members) place_[vertex] = no_vertex;
    return {members.size(), edges};
  }

  void offer(const Piece& piece, Order order, RatedOrder& best) const {
    if (order.empty()) return;
    counter_.count((std::size_t{20} * piece.graph.vertex_count()) + (8 * piece.graph.edge_count()));
    const EliminationForest forest(piece.graph, order);
    const std::size_t cost = is_depth_ ? forest.depth : forest.largest_bag;
    if (cost < best.cost && forest.largest_bag <= team_) best = {std::move(order), cost};
  }

  RatedOrder order_connected(const Piece& piece, std::size_t enough) {
    RatedOrder best;
    const Scoring scoring = Scoring::any(is_depth_ ? Measure::depth : Measure::width, random_);
    offer(piece, order_by_degree(piece, scoring, random_, counter_), best);
    if (!is_depth_ && best.cost > enough) {
      Order order = sweep_greedily(piece, static_cast<Vertex>(random_() % piece.free_count),
                                   random_, counter_);
      std::ranges::reverse(order);
      offer(piece, std::move(order), best);
    }
    const std::size_t perch_count = is_depth_ ? 0 : piece.graph.vertex_count() - piece.free_count;
    constexpr Vertex fewest_vertices = 8;
    if (best.cost <= enough || piece.free_count < fewest_vertices) return best;
    const std::vector<Vertex> separator = choose_separator(piece);
    if (separator.empty() || perch_count + separator.size() >= best.cost) return best;
    enough = std::max(enough, perch_count + separator.size());
    offer(piece, order_parts(piece, separator, enough, best.cost).order, best);
    return best;
  }

  /// A narrow order must split the border as well, so for the width its neighbours weigh twice
  /// as much as all else.
  std::vector<Vertex> weigh(const Piece& piece) {
    std::vector<Vertex> weights(piece.free_count, 1);
    const Vertex perch_count = piece.graph.vertex_count() - piece.free_count;
    for (Vertex perch = piece.free_count; !is_depth_ && perch < piece.graph.vertex_count();
         ++perch) {
      const auto around = piece.graph.neighbours(perch);
      weights[around[random_() % around.size()]] += 2 * piece.free_count / perch_count;
    }
    return weights;
  }

  std::vector<Vertex> choose_separator(const Piece& piece) {
    if (piece.free_count == piece.graph.vertex_count())
      return find_separator(piece.graph, weigh(piece), tries_, random_, counter_);
    const Graph inside = cut_out(piece.graph, first_vertices(piece.free_count), false);
    return find_separator(inside, weigh(piece), tries_, random_, counter_);
  }

  bool is_depth_;
  std::size_t team_;
  std::size_t tries_;
  Random& random_;
  WorkCounter& counter_;
  std::vector<Vertex> place_;
};

}  // namespace

Order dissect(const Piece& piece, Objective objective, std::size_t tries, Random& random,
              WorkCounter& counter) {
  return Dissection(objective, tries, random, counter).order_parts(piece, {}, 0, SIZE_MAX).order;
}

}  // namespace freki::orders
