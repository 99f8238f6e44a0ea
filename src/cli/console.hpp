#pragma once

#include <string>
#include <string_view>

#include "io/input.hpp"
#include "io/output.hpp"

namespace freki::cli {

/// The process's standard streams.
class Console {
 public:
  Console();

  /// Standard output. A write that fails throws std::system_error.
  io::Output& output() { return output_; }

  /// A file, or standard input for "-". The answers so far are flushed before it waits for more.
  io::Input open(const std::string& path);

  /// Writes one line to standard error.
  static void tell(std::string_view message) noexcept;

 private:
  io::Output output_;
};

}  // namespace freki::cli
