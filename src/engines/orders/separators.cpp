// Coarsening finds the even cuts of meshes, and flows the narrow ones of road maps. They take
// turns, and flows also look for a better cut near each that coarsening has found.

#include "engines/orders/separators.hpp"

#include <array>
#include <cmath>
#include <numeric>

namespace freki::orders {
namespace {

/// Shares of the graph: the range for the lighter side of a cut by coarsening, and what each end of
/// a flow starts with, near such a cut and without one.
constexpr double least_side = 0.15;
constexpr double side_range = 0.3;
constexpr double end_near_cut = 0.15;
constexpr double end_of_line = 0.1;

class SeparatorSearch {
 public:
  SeparatorSearch(const Graph& graph, std::span<const Vertex> weights, Random& random,
                  WorkCounter& counter)
      : graph_(graph),
        weights_(weights),
        random_(random),
        counter_(counter),
        total_(std::accumulate(weights.begin(), weights.end(), 0.0)) {}

  void try_coarsening() {
    const Sides sides = cut_by_coarsening(
        graph_, weights_, least_side + (side_range * random_share(random_)), random_, counter_);
    Cut cut;
    for (Vertex vertex = 0; vertex < sides.size(); ++vertex) {
      if (sides[vertex] == in_separator) cut.separator.push_back(vertex);
      if (sides[vertex] == 0) cut.side_weight += weights_[vertex];
    }
    if (cut.separator.empty()) return;
    std::vector<Vertex> keys = measure_from(cut.separator);
    for (Vertex vertex = 0; vertex < sides.size(); ++vertex)
      keys[vertex] = sides[vertex] == 0 ? graph_.vertex_count() - keys[vertex]
                                        : graph_.vertex_count() + keys[vertex];
    take(std::move(cut));
    cut_along(keys, end_near_cut);
  }

  /// The line runs from one vertex to another, which is random or as far away as can be.
  void try_flows() {
    const auto any_vertex = [&] { return static_cast<Vertex>(random_() % graph_.vertex_count()); };
    std::vector<Vertex> keys = measure_from(std::array{any_vertex()});
    const auto farthest = static_cast<Vertex>(std::ranges::max_element(keys) - keys.begin());
    const std::vector<Vertex> others =
        measure_from(std::array{random_() % 2 == 0 ? farthest : any_vertex()});
    for (Vertex vertex = 0; vertex < keys.size(); ++vertex)
      keys[vertex] += graph_.vertex_count() - others[vertex];
    cut_along(keys, end_of_line);
  }

  std::vector<Vertex> best;

 private:
  std::vector<Vertex> measure_from(std::span<const Vertex> sources) {
    counter_.count((std::size_t{3} * graph_.vertex_count()) + graph_.edge_count());
    return distances_from(graph_, sources);
  }

  void cut_along(const std::vector<Vertex>& keys, double first_share) {
    std::vector<Vertex> starts((2 * keys.size()) + 1);
    for (const Vertex key : keys) ++starts[key];
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), Vertex{0});
    std::vector<Vertex> line(keys.size());
    for (Vertex vertex = 0; vertex < keys.size(); ++vertex) line[starts[keys[vertex]]++] = vertex;
    cut_by_flows(graph_, weights_, line, first_share, counter_,
                 [&](Cut cut) { return take(std::move(cut)); });
  }

  /// If the cost grows with the root of the size, as in a mesh, a separator of size s that leaves a
  /// share r leads to s / (1 - sqrt r). That serves for other graphs too.
  static double cost_per_vertex(double share) { return 1 / (1 - std::sqrt(share)); }

  std::size_t take(Cut cut) {
    const auto side = static_cast<double>(cut.side_weight);
    double other = total_ - side;
    for (const Vertex vertex : cut.separator) other -= weights_[vertex];
    const double share = std::max(side, other) / total_;
    const double cost = static_cast<double>(cut.separator.size()) * cost_per_vertex(share);
    // To cut off less would only deepen the recursion.
    if (std::min(side, other) > 0 && share < 0.95 && cost < least_cost_) {
      least_cost_ = cost;
      best = std::move(cut.separator);
    }
    return static_cast<std::size_t>(least_cost_ / cost_per_vertex(0.5));
  }

  const Graph& graph_;
  std::span<const Vertex> weights_;
  Random& random_;
  WorkCounter& counter_;
  double total_;
  double least_cost_ = 1e15;
};

}  // namespace

std::vector<Vertex> find_separator(const Graph& graph, std::span<const Vertex> weights,
                                   std::size_t tries, Random& random, WorkCounter& counter) {
  SeparatorSearch search(graph, weights, random, counter);
  for (std::size_t done = 0; done < tries; ++done) {
    done % 2 == 0 ? search.try_coarsening() : search.try_flows();
  }
  return std::move(search.best);
}

}  // namespace freki::orders
