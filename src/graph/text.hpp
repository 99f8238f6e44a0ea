// Small helpers for the text that names things.
#pragma once

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace freki {

/// The value of a text that is nothing but digits and fits in 64 bits.
inline std::optional<std::uint64_t> parse_natural(std::string_view text) {
  std::uint64_t value = 0;
  const char* const end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

/// The same without leading zeros, so that the number prints as the very same text.
inline std::optional<std::uint64_t> parse_numeral(std::string_view text) {
  if (text.size() > 1 && text.front() == '0') return std::nullopt;
  return parse_natural(text);
}

/// A finite decimal number.
inline std::optional<double> parse_real(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
#ifdef __cpp_lib_to_chars
  double value = 0;
  const auto [stop, error] = std::from_chars(text.begin(), text.end(), value);
  const bool is_whole = error == std::errc{} && stop == text.end();
#else  // libc++ 19 reads only integers that way.
  const std::string copy(text);
  char* stop = nullptr;
  const double value = std::strtod(copy.c_str(), &stop);
  const bool is_whole = stop != copy.c_str() && *stop == '\0' &&
                        copy.find_first_not_of("0123456789+-.eE") == std::string::npos;
#endif
  return is_whole && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

/// Digits of any length, perhaps after a minus sign.
inline bool is_integer(std::string_view text) {
  if (text.starts_with('-')) text.remove_prefix(1);
  const auto is_digit = [](char byte) { return '0' <= byte && byte <= '9'; };
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

/// Only ASCII letters change, whatever the locale.
inline std::string lower_case(std::string_view text) {
  std::string lowered(text);
  for (char& byte : lowered) byte = 'A' <= byte && byte <= 'Z' ? char(byte - 'A' + 'a') : byte;
  return lowered;
}

/// A user's text for a one-line message: in quotes, with escapes, and cut short if it is long.
std::string quote(std::string_view text);

/// Names an option in the message of an InputError, so that each front end can spell it in its own
/// way. The value "false" turns a flag off.
std::string option(std::string_view name, std::string_view value = {});

/// "1 round" or "3 rounds". Give `plural` where it is not the noun with an s.
std::string counted(std::size_t count, std::string_view noun, std::string_view plural = {});

}  // namespace freki
