// The interchange format for Bayesian networks. A variable and its parents are a hyperedge. The
// tables are read only to see that they fit their variables.

#include <fmt/format.h>

#include <boost/unordered/unordered_flat_map.hpp>

#include "formats/codecs.hpp"
#include "formats/hypergraphs.hpp"
#include "graph/text.hpp"

namespace freki::io {
namespace {

/// Words, texts in double quotes, and single marks. It leaves out comments.
class BifTokens {
 public:
  explicit BifTokens(Input& input) : input_(input) { advance(); }

  /// Empty at the end of the input. A text keeps its quotes.
  [[nodiscard]] const std::string& current() const { return token_; }

  [[nodiscard]] bool is_at_name() const { return !token_.empty() && !is_mark(token_.front()); }

  void advance() {
    token_.clear();
    if (!skip_to_token()) return;
    std::size_t length = 1;
    if (rest_.front() == '"') {
      length = rest_.find('"', 1) + 1;
      if (length == 0) input_.fail("a text in quotes doesn't end on its line");
    } else if (!is_mark(rest_.front())) {
      while (length < rest_.size() && !is_blank(rest_[length]) && !is_mark(rest_[length]) &&
             !starts_comment(rest_.substr(length)))
        ++length;
    }
    token_ = rest_.substr(0, length);
    rest_.remove_prefix(length);
  }

  bool take(std::string_view token) {
    if (token_ != token) return false;
    advance();
    return true;
  }

  void require(std::string_view token) {
    if (!take(token)) fail(quote(token));
  }

  [[noreturn]] void fail(std::string_view expected) const {
    input_.fail(token_.empty() ? fmt::format("the file ends before {}; is it cut off?", expected)
                               : fmt::format("expected {}, and found {}", expected, quote(token_)));
  }

 private:
  static bool is_mark(char byte) {
    return byte == ',' || byte == ';' || byte == '|' || byte == '(' || byte == ')' || byte == '{' ||
           byte == '}' || byte == '[' || byte == ']';
  }

  static bool starts_comment(std::string_view text) {
    return text.starts_with("//") || text.starts_with("/*");
  }

  bool skip_to_token() {
    for (bool is_in_comment = false;;) {
      rest_ = trim(rest_);
      if (rest_.empty()) {
        const auto line = input_.read_line();
        if (!line && is_in_comment) input_.fail("a comment never ends");
        if (!line) return false;
        rest_ = *line;
      } else if (is_in_comment) {
        const std::size_t end = rest_.find("*/");
        is_in_comment = end == std::string_view::npos;
        rest_.remove_prefix(is_in_comment ? rest_.size() : end + 2);
      } else if (starts_comment(rest_)) {
        is_in_comment = rest_[1] == '*';
        rest_.remove_prefix(is_in_comment ? 2 : rest_.size());
      } else {
        return true;
      }
    }
  }

  Input& input_;
  std::string_view rest_;
  std::string token_;
};

class BifReader {
 public:
  explicit BifReader(Input& input) : input_(input), tokens_(input) {}

  Hypergraph read() {
    tokens_.require("network");
    while (tokens_.is_at_name()) tokens_.advance();
    read_block([&] { tokens_.fail("a property"); });
    while (!tokens_.current().empty() || names_.empty()) {
      if (tokens_.take("variable")) {
        read_variable();
      } else if (tokens_.take("probability")) {
        read_probability();
      } else {
        tokens_.fail("a variable or a probability");
      }
    }
    for (std::size_t vertex = 0; vertex < names_.size(); ++vertex) {
      if (!has_table_[vertex]) {
        input_.fail(
            fmt::format("{} has no probability; is the file cut off?", quote(names_[vertex])));
      }
    }
    hypergraph_.labels = Labels::named(std::move(names_));
    return std::move(hypergraph_);
  }

 private:
  /// Calls read_entry() for each entry between the braces that is no property.
  void read_block(const std::function<void()>& read_entry) {
    for (tokens_.require("{"); !tokens_.take("}");) {
      if (!tokens_.take("property")) {
        read_entry();
        continue;
      }
      while (!tokens_.current().empty() && tokens_.current() != ";") tokens_.advance();
      tokens_.require(";");
    }
  }

  /// The current token, which stays current so that an error has its line.
  [[nodiscard]] std::string name() const {
    if (!tokens_.is_at_name()) tokens_.fail("a variable's name");
    const std::string& token = tokens_.current();
    require_utf8(input_, input_.line(), token);
    return token.front() == '"' ? token.substr(1, token.size() - 2) : token;
  }

