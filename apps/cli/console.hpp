#pragma once

#include <chrono>
#include <ctime>

#include "freki/options.hpp"
#include "io/input.hpp"
#include "io/output_file.hpp"

namespace freki::cli {

enum class Exit : std::uint8_t { answered = 0, wrong = 1, bad_input = 2, limit = 3 };

/// The process's standard streams and Ctrl-C.
class Console {
 public:
  Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console() { erase_progress(); }

  /// Standard output. A write that fails throws std::system_error.
  io::Output& output() { return output_; }

  /// A file, or standard input for "-", unpacked if it is gzip. The answers so far are flushed
  /// before it waits for more, and `before_reading` is called.
  io::Input open(const std::string& path, const std::function<void()>& before_reading = {});

  /// The same for a reader on another thread than the writer, which flushes for itself.
  static io::Input open_shared(const std::string& path);

  /// Writes one line to standard error, after the answers so far.
  void note(std::string_view message);

  /// The options, with the flag that Ctrl-C sets once watching() has been called.
  static Options interruptible(Options options);

  /// Connects searches to Ctrl-C, to SIGTERM and its like and, on a terminal, to a progress line.
  Options watching(Options options);

  /// The options, less the time that the process has worked since the last call of answered().
  /// Waiting for input doesn't count.
  [[nodiscard]] Options after_reading(const Options& options) const;
  void answered() { answered_at_ = std::clock(); }

  /// The progress line of a census.
  void show_count(std::uint64_t graphs);

  static bool is_interrupted();

  /// Throws io::Interrupted after a Ctrl-C.
  static void stop_if_interrupted();

 private:
  void show_progress(const Progress& progress, bool has_time_limit);
  void erase_progress() noexcept;

  io::Output output_;
  bool has_terminal_;
  std::clock_t answered_at_ = std::clock();
  bool shows_progress_ = false;
  std::chrono::steady_clock::time_point next_count_ =
      std::chrono::steady_clock::now() + std::chrono::seconds(1);
};

/// A file that appears whole or not at all, or standard output for "-".
class Destination {
 public:
  Destination(Console& console, const std::string& path);

  io::Output& output() { return file_ ? file_->output() : console_.output(); }
  void finish() { file_ ? file_->finish() : console_.output().flush(); }

 private:
  Console& console_;
  std::optional<io::OutputFile> file_;
};

/// Writes one line to standard error.
void complain(std::string_view message) noexcept;

}  // namespace freki::cli
