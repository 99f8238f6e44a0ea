#include "census/geng.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <memory>
#include <system_error>
#include <utility>
#include <vector>

#include "graph/text.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it.

namespace freki::census {
namespace {

std::vector<std::string> words_of(std::string_view text) {
  std::vector<std::string> words;
  for (text = io::trim(text); !text.empty();) words.emplace_back(io::take_word(text));
  return words;
}

std::string command_of(const Generation& generation) {
  const auto& [arguments, shard, shards] = generation;
  return shards > 1 ? fmt::format("geng {} {}/{}", arguments, shard, shards) : "geng " + arguments;
}

void require_success(bool has_worked) {
  if (!has_worked) throw std::system_error(errno, std::generic_category(), "can't run geng");
}

class GengProcess {
 public:
  GengProcess(std::string command, const std::atomic<bool>& interrupt)
      : command_(std::move(command)), interrupt_(interrupt) {
    std::array<int, 2> ends{};
    require_success(report_ && pipe(ends.data()) == 0);
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    const bool has_started = start(ends[1]);
    close(ends[1]);
    read_ = io::read_descriptor(command_, ends[0], interrupt);
    if (!has_started) throw InputError("geng is not installed; it is part of nauty");
  }
  GengProcess(const GengProcess&) = delete;
  GengProcess& operator=(const GengProcess&) = delete;

  ~GengProcess() {
    if (process_ == 0) return;
    kill(process_, SIGKILL);
    waitpid(process_, nullptr, 0);
  }

  std::size_t read(std::span<char> space) {
    const std::size_t count = read_(space);
    lines_ += static_cast<std::uint64_t>(std::ranges::count(space.first(count), '\n'));
    if (count == 0 && process_ != 0) finish();
    return count;
  }

 private:
  bool start(int output) {
    std::vector<std::string> words = words_of(command_);
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(report_.get()), STDERR_FILENO);
    // Debian has the first name.
    const bool has_started =
        std::ranges::any_of(std::array{"nauty-geng", "geng"}, [&](const char* program) {
          return posix_spawnp(&process_, program, &actions, nullptr, arguments.data(), environ) ==
                 0;
        });
    posix_spawn_file_actions_destroy(&actions);
    if (!has_started) process_ = 0;
    return has_started;
  }

  /// geng reports its arguments after >A, an error after >E, and its count after >Z.
  void finish() {
    int status = 0;
    waitpid(std::exchange(process_, 0), &status, 0);
    if (interrupt_) throw io::Interrupted();
    std::string text(4096, '\0');
    const auto length = pread(fileno(report_.get()), text.data(), text.size(), 0);
    io::Input report(
        "geng",
        io::text_source({text.data(), static_cast<std::size_t>(std::max<ssize_t>(length, 0))}));
    std::optional<std::uint64_t> made;
    std::string cause =
        WIFSIGNALED(status) ? fmt::format("signal {} ended it", WTERMSIG(status)) : "";
    while (auto line = report.read_line()) {
      if (cause.empty() && !line->starts_with(">A") && !line->starts_with(">Z")) cause = *line;
      if (io::take_word(*line) == ">Z") made = parse_natural(io::take_word(*line));
    }
    if (status != 0 || !made)
      throw InputError(fmt::format("{} failed: {}", command_,
                                   cause.empty() ? "it ended before its last graph" : cause));
    if (made != lines_)
      throw InputError(
          fmt::format("{} made {}, but printed {}", command_, counted(*made, "graph"), lines_));
  }

  std::string command_;
  const std::atomic<bool>& interrupt_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> report_{std::tmpfile(), std::fclose};
  pid_t process_ = 0;
  io::Input::Source read_;
  std::uint64_t lines_ = 0;
};

}  // namespace

Generation parse_generation(std::string_view arguments, std::string_view shard) {
  Generation generation;
  std::string part(shard);
  for (std::string& word : words_of(arguments)) {
    // With -q geng wouldn't say how many graphs it made.
    if (word.starts_with('-')) std::erase(word, 'q');
    if (word.find_first_of("-0123456789") != 0 || word.find_first_of("._") != std::string::npos)
      throw InputError(fmt::format(
          "geng would write its graphs to {}; give it only flags and sizes", quote(word)));
    if (word.find('/') == std::string::npos) {
      if (word != "-") generation.arguments += (generation.arguments.empty() ? "" : " ") + word;
    } else if (!std::exchange(part, word).empty()) {
      throw InputError(
          fmt::format("{} is a part already, and geng can't split it again", quote(arguments)));
    }
  }
  if (part.empty()) return generation;
  const std::size_t slash = std::min(part.find('/'), part.size() - 1);
  const auto number = parse_natural(part.substr(0, slash));
  const auto count = parse_natural(part.substr(slash + 1));
  if (part[slash] != '/' || !number || !count || *number >= *count) {
    throw InputError(fmt::format("{} takes a shard from 0 and their number, such as 3/256; not {}",
                                 option("shard"), quote(part)));
  }
  return {generation.arguments, *number, *count};
}

io::Input open_generation(const Generation& generation, const std::atomic<bool>& interrupt) {
  const std::string command = command_of(generation);
  return {command, [process = std::make_shared<GengProcess>(command, interrupt)](
                       std::span<char> space) { return process->read(space); }};
}

}  // namespace freki::census
