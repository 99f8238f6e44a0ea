// The loops that gain from SIMD. Each is compiled for several instruction sets, and the best that
// the processor has is chosen at run time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace freki::kernels {

/// The words in one line of a table: 512 bits.
inline constexpr std::size_t line_words = 8;

/// ORs the chosen lines of each table, last table first, and returns whether any of the results has
/// a zero bit.
bool any_gap(std::span<const std::uint64_t* const> tables, std::span<const std::uint32_t> lines);

/// Sets `result` to the OR of the chosen rows of a table. A row is as long as `result`, which is a
/// whole number of lines.
void unite_rows(const std::uint64_t* table, std::span<const std::uint32_t> rows,
                std::span<std::uint64_t> result);

}  // namespace freki::kernels
