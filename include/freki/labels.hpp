#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "freki/vertex.hpp"

namespace freki {

/// What users call the vertices. Copies are cheap.
class Labels {
 public:
  /// The numbers `first`, `first` + 1 and so on. They take no memory.
  static Labels numbered(std::size_t count, std::uint32_t first = 0);

  /// Any strings. Throws InputError when two are equal.
  static Labels named(std::vector<std::string> names);

  [[nodiscard]] std::size_t size() const { return count_; }
  [[nodiscard]] std::string operator[](Vertex vertex) const;

  /// The vertex with exactly this label, in constant expected time.
  [[nodiscard]] std::optional<Vertex> find(std::string_view label) const;

 private:
  struct Names;

  std::size_t count_ = 0;
  std::uint32_t first_ = 0;
  std::shared_ptr<const Names> names_;
};

}  // namespace freki
