// graph6, sparse6 and digraph6, after formats.txt in Brendan McKay's nauty. One graph is one line,
// its first character tells the three apart, and so a stream may mix them.

#include <fmt/format.h>

#include <bit>

#include "formats/codecs.hpp"
#include "formats/numbered_graph.hpp"
#include "graph/text.hpp"

namespace freki::io {
namespace {

constexpr char lowest_byte = '?';
constexpr char highest_byte = '~';
constexpr unsigned bits_per_byte = 6;

constexpr bool is_data(char byte) { return lowest_byte <= byte && byte <= highest_byte; }

class Bits {
 public:
  explicit Bits(std::string_view data) : data_(data) {}

  [[nodiscard]] std::uint64_t left() const { return (data_.size() * bits_per_byte) + held_; }
  [[nodiscard]] std::size_t bytes_left() const { return data_.size(); }

  std::uint64_t take(unsigned count) {
    for (; held_ < count; held_ += bits_per_byte) {
      window_ = (window_ << bits_per_byte) | static_cast<unsigned>(data_.front() - lowest_byte);
      data_.remove_prefix(1);
    }
    held_ -= count;
    return (window_ >> held_) & ((std::uint64_t{1} << count) - 1);
  }

  /// The vertex count takes one, four or eight bytes. Empty when it is cut off.
  std::optional<std::uint64_t> take_vertex_count() {
    const unsigned escapes =
        (data_.starts_with("~") ? 1U : 0U) + (data_.starts_with("~~") ? 1U : 0U);
    const unsigned width = bits_per_byte * std::max(1U, 3 * escapes);
    data_.remove_prefix(escapes);
    if (left() < width) return std::nullopt;
    return take(width);
  }

 private:
  std::string_view data_;
  std::uint64_t window_ = 0;
  unsigned held_ = 0;
};

std::uint64_t matrix_bytes(std::uint64_t vertices, bool is_directed) {
  const std::uint64_t cells = is_directed ? vertices * vertices : vertices * (vertices - 1) / 2;
  return (cells + bits_per_byte - 1) / bits_per_byte;
}

std::vector<Edge> decode_matrix(const Input& input, Bits bits, Vertex vertices, bool is_directed) {
  const std::uint64_t expected = matrix_bytes(vertices, is_directed);
  if (bits.bytes_left() != expected) {
    input.fail(fmt::format("{} for {} needs {} after the count, but the line has {}",
                           is_directed ? "digraph6" : "graph6",
                           counted(vertices, "vertex", "vertices"), counted(expected, "character"),
                           bits.bytes_left()));
  }
  std::vector<Edge> edges;
  edges.reserve(std::min<std::size_t>(bits.left(), 2048));
  for (Vertex row = 0; row < vertices; ++row) {
    const Vertex length = is_directed ? vertices : row;
    for (Vertex start = 0; start < length; start += 32) {
      const Vertex count = std::min(32U, length - start);
      for (std::uint64_t cells = bits.take(count) << (64 - count); cells != 0;) {
        const int column = std::countl_zero(cells);
        cells ^= std::uint64_t{1} << (63 - column);
        edges.push_back({row, start + static_cast<Vertex>(column)});
      }
    }
    if (edges.size() > max_edges) require_counts(input, vertices, edges.size());
  }
  return edges;
}

std::vector<Edge> decode_sparse(const Input& input, Bits bits, Vertex vertices) {
  const auto width = static_cast<unsigned>(std::bit_width(std::max(vertices, 1U) - 1));
  std::vector<Edge> edges;
  for (std::uint64_t current = 0; bits.left() > width;) {
    current += bits.take(1);
    const std::uint64_t other = bits.take(width);
    if (current >= vertices || other >= vertices) break;
    if (other > current) {
      current = other;
    } else {
      edges.push_back({static_cast<Vertex>(other), static_cast<Vertex>(current)});
      if (edges.size() > max_edges) require_counts(input, vertices, edges.size());
    }
  }
  // Only padding may leave the range or be left over, and that is less than a character.
  if (bits.bytes_left() > 0) input.fail("the sparse6 line is cut off, or names an unknown vertex");
  return edges;
}

std::string_view without_header(std::string_view line) {
  if (!line.starts_with('>')) return line;
  for (const std::string_view header : {">>graph6<<", ">>sparse6<<", ">>digraph6<<"}) {
    if (line.starts_with(header)) return line.substr(header.size());
  }
  return line;
}

ReadGraph decode(const Input& input, std::string_view line, const Reading& options) {
  if (line.starts_with(';'))
    input.fail("incremental sparse6 is not read; nauty-copyg -s converts it");
  const bool is_sparse = line.starts_with(':');
  const bool is_directed = line.starts_with('&');
  const std::string_view matrix_format = is_directed ? "digraph6" : "graph6";
  const std::string_view format = is_sparse ? "sparse6" : matrix_format;
  if (is_sparse || is_directed) line.remove_prefix(1);
  if (const auto stray = std::ranges::find_if_not(line, is_data); stray != line.end()) {
    input.fail(fmt::format("{} has no character {}", format, quote({&*stray, 1})));
  }
  Bits bits(line);
  const auto count = bits.take_vertex_count();
  if (!count) input.fail(fmt::format("the {} line ends inside its vertex count", format));
  require_counts(input, *count, 0);
  const auto vertices = static_cast<Vertex>(*count);
  return {Graph(vertices,
                is_sparse ? decode_sparse(input, bits, vertices)
                          : decode_matrix(input, bits, vertices, is_directed),
                options.direction_of(is_directed)),
          format, input.line()};
}

bool is_whole_graph6(std::string_view line) {
  Bits bits(line);
  const auto count = bits.take_vertex_count();
  return count && *count <= max_vertices && bits.bytes_left() == matrix_bytes(*count, false);
}

}  // namespace

bool looks_like_nauty(Input& input, const Reading& /*options*/) {
  for (std::size_t offset = 0; const auto peeked = input.peek_line(offset);) {
    const std::string_view line = trim(*peeked);
    if (line.empty()) continue;
    if (without_header(line) != line) return true;
    const bool is_marked = line.starts_with(':') || line.starts_with('&');
    if (!std::ranges::all_of(line.substr(is_marked ? 1 : 0), is_data)) return false;
    if (is_marked || is_whole_graph6(line)) return true;
    // One word is damaged graph6, or a title above something else. The next line tells.
  }
  return true;
}

std::string_view bare_nauty_line(std::string_view line) {
  while (line.ends_with('\n') || line.ends_with('\r')) line.remove_suffix(1);
  return without_header(trim(line));
}

void read_nauty(Input& input, const Reading& options, const TakeGraph& take) {
  for (std::size_t length = 0; input.peek_line(length); length = 0) {
    const std::string_view line = input.unread().substr(0, length);
    input.skip(length, 1);
    const std::string_view data = bare_nauty_line(line);
    if (data.empty()) continue;
    ReadGraph read = decode(input, data, options);
    read.text = line;
    take(std::move(read));
  }
}

}  // namespace freki::io
