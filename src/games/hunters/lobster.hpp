#pragma once

#include <optional>
#include <vector>

#include "freki/graph.hpp"
#include "freki/hunters.hpp"

namespace freki::hunters {

/// A forest without its leaves, and then without the leaves that this leaves. For one hunter under
/// the default rules; the forest has no loop.
class Skeleton {
 public:
  explicit Skeleton(const Graph& forest);

  /// A spider with three legs of three edges, if the forest has one.
  [[nodiscard]] std::optional<Obstacle> find_spider() const;

  /// The lexicographically smallest of the shortest winning sequences, for a tree with no spider.
  [[nodiscard]] std::vector<Vertex> shots() const;

 private:
  enum class Part : std::uint8_t { foot, knee, spine };

  [[nodiscard]] Vertex count_neighbours(Vertex vertex, Part least) const;
  [[nodiscard]] Vertex next_neighbour(Vertex vertex, Part least, Vertex except) const;
  [[nodiscard]] std::vector<Vertex> walk_spine() const;
  [[nodiscard]] std::vector<Vertex> sweep(const std::vector<Vertex>& spine) const;
  [[nodiscard]] std::vector<Vertex> shots_without_spine() const;

  const Graph& forest_;
  std::vector<Part> part_;
};

}  // namespace freki::hunters
