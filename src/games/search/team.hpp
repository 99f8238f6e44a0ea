#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "graph/structure.hpp"
#include "runtime/control.hpp"

namespace freki::search {

/// How many pursuers clear a graph: as many as its worst component takes. Whenever a limit ends
/// narrow(), the bounds and the order hold.
class TeamSearch {
 public:
  TeamSearch(const Graph& graph, Control& control);

  /// Until the bounds meet or, given a team, until it is known whether that wins.
  void narrow(std::optional<std::size_t> team);

  [[nodiscard]] Bounds bounds() const;
  [[nodiscard]] const std::string& proof() const { return proof_; }
  [[nodiscard]] std::vector<Vertex> order() const;

 private:
  /// A component with a cycle.
  struct Part {
    Subgraph piece;
    std::vector<Vertex> order{};
    std::size_t team = no_vertex;

    void offer(std::vector<Vertex> other);
  };

  [[nodiscard]] bool is_settled(const Part& part) const;
  void raise(std::size_t lower, std::string proof);
  void narrow_part(Part& part);

  Control& control_;
  std::optional<std::size_t> asked_;
  std::size_t lower_ = 0;
  std::string proof_;
  /// For the components that are trees.
  std::vector<Vertex> forest_order_;
  std::vector<Part> parts_;
};

}  // namespace freki::search
