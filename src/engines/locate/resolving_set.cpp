// Probes whose answers tell all vertices apart. On a small graph each next probe is the one that
// leaves the most classes of vertices with the same answers. On a large one it is a vertex of the
// largest class, which it is sure to split.

#include "engines/locate/methods.hpp"
#include "runtime/schedule.hpp"

namespace freki::locate {
namespace {

struct Classes {
  explicit Classes(Vertex vertex_count) : of(vertex_count) {}

  void refine(const Graph& graph, Vertex probe) {
    const std::vector<Vertex> distance = distances_from(graph, {&probe, 1});
    std::vector<std::pair<std::uint64_t, Vertex>> keys(of.size());
    for (Vertex vertex = 0; vertex < of.size(); ++vertex)
      keys[vertex] = {(std::uint64_t{of[vertex]} << 32U) | distance[vertex], vertex};
    std::ranges::sort(keys);
    count = 0;
    for (std::size_t i = 0, first = 0, most = 0; i < keys.size(); ++i) {
      if (keys[i].first != keys[first].first) first = i;
      if (first == i) ++count;
      of[keys[i].second] = count - 1;
      if (i - first < most) continue;
      most = i - first;
      in_largest = keys[i].second;
    }
    probes.push_back(probe);
  }

  /// By vertex.
  std::vector<Vertex> of;
  Vertex count = 1;
  Vertex in_largest = 0;
  std::vector<Vertex> probes;
};

/// It tries only as many probes as take a fraction of a second.
void add_best_probes(const Graph& graph, Classes& classes) {
  constexpr std::size_t most_work = 3'000'000;
  const Vertex count = graph.vertex_count();
  for (std::size_t tries = most_work / (count + (graph.edge_count() / 8)); classes.count < count;) {
    const std::size_t stride = 1 + (count / (1 + (tries / 8)));
    Classes best = classes;
    for (std::size_t probe = 0; probe < count && tries > 0; probe += stride, --tries) {
      Classes finer = classes;
      finer.refine(graph, static_cast<Vertex>(probe));
      if (finer.count > best.count) best = std::move(finer);
    }
    if (best.count == classes.count) return;
    classes = std::move(best);
  }
}

/// Until some probes in a row gain no more than each would as the last.
void add_quick_probes(const Graph& graph, Classes& classes, Control& control) {
  constexpr std::size_t most_idle = 16;
  WorkBudget budget(control);
  for (std::size_t idle = 0; classes.count < graph.vertex_count() && idle < most_idle;) {
    budget.spend((50 * std::size_t{graph.vertex_count()}) + graph.edge_count());
    if (!control.will_be_stopped() && budget.spent() > StallCutoff::least_steps) return;
    const Vertex before = classes.count;
    classes.refine(graph, classes.in_largest);
    idle = classes.count == before + 1 ? idle + 1 : 0;
    control.show({1, classes.probes.size() + graph.vertex_count() - classes.count});
  }
}

}  // namespace

std::vector<Vertex> resolve_greedily(const Graph& graph, Control& control) {
  Classes classes(graph.vertex_count());
  add_best_probes(graph, classes);
  Outcome ignored;  // The search that follows meets the same limit.
  control.run(ignored, [&] { add_quick_probes(graph, classes, control); });
  // The rest are all but one vertex of each class.
  std::vector<Vertex> probes = classes.probes;
  std::vector<bool> has_one(graph.vertex_count());
  for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
    if (has_one[classes.of[vertex]]) probes.push_back(vertex);
    has_one[classes.of[vertex]] = true;
  }
  return probes.empty() ? std::vector<Vertex>{0} : probes;
}

}  // namespace freki::locate
