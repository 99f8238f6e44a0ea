#pragma once

#include <cstddef>
#include <span>

#include "view/canvas.hpp"
#include "view/exhibit.hpp"

namespace freki::view {

/// More would be too much for a page, and for TeX's memory.
std::size_t most_panels(const Graph& graph);

/// A panel for each frame from `first` to `last`, which the story has.
void draw_strip(Canvas& canvas, const Exhibit& exhibit, std::size_t first, std::size_t last);

/// Rounds against pursuers. Each exhibit has rounds.
void draw_chart(Canvas& canvas, std::span<const Exhibit> exhibits);

}  // namespace freki::view
