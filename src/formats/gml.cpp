// GML, after Himsolt's report: keys, each with a number, a string or a list in square brackets.

#include <fmt/format.h>
#include <rapidjson/encodings.h>
#include <rapidjson/stringbuffer.h>

#include <array>

#include "formats/codecs.hpp"
#include "formats/listed_graph.hpp"
#include "graph/text.hpp"

namespace freki::io {
namespace {

/// The names of the characters of ISO 8859-1 from 160 on, in their order.
constexpr std::string_view latin_entities =
    "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn "
    "sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave "
    "Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml "
    "ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN "
    "szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave "
    "iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute "
    "ucirc uuml yacute thorn yuml";

/// The code point of an entity such as amp, ouml or #233, or 0 for one that isn't known.
unsigned long code_of_entity(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, unsigned char>, 5> markup{
      {{"amp", '&'}, {"quot", '"'}, {"lt", '<'}, {"gt", '>'}, {"apos", '\''}}};
  for (const auto& [known, code] : markup) {
    if (name == known) return code;
  }
  if (name.starts_with('#')) {
    const bool is_hex = name.starts_with("#x");
    return std::strtoul(std::string(name.substr(is_hex ? 2 : 1)).c_str(), nullptr,
                        is_hex ? 16 : 10);
  }
  unsigned long code = 160;
  for (std::string_view rest = latin_entities; !rest.empty(); ++code) {
    if (take_word(rest) == name) return code;
  }
  return 0;
}

/// Empty for an entity that isn't known.
std::string entity_text(std::string_view name) {
  const auto code = code_of_entity(name);
  if (code == 0 || code > 0x10FFFF) return {};
  rapidjson::StringBuffer bytes;
  rapidjson::UTF8<>::Encode(bytes, static_cast<unsigned>(code));
  return bytes.GetString();
}

std::string without_entities(std::string_view text) {
  constexpr std::size_t longest = 10;
  std::string plain;
  while (!text.empty()) {
    const std::size_t end = text[0] == '&' ? text.substr(0, longest).find(';') : std::string::npos;
    const std::string meant = end == std::string::npos ? "" : entity_text(text.substr(1, end - 1));
    plain += meant.empty() ? text.substr(0, 1) : meant;
    text.remove_prefix(meant.empty() ? 1 : end + 1);
  }
  return plain;
}

class GmlReader {
 public:
  GmlReader(Input& input, const Reading& options)
      : input_(input), options_(options), text_(input.peek_all()) {}

  void read(const TakeGraph& take) {
    for (std::string_view key = next(); !key.empty(); key = next()) {
      key == "graph" ? take(read_graph()) : skip_value();
    }
  }

 private:
  struct Link {
    std::string from;
    std::string to;
    std::size_t offset = 0;
  };

  [[noreturn]] void fail(std::string_view cause) const {
    input_.fail_at(input_.line_at(at_), cause);
  }

  /// Empty at the end.
  std::string_view next() {
    const auto find = [&](std::size_t found) { return std::min(found, text_.size()); };
    at_ = find(text_.find_first_not_of(" \t\r\n", at_));
    while (text_.substr(at_).starts_with('#'))
      at_ = find(text_.find_first_not_of(" \t\r\n", text_.find_first_of("\r\n", at_)));
    std::size_t end = find(text_.find_first_of(" \t\r\n[]\"", at_));
    if (text_.substr(at_).starts_with('"')) {
      end = text_.find('"', at_ + 1);
      if (end++ == std::string_view::npos) fail("a string opens here and doesn't close");
    }
    const std::size_t start = std::exchange(at_, find(std::max(end, at_ + 1)));
    return text_.substr(start, at_ - start);
  }

  std::string_view require_next() {
    const std::string_view token = next();
    if (token.empty()) fail("the GML is cut off");
    return token;
  }

