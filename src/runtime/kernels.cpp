#include "runtime/kernels.hpp"

// Highway includes this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "runtime/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace freki::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<std::uint64_t, line_words>;

bool has_gap(const std::uint64_t* table, std::span<const std::uint32_t> lines) {
  constexpr std::size_t lines_between_tests = 8;
  const Tag tag;
  auto covered = hn::Zero(tag);
  const auto full = hn::Not(covered);
  std::size_t next = 0;
  for (; next + lines_between_tests <= lines.size(); next += lines_between_tests) {
    for (std::size_t i = 0; i < lines_between_tests; ++i) {
      covered = hn::Or(covered, hn::LoadU(tag, table + (lines[next + i] * line_words)));
    }
    if (hn::AllTrue(tag, hn::Eq(covered, full))) return false;
  }
  for (; next < lines.size(); ++next) {
    covered = hn::Or(covered, hn::LoadU(tag, table + (lines[next] * line_words)));
  }
  return !hn::AllTrue(tag, hn::Eq(covered, full));
}

bool any_gap_here(std::span<const std::uint64_t* const> tables,
                  std::span<const std::uint32_t> lines) {
  for (std::size_t table = tables.size(); table-- > 0;) {
    for (std::size_t word = 0; word < line_words; word += hn::Lanes(Tag())) {
      if (has_gap(tables[table] + word, lines)) return true;
    }
  }
  return false;
}

void unite_rows_here(const std::uint64_t* table, std::span<const std::uint32_t> rows,
                     std::span<std::uint64_t> result) {
  const Tag tag;
  for (std::size_t word = 0; word < result.size(); word += hn::Lanes(tag)) {
    auto united = hn::Zero(tag);
    for (const std::uint32_t row : rows) {
      united = hn::Or(united, hn::LoadU(tag, table + (row * result.size()) + word));
    }
    hn::StoreU(united, tag, result.data() + word);
  }
}

}  // namespace
}  // namespace freki::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace freki::kernels {

HWY_EXPORT(any_gap_here);
HWY_EXPORT(unite_rows_here);

bool any_gap(std::span<const std::uint64_t* const> tables, std::span<const std::uint32_t> lines) {
  return HWY_DYNAMIC_DISPATCH(any_gap_here)(tables, lines);
}

void unite_rows(const std::uint64_t* table, std::span<const std::uint32_t> rows,
                std::span<std::uint64_t> result) {
  HWY_DYNAMIC_DISPATCH(unite_rows_here)(table, rows, result);
}

}  // namespace freki::kernels
#endif
