#include "cli/console.hpp"

#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>

#include "formats/formats.hpp"

namespace freki::cli {
namespace {

std::atomic<bool> interrupt = false;

void on_interrupt(int /*signal*/) { interrupt = true; }

void on_fatal_signal(int signal) {
  io::OutputFile::discard_draft();
  (void)std::signal(signal, SIG_DFL);
  (void)std::raise(signal);
}

/// Where standard error fails, there is nowhere left to say so.
void write_aside(std::string_view text) noexcept {
  (void)std::fwrite(text.data(), 1, text.size(), stderr);
}

std::string name_of_input(const std::string& path) {
  if (path != "-") return path;
  if (isatty(STDIN_FILENO) == 1) complain("reading what you type; Ctrl-D ends it");
  return "standard input";
}

io::Input::Source open_source(const std::string& path) {
  if (is_same_file(path == "-" ? "/dev/stdin" : path, "/dev/stdout"))
    throw InputError("the output goes into the input file; send it to another");
  return io::unpacking(path == "-" ? "standard input" : path, io::open_file(path, interrupt));
}

}  // namespace

bool is_same_file(const std::string& one, const std::string& other) {
  std::error_code missing;
  return std::filesystem::is_regular_file(one, missing) &&
         std::filesystem::equivalent(one, other, missing);
}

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
      }),
      has_terminal_(isatty(STDERR_FILENO) == 1) {
  // A closed pipe ends the run quietly, even where the parent ignores that signal.
  for (const int signal : {SIGINT, SIGTERM, SIGPIPE}) (void)std::signal(signal, on_fatal_signal);
  for (const int signal : {SIGHUP, SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU}) {
    // nohup has these ignored.
    if (std::signal(signal, on_fatal_signal) == SIG_IGN) (void)std::signal(signal, SIG_IGN);
  }
  (void)std::signal(SIGXFSZ, SIG_IGN);
}

Destination::Destination(Console& console, const std::string& path) : console_(console) {
  if (path != "-") file_.emplace(path);
}

io::Input Console::open(const std::string& path, const std::function<void()>& before_reading) {
  return {name_of_input(path),
          [this, before_reading, read = open_source(path)](std::span<char> space) {
            output_.flush();
            if (before_reading) before_reading();
            return read(space);
          }};
}

io::Input Console::open_shared(const std::string& path) {
  return {name_of_input(path), open_source(path)};
}

void Console::note(std::string_view message) {
  output_.flush();
  erase_progress();
  complain(message);
}

Options Console::watching(Options options) {
  (void)std::signal(SIGINT, on_interrupt);
  options.interrupt = &interrupt;
  options.on_progress = [this, will_be_stopped =
                                   options.time_limit.has_value()](const Progress& progress) {
    output_.flush();  // The answers before a long search shouldn't wait for it.
    if (has_terminal_ && progress.seconds >= 1) show_progress(progress, will_be_stopped);
  };
  return options;
}

Options Console::after_reading(Options options) const {
  if (!options.time_limit) return options;
  // So that a search on a graph that was slow to read still gets its quick bounds.
  const double least = std::min(*options.time_limit, 0.3);
  const double spent = static_cast<double>(std::clock() - answered_at_) / CLOCKS_PER_SEC;
  options.time_limit = std::max(least, *options.time_limit - spent);
  return options;
}

void Console::answer_on_sigterm() { (void)std::signal(SIGTERM, on_interrupt); }

bool Console::is_interrupted() { return interrupt; }

void Console::stop_if_interrupted() {
  if (interrupt) throw io::Interrupted();
}

void Console::show_count(std::uint64_t graphs) {
  const auto now = std::chrono::steady_clock::now();
  if (!has_terminal_ || now < next_count_) return;
  next_count_ = now + std::chrono::milliseconds(200);
  write_aside(fmt::format("\r{} graphs\x1b[K", graphs));
  shows_progress_ = true;
}

void Console::show_progress(const Progress& progress, bool will_be_stopped) {
  write_aside(fmt::format("\r{:.0f} s, {} states: from {} to {} {}{}\x1b[K", progress.seconds,
                          progress.states, progress.bounds.lower, progress.bounds.upper,
                          progress.is_about_rounds ? "rounds" : "pursuers",
                          will_be_stopped ? "" : "; Ctrl-C gives the best so far"));
  shows_progress_ = true;
}

void Console::erase_progress() noexcept {
  if (std::exchange(shows_progress_, false)) write_aside("\r\x1b[K");
}

}  // namespace freki::cli
