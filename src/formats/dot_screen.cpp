#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "formats/codecs.hpp"

namespace freki::io {
namespace {

/// Graphviz takes about 200 bytes an edge, again for each subgraph that it is in.
constexpr std::uint64_t max_dot_edges = 20'000'000;

class Screen {
 public:
  explicit Screen(Input& input) : input_(input), text_(input.peek_all()) {}

  ScreenedDot run() && {
    while (at_ < text_.size()) {
      const std::size_t start = at_;
      step();
      const std::string_view token = text_.substr(start, at_ - start);
      screened_ += token.front();
      if (token.starts_with("\"%") || token.starts_with("\"\x01")) screened_ += name_guard;
      screened_ += token.substr(1);
      note_declaration(token);
    }
    return {std::move(screened_), std::move(declared_)};
  }

 private:
  struct Block {
    /// At least as many as its nodes.
    std::uint64_t names = 0;
    /// The sizes of the two ends of the edge that is being read.
    std::uint64_t tails = 0;
    std::uint64_t heads = 0;
  };

  [[noreturn]] void fail(std::string_view cause) const {
    input_.fail_at(input_.line_at(at_), cause);
  }

  static bool is_in_name(unsigned char byte) {
    return byte >= 0x80 || std::isalnum(byte) != 0 || byte == '_' || byte == '.';
  }

  /// A name is declared where no edge's operator stands before it or after it.
  void note_declaration(std::string_view token) {
    if (std::isspace(static_cast<unsigned char>(token[0])) != 0 || token[0] == '/' ||
        token[0] == '#')
      return;
    const bool is_operator = token == "--" || token == "->";
    if (last_name_ && !is_operator && token != ":") declared_.insert(*last_name_);
    last_name_.reset();
    if (!follows_operator_ && token[0] == '"') last_name_ = token.substr(1, token.size() - 2);
    if (!follows_operator_ && is_in_name(static_cast<unsigned char>(token[0]))) last_name_ = token;
    follows_operator_ = is_operator || token == "=";
  }

  void step() {
    const std::string_view rest = text_.substr(at_);
    if (rest.starts_with("//") || rest.starts_with('#')) {
      at_ = std::min(text_.find('\n', at_), text_.size());
    } else if (rest.starts_with("/*")) {
      if (rest.find("*/", 2) == std::string_view::npos)
        fail("a comment opens here and doesn't close");
      at_ += rest.find("*/", 2) + 2;
    } else if (rest.starts_with('"') || rest.starts_with('<')) {
      skip_string();
      add_end(1);
    } else if (is_in_name(static_cast<unsigned char>(rest.front()))) {
      at_ += static_cast<std::size_t>(std::ranges::find_if_not(rest, is_in_name) - rest.begin());
      add_end(1);
    } else if (rest.starts_with("--") || rest.starts_with("->")) {
      blocks_.back().tails = blocks_.back().heads;
      has_head_ = false;
      at_ += 2;
    } else {
      punctuate(rest.front());
      ++at_;
    }
  }

  void skip_string() {
    const bool is_quoted = text_[at_] == '"';
    std::size_t end = at_ + 1;
    for (std::size_t open = 1; open > 0; ++end) {
      if (end >= text_.size()) fail("a string opens here and doesn't close");
      if (text_[end] == (is_quoted ? '"' : '>')) --open;
      if (text_[end] == (is_quoted ? '\\' : '<')) is_quoted ? ++end : ++open;
    }
    at_ = end;
  }

  void punctuate(char mark) {
    if (mark == '{') {
      blocks_.emplace_back();
      if (blocks_.size() > max_nesting + 1)
        fail(fmt::format("the DOT is nested over {} deep", max_nesting));
    } else if (mark == '}' && blocks_.size() > 1) {
      const std::uint64_t names = blocks_.back().names;
      blocks_.pop_back();
      add_end(names);
    } else if (mark == ';' || mark == '[' || (mark == '\n' && has_head_)) {
      blocks_.back().tails = 0;
    } else if (mark == ',') {
      is_listing_ = true;
    }
  }

  /// Each node of an edge's one end is joined to each of the other's. The count errs upwards.
  void add_end(std::uint64_t names) {
    Block& block = blocks_.back();
    block.names += names;
    has_head_ = true;
    block.heads = std::exchange(is_listing_, false) ? block.heads + names : names;
    if (blocks_.size() == 1) edges_ = 0;
    edges_ += block.tails * names * (blocks_.size() - 1);
    if (names > 1) block.tails = 0;
    if (edges_ > max_dot_edges)
      fail(fmt::format("too many edges: the limit in DOT is {}", max_dot_edges));
  }

  const Input& input_;
  std::string_view text_;
  std::size_t at_ = 0;
  std::string screened_;
  std::vector<Block> blocks_{1};
  std::set<std::string_view> declared_;
  std::optional<std::string_view> last_name_;
  bool follows_operator_ = false;
  bool is_listing_ = false;
  bool has_head_ = false;
  std::uint64_t edges_ = 0;
};

}  // namespace

ScreenedDot screen_dot(Input& input) { return Screen(input).run(); }

}  // namespace freki::io