  void skip_value() {
    std::size_t open = 0;
    do {
      const std::string_view token = require_next();
      if (token == "[") ++open;
      if (token == "]" && open-- == 0) fail("a key here has no value");
    } while (open > 0);
  }

  std::string read_scalar() {
    const std::string_view token = require_next();
    if (token == "[" || token == "]") fail("expected a number or a string");
    return token[0] == '"' ? without_entities(token.substr(1, token.size() - 2))
                           : std::string(token);
  }

  /// Calls read_value(key) for each key of a list.
  template <class ReadValue>
  void read_list(const ReadValue& read_value) {
    if (require_next() != "[") fail("expected a list in square brackets");
    for (std::string_view key = require_next(); key != "]"; key = require_next()) {
      if (key == "[" || key[0] == '"') fail(fmt::format("expected a key, found {}", quote(key)));
      read_value(key);
    }
  }

  std::optional<Point> read_position() {
    std::array<std::optional<double>, 2> place;
    read_list([&](std::string_view key) {
      key == "x" || key == "y" ? void(place[key == "x" ? 0 : 1] = parse_real(read_scalar()))
                               : skip_value();
    });
    return place[0] && place[1] ? std::optional(Point{*place[0], *place[1]}) : std::nullopt;
  }

  ListedGraph::Node read_node() {
    ListedGraph::Node node;
    read_list([&](std::string_view key) {
      if (key == "id") {
        node.id = read_scalar();
      } else if (key == "label") {
        node.label = read_scalar();
      } else if (key == "isGroup") {
        node.is_group = read_scalar() == "1";
      } else if (key == "graphics") {
        node.position = read_position();
      } else {
        skip_value();
      }
    });
    if (node.id.empty()) fail("this node has no id");
    return node;
  }

  Link read_link() {
    Link link{"", "", at_};
    read_list([&](std::string_view key) {
      has_weights_ = has_weights_ || key == "weight" || key == "value";
      if (key == "source" || key == "target") {
        (key == "source" ? link.from : link.to) = read_scalar();
      } else {
        skip_value();
      }
    });
    if (link.from.empty() || link.to.empty()) fail("this edge lacks its source or its target");
    return link;
  }

  ReadGraph read_graph() {
    ListedGraph graph(input_);
    std::vector<Link> links;
    bool is_directed = false;
    read_list([&](std::string_view key) {
      if (key == "node") {
        graph.add_node(read_node(), [&] { return input_.line_at(at_); });
      } else if (key == "edge") {
        links.push_back(read_link());
      } else if (key == "directed") {
        is_directed = read_scalar() != "0";
      } else {
        skip_value();
      }
    });
    for (const Link& link : links) {
      graph.add_edge(link.from, link.to, is_directed, [&] { return input_.line_at(link.offset); });
    }
    if (std::exchange(has_weights_, false)) note_weights(input_, options_);
    return std::move(graph).finish(options_, "GML", is_directed);
  }

  Input& input_;
  const Reading& options_;
  std::string_view text_;
  std::size_t at_ = 0;
  bool has_weights_ = false;
};

}  // namespace

bool looks_like_gml(Input& input, const Reading& /*options*/) {
  constexpr int most_lines = 8;
  int lines = 0;
  bool follows_key = false;
  for (std::size_t offset = 0; const auto line = input.peek_line(offset);) {
    std::string_view rest = trim(*line);
    if (rest.empty() || rest.starts_with('#')) continue;
    if (rest.starts_with("graph")) {
      rest = trim(rest.substr(std::string_view("graph").size()));
      follows_key = true;
      if (rest.empty()) continue;
    }
    if (follows_key) return rest == "[" || rest.starts_with("[ ") || rest.starts_with("[]");
    const std::string key = lower_case(take_word(rest));
    if ((key != "creator" && key != "version") || ++lines == most_lines) break;
  }
  return false;
}

void read_gml(Input& input, const Reading& options, const TakeGraph& take) {
  GmlReader(input, options).read(take);
}

}  // namespace freki::io
