#include "io/graph_reader.hpp"

#include <absl/strings/ascii.h>

#include <array>
#include <filesystem>
#include <string_view>
#include <utility>

namespace freki::io {
namespace {

struct Format {
  std::string_view name;
  /// Null where another row tells, or nothing does.
  bool (*looks_like)(Input&);
  std::string_view extension;
  std::optional<ReadGraph> (*read)(Input&, const ReadOptions&);
};

/// The last one takes what no other claims.
constexpr std::array formats{
    Format{"graph6", looks_like_nauty, ".g6", read_nauty},
    Format{"sparse6", nullptr, ".s6", read_nauty},
    Format{"digraph6", nullptr, ".d6", read_nauty},
    Format{"gr", looks_like_pace, ".gr", read_pace},
    Format{"edges", nullptr, ".csv", read_edge_list},
};

const Format& choose_format(Input& input, const ReadOptions& options) {
  const std::string extension =
      absl::AsciiStrToLower(std::filesystem::path(input.name()).extension().string());
  for (const Format& format : formats) {
    if (options.format.empty() ? format.extension == extension : format.name == options.format) {
      return format;
    }
  }
  for (const Format& format : formats) {
    if (format.looks_like != nullptr && format.looks_like(input)) return format;
  }
  return formats.back();
}

}  // namespace

std::vector<std::string> format_names() {
  std::vector<std::string> names;
  names.reserve(formats.size());
  for (const Format& format : formats) names.emplace_back(format.name);
  return names;
}

GraphReader::GraphReader(Input& input, ReadOptions options)
    : input_(input), options_(std::move(options)), read_(choose_format(input, options_).read) {}

}  // namespace freki::io
