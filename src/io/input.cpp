#include "io/input.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>
#include <system_error>
#include <utility>

namespace freki::io {
namespace {

constexpr std::size_t chunk_bytes = std::size_t{1} << 16U;

[[noreturn]] void fail_to_read(std::string_view name) {
  throw InputError(fmt::format("{}: {}", name, std::generic_category().message(errno)));
}

struct Signature {
  std::size_t offset;
  std::string_view bytes;
  std::string_view advice;
};

/// Empty for a file that starts as no archive does.
std::string_view describe_archive(std::string_view start) {
  constexpr std::array<Signature, 6> signatures{
      {{0, "\x1F\x8B", "this is packed with gzip; gzip -dc unpacks it"},
       {0, "PK\x03\x04", "this is a zip archive; unzip -p unpacks it, and a spreadsheet saves CSV"},
       {4, "1AY&SY", "this is packed with bzip2; bzip2 -dc unpacks it"},
       {0, "\3757zXZ", "this is packed with xz; xz -dc unpacks it"},
       {0, "\x28\xB5\x2F\xFD", "this is packed with zstd; zstd -dc unpacks it"},
       {0, "7z\xBC\xAF", "this is a 7z archive; 7z x unpacks it"}}};
  for (const auto& [offset, bytes, advice] : signatures) {
    if (start.size() > offset && start.substr(offset).starts_with(bytes)) return advice;
  }
  return {};
}

std::string_view describe_binary(std::string_view start) {
  if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) {
    return "this is UTF-16; save the file as UTF-8";
  }
  return "this is binary data, a tar archive or UTF-16; unpack it (tar -xf), or save it as UTF-8";
}

}  // namespace

Input::Input(std::string name, Source source) : name_(std::move(name)), source_(std::move(source)) {
  skip_byte_order_mark();
  if (const std::string_view advice = describe_archive(unread()); !advice.empty()) fail(advice);
}

Input::Source read_descriptor(const std::string& name, int descriptor,
                              const std::atomic<bool>& interrupt) {
  const std::shared_ptr<void> closer(nullptr, [descriptor](void*) { close(descriptor); });
  // Unlike fread, read returns what a pipe has so far, so each graph is answered as it arrives.
  return [name, descriptor, closer, &interrupt](std::span<char> space) {
    constexpr int wait_milliseconds = 100;
    pollfd awaited{.fd = descriptor, .events = POLLIN, .revents = 0};
    while (!interrupt && poll(&awaited, 1, wait_milliseconds) <= 0) {
    }
    if (interrupt) throw Interrupted();
    const auto count = ::read(descriptor, space.data(), space.size());
    if (count < 0) fail_to_read(name);
    return static_cast<std::size_t>(count);
  };
}

Input::Source open_file(const std::string& path, const std::atomic<bool>& interrupt) {
  const int descriptor = path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) fail_to_read(path);
  return read_descriptor(path, descriptor, interrupt);
}

Input::Source text_source(std::string_view text) {
  return [text](std::span<char> space) mutable {
    const std::size_t count = text.copy(space.data(), space.size());
    text.remove_prefix(count);
    return count;
  };
}

void Input::skip_byte_order_mark() {
  while (byte_order_mark.starts_with(unread()) && buffer_more()) {
  }
  if (unread().starts_with(byte_order_mark)) begin_ += byte_order_mark.size();
}

bool Input::buffer_more() {
  if (is_exhausted_) return false;
  if (begin_ > 0) {
    std::ranges::copy(unread(), buffer_.begin());
    end_ -= std::exchange(begin_, 0);
  }
  buffer_.resize(std::max(buffer_.size(), end_ + chunk_bytes));
  const std::size_t count = source_(std::span(buffer_).subspan(end_, chunk_bytes));
  end_ += count;
  is_exhausted_ = count == 0;
  is_binary_ = is_binary_ || unread().starts_with(planar_code_header);
  if (const auto zero = unread().find('\0', end_ - count);
      zero != std::string::npos && !is_binary_) {
    const std::string_view advice = describe_archive(unread());
    advice.empty() ? fail_at(line_at(zero), describe_binary(unread())) : fail(advice);
  }
  return !is_exhausted_;
}

std::optional<std::string_view> Input::peek_line(std::size_t& offset) {
  std::size_t stop = offset;
  do {
    const std::string_view text = unread();
    while (stop < text.size() && text[stop] != '\n' && text[stop] != '\r') ++stop;
    if (stop - offset > max_line_bytes) {
      fail_at(line_at(offset), fmt::format("the line is over {} MiB long", max_line_bytes >> 20U));
    }
    // A CR at the buffer's end may be half of a CRLF.
    if (stop + 1 < text.size() || text.substr(stop) == "\n") break;
  } while (buffer_more());

  const std::string_view text = unread();
  if (offset == text.size()) return std::nullopt;
  const std::string_view line = text.substr(offset, stop - offset);
  offset = std::min(text.size(), stop + (text.substr(stop).starts_with("\r\n") ? 2 : 1));
  return line;
}

std::string_view Input::peek_all() {
  while (buffer_more()) {
    if (unread().size() > max_document_bytes) fail("the file is over 4 GiB");
  }
  return unread();
}

std::optional<std::string_view> Input::read_line() {
  std::size_t length = 0;
  const auto line = peek_line(length);
  begin_ += length;
  if (line) ++line_;
  return line;
}

std::size_t Input::line_at(std::size_t offset) const {
  const auto breaks = std::ranges::count(unread().substr(0, offset), '\n');
  return line_ + 1 + static_cast<std::size_t>(breaks);
}

void Input::skip(std::size_t bytes) {
  line_ = line_at(bytes) - 1;
  begin_ += bytes;
}

void Input::fail_at(std::size_t line, std::string_view cause) const {
  throw InputError(fmt::format("{}:{}: {}", name_, std::max<std::size_t>(line, 1), cause));
}

}  // namespace freki::io
