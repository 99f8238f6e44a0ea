// Separators from flows (Schild and Sommer's Inertial Flow; Hamann and Strasser's FlowCutter). The
// vertices are lined up, and the two ends of the line are joined by as many disjoint paths as can
// be. One vertex of each is a smallest separator (Menger). The end that is left with less then
// takes more of the line, and the paths so far are kept.

#include <array>

#include "engines/orders/separators.hpp"

namespace freki::orders {
namespace {

/// Each vertex is two nodes, an entry and an exit. Paths run from end 0 to end 1, but a search may
/// start at either, and then sees the mirror image.
class DisjointPaths {
 public:
  DisjointPaths(const Graph& graph, std::span<const Vertex> line, WorkCounter& counter)
      : graph_(graph),
        line_(line),
        counter_(counter),
        vertices_(line.size()),
        visits_(2 * line.size()) {
    for (Vertex place = 0; place < line.size(); ++place) vertices_[line[place]].place = place;
  }

  /// Adds paths until there are no more, or too many.
  bool add_paths(std::size_t most) {
    while (search(0)) {
      if (count_ > most) return false;
    }
    return true;
  }

  /// The smallest separator that is nearest to an end, and the weight on that side of it.
  Cut nearest_cut(std::size_t end, std::span<const Vertex> weights) {
    if (end == 1) search(1);
    Cut cut;
    for (const Vertex vertex : entered_) {
      if (visits_[(2 * vertex) + 1].search == searches_) {
        cut.side_weight += weights[vertex];
      } else {
        cut.separator.push_back(vertex);
      }
    }
    return cut;
  }

  /// How many vertices of the line each end has.
  std::array<Vertex, 2> taken{};

 private:
  /// As a link: the path ends here.
  static constexpr Vertex terminal = no_vertex - 1;

  struct OnPath {
    Vertex place = 0;
    /// The neighbours on its path, towards each end.
    std::array<Vertex, 2> links{no_vertex, no_vertex};
  };

  struct Visit {
    Vertex search = 0;
    Vertex from = 0;
  };

  /// One search shares its marks among all starts, and so finds several paths for the price of one.
  bool search(std::size_t end) {
    ++searches_;
    entered_.clear();
    const std::size_t before = count_;
    for (Vertex index = taken[end]; index-- > 0;) {
      search_from(line_[end == 0 ? index : line_.size() - 1 - index], end);
    }
    return count_ > before;
  }

  void search_from(Vertex start, std::size_t end) {
    for (stack_.assign(1, {terminal, 2 * start}); !stack_.empty();) {
      const auto [from, node] = stack_.back();
      stack_.pop_back();
      if (visits_[node].search == searches_) continue;
      visits_[node] = {searches_, from};
      const Vertex vertex = node / 2;
      const Vertex behind = vertices_[vertex].links[end];
      if (node % 2 == 0) {
        entered_.push_back(vertex);
        if (behind != terminal)
          stack_.push_back({node, (2 * (behind == no_vertex ? vertex : behind)) + 1});
      } else if (end == 0 && vertices_[vertex].place + taken[1] >= line_.size()) {
        add_path(node);
        return;
      } else {
        if (behind != no_vertex) stack_.push_back({node, node - 1});
        push_neighbours(vertex);
      }
    }
  }

  /// The one that is farthest along the line goes on top.
  void push_neighbours(Vertex vertex) {
    counter_.count(5 + graph_.degree(vertex));
    std::pair farthest(Vertex{0}, stack_.size());
    for (const Vertex next : graph_.neighbours(vertex)) {
      if (visits_[2 * std::size_t{next}].search == searches_) continue;
      farthest = std::max(farthest, {vertices_[next].place, stack_.size()});
      stack_.push_back({(2 * vertex) + 1, 2 * next});
    }
    if (farthest.second < stack_.size()) std::swap(stack_[farthest.second], stack_.back());
  }

  void add_path(Vertex node) {
    ++count_;
    vertices_[node / 2].links[1] = terminal;
    for (Vertex from = visits_[node].from; from != terminal; from = visits_[node = from].from) {
      if (node % 2 == 1) continue;
      if (from / 2 == node / 2) {
        vertices_[node / 2].links = {no_vertex, no_vertex};
      } else {
        vertices_[node / 2].links[0] = from / 2;
        vertices_[from / 2].links[1] = node / 2;
      }
    }
    vertices_[node / 2].links[0] = terminal;
  }

  const Graph& graph_;
  std::span<const Vertex> line_;
  WorkCounter& counter_;
  std::vector<OnPath> vertices_;
  std::vector<Visit> visits_;
  std::vector<Edge> stack_;
  std::vector<Vertex> entered_;
  Vertex searches_ = 0;
  std::size_t count_ = 0;
};

}  // namespace

void cut_by_flows(const Graph& graph, std::span<const Vertex> weights, std::span<const Vertex> line,
                  double first_share, WorkCounter& counter,
                  const std::function<std::size_t(Cut)>& take) {
  const auto share = [&](double part) {
    return 1 + static_cast<Vertex>(part * static_cast<double>(line.size()));
  };
  constexpr double growth = 0.07;  // Finer steps cost more than their cuts gain.
  DisjointPaths paths(graph, line, counter);
  paths.taken.fill(share(first_share));
  for (std::size_t most = take({});
       paths.taken[0] + paths.taken[1] < line.size() && paths.add_paths(most);) {
    std::array cuts{paths.nearest_cut(0, weights), paths.nearest_cut(1, weights)};
    const std::size_t lighter = cuts[0].side_weight <= cuts[1].side_weight ? 0 : 1;
    paths.taken[lighter] += share(growth);
    for (Cut& cut : cuts) most = take(std::move(cut));
  }
}

}  // namespace freki::orders
