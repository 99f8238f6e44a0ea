#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/formats.hpp"
#include "io/input.hpp"

namespace freki::io {

/// The values that ReadOptions::format takes.
std::vector<std::string> format_names();

/// The graphs of one input, in whatever format it has.
class GraphReader {
 public:
  GraphReader(Input& input, ReadOptions options);

  /// Empty at the end. Throws InputError for bad input.
  std::optional<ReadGraph> next() { return read_(input_, options_); }

 private:
  Input& input_;
  ReadOptions options_;
  std::optional<ReadGraph> (*read_)(Input&, const ReadOptions&);
};

}  // namespace freki::io
