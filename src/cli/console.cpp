#include "cli/console.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace freki::cli {

Console::Console()
    : output_([](std::string_view text) {
        if (std::fwrite(text.data(), 1, text.size(), stdout) < text.size() ||
            std::fflush(stdout) != 0) {
          throw std::system_error(errno, std::generic_category(), "can't write the output");
        }
      }) {}

io::Input Console::open(const std::string& path) {
  if (path == "-" && isatty(STDIN_FILENO) == 1) tell("reading what you type; Ctrl-D ends it");
  return io::Input::from_file(path, [this] { output_.flush(); });
}

void Console::tell(std::string_view message) noexcept {
  // Where standard error fails, there is nowhere left to say so.
  (void)std::fprintf(stderr, "freki: %.*s\n", static_cast<int>(message.size()), message.data());
}

}  // namespace freki::cli
