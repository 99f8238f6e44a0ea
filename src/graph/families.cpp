#include "graph/families.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ranges>
#include <vector>

#include "freki/error.hpp"
#include "graph/checks.hpp"
#include "graph/text.hpp"

namespace freki {
namespace {

/// Each is at most max_vertices + 1, so a product of two can't overflow.
using Sizes = std::vector<std::uint64_t>;

/// Collects the edges of a graph whose size has been checked against the limits.
class Builder {
 public:
  Builder(std::uint64_t vertices, std::uint64_t edges) : vertices_(vertices) {
    require_within_limits(vertices, edges);
    edges_.reserve(edges);
  }

  void join(std::uint64_t from, std::uint64_t to) {
    if (from != to) edges_.push_back({static_cast<Vertex>(from), static_cast<Vertex>(to)});
  }

  [[nodiscard]] Graph finish() const { return {vertices_, edges_}; }

 private:
  std::uint64_t vertices_;
  std::vector<Edge> edges_;
};

Graph board(std::uint64_t rows, std::uint64_t columns, bool wraps) {
  const std::uint64_t cells = rows * columns;
  Builder builder(cells, 2 * cells);
  for (std::uint64_t cell = 0; cell < cells; ++cell) {
    const std::uint64_t column = cell % columns;
    if (wraps || column + 1 < columns) builder.join(cell, cell - column + ((column + 1) % columns));
    if (wraps || cell + columns < cells) builder.join(cell, (cell + columns) % cells);
  }
  return builder.finish();
}

Graph path(const Sizes& sizes) { return board(1, sizes[0], false); }
Graph grid(const Sizes& sizes) { return board(sizes[0], sizes[1], false); }
Graph torus(const Sizes& sizes) { return board(sizes[0], sizes[1], true); }

Graph cycle(const Sizes& sizes) {
  if (sizes[0] < 3) throw InputError("a cycle has at least 3 vertices");
  return board(1, sizes[0], true);
}

Graph complete(const Sizes& sizes) {
  const std::uint64_t count = sizes[0];
  Builder builder(count, count * (count - 1) / 2);
  for (std::uint64_t from = 0; from < count; ++from) {
    for (std::uint64_t to = from + 1; to < count; ++to) builder.join(from, to);
  }
  return builder.finish();
}

Graph star(const Sizes& sizes) {
  Builder builder(sizes[0], sizes[0]);
  for (std::uint64_t leaf = 1; leaf < sizes[0]; ++leaf) builder.join(0, leaf);
  return builder.finish();
}

Graph hypercube(const Sizes& sizes) {
  const std::uint64_t dimension = std::min<std::uint64_t>(sizes[0], 32);
  const std::uint64_t count = std::uint64_t{1} << dimension;
  Builder builder(count, count * dimension / 2);
  for (std::uint64_t corner = 0; corner < count; ++corner) {
    for (std::uint64_t bit = 1; bit < count; bit *= 2) builder.join(corner, corner | bit);
  }
  return builder.finish();
}

Graph petersen(const Sizes& /*sizes*/) {
  Builder builder(10, 15);
  for (std::uint64_t i = 0; i < 5; ++i) {
    builder.join(i, (i + 1) % 5);
    builder.join(i, i + 5);
    builder.join(i + 5, ((i + 2) % 5) + 5);
  }
  return builder.finish();
}

struct Family {
  std::string_view name;
  std::size_t size_count;
  std::string_view usage;
  std::string_view meaning;
  Graph (*build)(const Sizes&);
};

constexpr std::array families{
    Family{"path", 1, "path:N", "N vertices in a row", path},
    Family{"cycle", 1, "cycle:N", "N vertices in a ring", cycle},
    Family{"complete", 1, "complete:N", "N vertices, all joined", complete},
    Family{"star", 1, "star:N", "vertex 0 joined to N - 1 leaves", star},
    Family{"grid", 2, "grid:RxC", "R rows of C vertices, numbered row by row", grid},
    Family{"torus", 2, "torus:RxC", "a grid whose rows and columns wrap around", torus},
    Family{"hypercube", 1, "hypercube:D", "2^D vertices, joined when they differ in one bit",
           hypercube},
    Family{"petersen", 0, "petersen", "the Petersen graph", petersen},
};

const Family* find_family(std::string_view name) {
  const auto* found = std::ranges::find(families, name.substr(0, name.find(':')), &Family::name);
  return found == families.end() ? nullptr : found;
}

Sizes parse_sizes(const Family& family, std::string_view name) {
  const auto misuse = [&] {
    return InputError(fmt::format("write {} for {}", family.usage, family.meaning));
  };
  Sizes sizes;
  if (name.size() > family.name.size()) {
    for (const auto part : std::views::split(name.substr(family.name.size() + 1), 'x')) {
      const auto size = parse_natural({part.begin(), part.end()});
      if (!size) throw misuse();
      sizes.push_back(std::min<std::uint64_t>(*size, max_vertices + 1));
    }
  }
  if (sizes.size() != family.size_count) throw misuse();
  return sizes;
}

}  // namespace

bool is_family(std::string_view name) { return find_family(name) != nullptr; }

Graph family(std::string_view name) {
  try {
    const Family* found = find_family(name);
    if (found == nullptr) throw InputError("no such family");
    return found->build(parse_sizes(*found, name));
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", quote(name), error.what()));
  }
}

std::string describe_families() {
  std::string text;
  for (const Family& each : families) text += fmt::format("  {:<14}{}\n", each.usage, each.meaning);
  return text;
}

}  // namespace freki
