#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "freki/error.hpp"

namespace freki::io {

inline constexpr std::size_t max_line_bytes = std::size_t{256} << 20U;
/// For what is parsed as a whole: JSON, GraphML and DOT.
inline constexpr std::size_t max_document_bytes = (std::size_t{4} << 30U) - 1;
inline constexpr std::size_t max_nesting = 100;

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
/// Only after this may an input hold zero bytes.
inline constexpr std::string_view planar_code_header = ">>planar_code";

/// UTF-8 text from a file, a pipe or memory. It can look ahead without seeking, and knows its line.
/// A line ends with LF, CRLF or CR. Every view that it returns lasts until its next call.
class Input {
 public:
  /// Fills the start of a buffer and returns how much: 0 only at the end.
  using Source = std::function<std::size_t(std::span<char>)>;

  Input(std::string name, Source source);

  [[nodiscard]] const std::string& name() const { return name_; }

  /// The next line, without its ending.
  std::optional<std::string_view> read_line();

  /// The line that starts `offset` bytes ahead, which stays unread. Moves `offset` past it.
  std::optional<std::string_view> peek_line(std::size_t& offset);

  /// Buffers all that is left, and returns it unread.
  std::string_view peek_all();

  /// The number of the last line read, from 1.
  [[nodiscard]] std::size_t line() const { return line_; }

  /// For formats that don't go by lines: what is buffered and unread, a way to buffer more (false
  /// at the end), and a way to mark bytes as read.
  [[nodiscard]] std::string_view unread() const { return {&buffer_[begin_], end_ - begin_}; }
  bool buffer_more();
  void skip(std::size_t bytes);

  /// The same for a reader that counts lines itself: line() grows by `lines`.
  void skip(std::size_t bytes, std::size_t lines) {
    begin_ += bytes;
    line_ += lines;
  }

  /// The number of the line that holds the byte `offset` bytes ahead.
  [[nodiscard]] std::size_t line_at(std::size_t offset) const;

  /// Throws InputError with the name, the line and the cause.
  [[noreturn]] void fail(std::string_view cause) const { fail_at(line_, cause); }
  [[noreturn]] void fail_at(std::size_t line, std::string_view cause) const;

  /// Runs an action whose errors know no line, and gives them this one.
  template <class Action>
  auto with_line(std::size_t line, const Action& action) const {  // NOLINT(modernize-use-nodiscard)
    try {
      return action();
    } catch (const InputError& error) {
      fail_at(line, error.marked());
    }
  }

 private:
  void skip_byte_order_mark();

  std::string name_;
  Source source_;
  std::string buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::size_t line_ = 0;
  bool is_exhausted_ = false;
  bool is_binary_ = false;
};

/// Ctrl-C came while no search was running.
struct Interrupted : std::exception {};

/// "-" is standard input. Opening and reading throw InputError. Reading throws Interrupted soon
/// after the flag turns true.
Input::Source open_file(const std::string& path, const std::atomic<bool>& interrupt);

/// The same for an open file, which the source closes.
Input::Source read_descriptor(const std::string& name, int descriptor,
                              const std::atomic<bool>& interrupt);

/// The text must outlast it.
Input::Source text_source(std::string_view text);

constexpr bool is_blank(char byte) { return byte == ' ' || byte == '\t'; }

/// The text without the spaces and tabs at its ends.
constexpr std::string_view trim(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

/// Takes the first word off the text. It is empty when there is none.
constexpr std::string_view take_word(std::string_view& text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  std::size_t length = 0;
  while (length < text.size() && !is_blank(text[length])) ++length;
  const std::string_view word = text.substr(0, length);
  text.remove_prefix(length);
  return word;
}

}  // namespace freki::io
