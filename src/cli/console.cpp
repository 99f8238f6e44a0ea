#include "cli/console.hpp"

#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>

namespace freki::cli {
namespace {

std::atomic<bool> is_interrupted = false;
std::atomic<bool> is_waiting_for_input = false;

/// With a read under way, all answers are out and nothing is left to save.
void on_interrupt(int /*signal*/) {
  is_interrupted = true;
  if (!is_waiting_for_input) return;
  io::OutputFile::discard_draft();
  _exit(static_cast<int>(Exit::limit));
}

void on_fatal_signal(int signal) {
  io::OutputFile::discard_draft();
  (void)std::signal(signal, SIG_DFL);
  (void)std::raise(signal);
}

/// Where standard error fails, there is nowhere left to say so.
void write_aside(std::string_view text) noexcept {
  (void)std::fwrite(text.data(), 1, text.size(), stderr);
}

}  // namespace

void complain(std::string_view message) noexcept {
  (void)std::fprintf(stderr, "freki: %.*s\n", static_cast<int>(message.size()), message.data());
}

Console::Console()
    : output_([this](std::string_view text) {
        erase_progress();
        if (std::fwrite(text.data(), 1, text.size(), stdout) < text.size() ||
            std::fflush(stdout) != 0) {
          throw std::system_error(errno, std::generic_category(), "can't write the output");
        }
      }) {
  // A closed pipe ends the run quietly, even where the parent ignores that signal.
  for (const int signal : {SIGINT, SIGTERM, SIGPIPE}) (void)std::signal(signal, on_fatal_signal);
  (void)std::signal(SIGXFSZ, SIG_IGN);
}

Destination::Destination(Console& console, const std::string& path) : console_(console) {
  if (path != "-") file_.emplace(path);
}

io::Input Console::open(const std::string& path) {
  if (path == "-" && isatty(STDIN_FILENO) == 1) tell("reading what you type; Ctrl-D ends it");
  return {path == "-" ? "standard input" : path,
          [this, read = io::open_file(path)](std::span<char> space) {
            output_.flush();
            is_waiting_for_input = true;
            stop_if_interrupted();
            const std::size_t count = read(space);
            is_waiting_for_input = false;
            return count;
          }};
}

void Console::tell(std::string_view message) {
  output_.flush();
  erase_progress();
  complain(message);
}

Options Console::watching(Options options) {
  (void)std::signal(SIGINT, on_interrupt);
  options.interrupt = &is_interrupted;
  options.on_progress = [this, is_terminal = isatty(STDERR_FILENO) == 1](const Progress& progress) {
    output_.flush();  // The answers before a long search shouldn't wait for it.
    if (is_terminal && progress.seconds >= 1) show_progress(progress);
  };
  return options;
}

void Console::stop_if_interrupted() {
  if (is_interrupted) throw Interrupted();
}

void Console::show_progress(const Progress& progress) {
  write_aside(fmt::format("\r{:.0f} s, {} states: from {} to {} {}\x1b[K", progress.seconds,
                          progress.states, progress.bounds.lower, progress.bounds.upper,
                          progress.is_about_rounds ? "rounds" : "pursuers"));
  shows_progress_ = true;
}

void Console::erase_progress() noexcept {
  if (std::exchange(shows_progress_, false)) write_aside("\r\x1b[K");
}

}  // namespace freki::cli