  /// Counts states up to a mark. Where they have commas between them, a state may have spaces.
  void require_states(std::string_view end, std::uint64_t wanted, std::string_view why) {
    std::uint64_t words = 0;
    std::uint64_t commas = 0;
    for (; tokens_.current() != end; tokens_.advance()) {
      if (!tokens_.is_at_name() && tokens_.current() != ",") tokens_.fail(quote(end));
      ++(tokens_.is_at_name() ? words : commas);
    }
    const bool is_one_phrase = wanted == 1 && words > 0;
    const std::uint64_t states = commas > 0 || is_one_phrase ? commas + 1 : words;
    if (states != wanted)
      input_.fail(
          fmt::format("expected {}, {}, and found {}", counted(wanted, "state"), why, states));
    tokens_.advance();
  }

  void read_variable() {
    const std::string own = name();
    if (names_.size() == max_vertices) input_.fail("there are too many variables");
    if (!places_.try_emplace(own, static_cast<Vertex>(names_.size())).second)
      input_.fail(fmt::format("{} is declared twice", quote(own)));
    tokens_.advance();
    std::optional<std::uint64_t> size;
    read_block([&] {
      if (size) tokens_.fail(quote("}"));
      for (const std::string_view token : {"type", "discrete", "["}) tokens_.require(token);
      size = parse_natural(tokens_.current());
      if (size.value_or(0) == 0) tokens_.fail("a number of states from 1");
      tokens_.advance();
      tokens_.require("]");
      tokens_.require("{");
      require_states("}", *size, "as declared");
      tokens_.require(";");
    });
    if (!size) input_.fail(fmt::format("{} has no type", quote(own)));
    names_.push_back(own);
    has_table_.push_back(false);
    hypergraph_.sizes.push_back(*size);
  }

  /// The variable, and then its parents.
  std::vector<Vertex> read_scope() {
    std::vector<Vertex> scope;
    tokens_.require("(");
    do {
      if (!scope.empty()) tokens_.take(scope.size() == 1 ? "|" : ",");
      const auto place = places_.find(name());
      if (place == places_.end())
        input_.fail(fmt::format("{} is not declared before it is used", quote(name())));
      if (scope.empty() && has_table_[place->second])
        input_.fail(fmt::format("{} has a second probability", quote(name())));
      scope.push_back(place->second);
      tokens_.advance();
    } while (!tokens_.take(")"));
    has_table_[scope.front()] = true;
    return scope;
  }

  void require_entries(std::uint64_t wanted) {
    std::uint64_t entries = 0;
    for (; tokens_.current() != ";"; ++entries) {
      if (entries > 0) tokens_.take(",");
      if (!is_table_entry(tokens_.current())) tokens_.fail("a probability");
      tokens_.advance();
    }
    if (entries != wanted) {
      input_.fail(fmt::format("expected {}, and found {}",
                              counted(wanted, "probability", "probabilities"), entries));
    }
    tokens_.advance();
  }

  void read_probability() {
    std::vector<Vertex> scope = read_scope();
    const std::uint64_t states = hypergraph_.sizes[scope.front()];
    std::ranges::sort(scope);
    if (const auto twice = std::ranges::adjacent_find(scope); twice != scope.end())
      input_.fail(fmt::format("{} is twice in one probability", quote(names_[*twice])));
    read_block([&] {
      if (tokens_.take("table")) {
        require_entries(count_entries(input_, hypergraph_, scope));
        return;
      }
      if (!tokens_.take("default")) {
        if (!tokens_.take("(")) tokens_.fail("a table or a row");
        require_states(")", scope.size() - 1, "one for each parent");
      }
      require_entries(states);
    });
    hypergraph_.edges.push_back(scope);
  }

  Input& input_;
  BifTokens tokens_;
  Hypergraph hypergraph_;
  std::vector<std::string> names_;
  boost::unordered_flat_map<std::string, Vertex> places_;
  std::vector<bool> has_table_;
};

}  // namespace

bool looks_like_bif(Input& input) {
  std::string_view line = peek_content_line(input, '/').value_or("");
  return take_word(line) == "network" && line.find('{') != std::string_view::npos;
}

Hypergraph read_bif(Input& input) { return BifReader(input).read(); }

}  // namespace freki::io
