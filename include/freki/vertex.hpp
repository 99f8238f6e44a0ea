#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace freki {

/// A vertex's place in its graph's order, from 0.
using Vertex = std::uint32_t;

/// A list of lists of vertices, stored flat so that millions of short ones stay cheap.
class VertexLists {
 public:
  void push_back(std::span<const Vertex> list) {
    vertices_.insert(vertices_.end(), list.begin(), list.end());
    ends_.push_back(vertices_.size());
  }

  [[nodiscard]] std::size_t size() const { return ends_.size(); }
  [[nodiscard]] bool empty() const { return ends_.empty(); }

  [[nodiscard]] std::span<const Vertex> operator[](std::size_t index) const {
    const std::size_t begin = index == 0 ? 0 : ends_[index - 1];
    return std::span(vertices_).subspan(begin, ends_[index] - begin);
  }

  bool operator==(const VertexLists&) const = default;

 private:
  std::vector<Vertex> vertices_;
  std::vector<std::size_t> ends_;
};

}  // namespace freki
