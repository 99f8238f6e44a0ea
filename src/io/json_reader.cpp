// RapidJSON parses, but the document is our own: its values know their lines, and the document.h of
// RapidJSON's last release doesn't compile with clang 19.

#include "io/json_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

#include "graph/text.hpp"

namespace freki::io {
namespace {

using Kind = JsonDocument::Kind;

// NOLINTBEGIN(readability-identifier-naming, readability-convert-member-functions-to-static): these
// two follow RapidJSON's stream and handler concepts.

class InputStream {
 public:
  using Ch = char;

  explicit InputStream(Input& input)
      : input_(&input), text_(input.unread()), line_(input.line_at(0)) {}

  [[gnu::always_inline]] char Peek() {
    return offset_ < text_.size() || refill() ? text_[offset_] : '\0';
  }
  [[gnu::always_inline]] char Take() {
    const char byte = Peek();
    if (byte != '\0') ++offset_;
    if (byte == '\n') ++line_;
    return byte;
  }
  [[nodiscard]] std::size_t Tell() const { return skipped_ + offset_; }

  // Only parsing in place writes.
  char* PutBegin() { return nullptr; }
  void Put(char /*byte*/) {}
  std::size_t PutEnd(char* /*begin*/) { return 0; }

  [[nodiscard]] std::size_t line() const { return line_; }

  void mark_read() {
    input_->skip(offset_);
    skipped_ += offset_;
    offset_ = 0;
    text_ = input_->unread();
  }

 private:
  [[gnu::noinline]] bool refill() {
    mark_read();
    const bool has_more = input_->buffer_more();
    text_ = input_->unread();
    if (skipped_ + text_.size() > max_document_bytes)
      input_->fail_at(line_, "the JSON is over 4 GiB");
    return has_more;
  }

  Input* input_;
  std::string_view text_;
  std::size_t line_;
  std::size_t offset_ = 0;
  std::size_t skipped_ = 0;
};

class Builder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Builder> {
 public:
  Builder(JsonDocument& document, const InputStream& stream)
      : document_(document), stream_(stream) {}

  bool Null() { return add(Kind::null, 0, 0); }
  bool Bool(bool value) { return add(Kind::flag, 0, value ? 1 : 0); }
  bool RawNumber(const char* text, unsigned size, bool /*copy*/) {
    return add_text(Kind::number, {text, size});
  }
  bool String(const char* text, unsigned size, bool /*copy*/) {
    return add_text(Kind::text, {text, size});
  }
  bool StartObject() { return open(Kind::object); }
  bool StartArray() { return open(Kind::array); }
  bool EndObject(unsigned size) { return close(2 * size); }
  bool EndArray(unsigned size) { return close(size); }

  Json finish() {
    document_.nodes.push_back(open_.back());
    return {document_, document_.nodes.size() - 1};
  }

 private:
  bool add(Kind kind, std::size_t begin, std::size_t size) {
    open_.push_back({kind, static_cast<std::uint32_t>(stream_.line()),
                     static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(size)});
    return true;
  }

  bool add_text(Kind kind, std::string_view text) {
    document_.texts += text;
    return add(kind, document_.texts.size() - text.size(), text.size());
  }

  bool open(Kind kind) {
    if (++depth_ > max_nesting) {
      document_.input.fail_at(stream_.line(),
                              fmt::format("the JSON is nested over {} deep", max_nesting));
    }
    return add(kind, 0, 0);
  }

  bool close(std::uint32_t children) {
    --depth_;
    const std::size_t first = open_.size() - children;
    open_[first - 1].begin = static_cast<std::uint32_t>(document_.nodes.size());
    open_[first - 1].size = children;
    for (std::size_t i = first; i < open_.size(); ++i) document_.nodes.push_back(open_[i]);
    open_.resize(first);
    return true;
  }

  JsonDocument& document_;
  const InputStream& stream_;
  /// The containers that are still open, each followed by its children so far.
  std::vector<JsonDocument::Node> open_;
  std::size_t depth_ = 0;
};

// NOLINTEND(readability-identifier-naming, readability-convert-member-functions-to-static)

}  // namespace

std::optional<Json> JsonReader::next() {
  constexpr unsigned flags =
      rapidjson::kParseStopWhenDoneFlag | rapidjson::kParseValidateEncodingFlag |
      rapidjson::kParseNanAndInfFlag | rapidjson::kParseNumbersAsStringsFlag |
      rapidjson::kParseTrailingCommasFlag | rapidjson::kParseCommentsFlag;
  document_.nodes.clear();
  document_.texts.clear();
  InputStream stream(input_);
  Builder builder(document_, stream);
  const rapidjson::ParseResult parsed = rapidjson::Reader().Parse<flags>(stream, builder);
  stream.mark_read();
  if (!parsed.IsError()) return builder.finish();
  if (parsed.Code() == rapidjson::kParseErrorDocumentEmpty) return std::nullopt;
  if (stream.Peek() == '\0') input_.fail_at(stream.line(), "the JSON is cut off");
  input_.fail_at(stream.line(),
                 fmt::format("this is not JSON: {}", GetParseError_En(parsed.Code())));
}

std::string_view Json::spelling() const {
  return std::string_view(document_->texts).substr(node_.begin, node_.size);
}

std::optional<Json> Json::member(std::string_view key) const {
  if (node_.kind != Kind::object)
    fail(fmt::format("expected an object with the field \"{}\"", key));
  std::optional<Json> found;
  for (std::size_t i = 0; i < node_.size; i += 2) {
    if (child(i).spelling() != key) continue;
    if (found) child(i).fail(fmt::format("the field \"{}\" is given twice", key));
    found = child(i + 1);
  }
  return found;
}

std::optional<Json> Json::find(std::string_view key) const {
  const auto found = member(key);
  return found && found->node_.kind != Kind::null ? found : std::nullopt;
}

Json Json::require(std::string_view key) const {
  const auto found = find(key);
  if (!found) fail(fmt::format("the field \"{}\" is missing", key));
  return *found;
}

void Json::require_format(std::string_view name, std::size_t version) const {
  if (const Json format = require("format"); format.text() != name) {
    format.fail(fmt::format("the format is {}, not {}", quote(format.text()), quote(name)));
  }
  if (const Json found = require("version"); found.number() != version) {
    found.fail(fmt::format("this freki reads version {}, not {}", version, found.number()));
  }
}

void Json::allow_only(std::span<const std::string_view> keys) const {
  const auto expected = [&] { return fmt::format("\"{}\"", fmt::join(keys, "\", \"")); };
  if (node_.kind != Kind::object)
    fail(fmt::format("expected an object with fields of {}", expected()));
  for (const std::string& key : keys_beyond(keys))
    member(key)->fail(fmt::format("the field {} is none of {}", quote(key), expected()));
}

std::vector<std::string> Json::keys_beyond(std::span<const std::string_view> keys) const {
  std::vector<std::string> others;
  for (std::size_t i = 0; is_object() && i < node_.size; i += 2) {
    if (std::ranges::count(keys, child(i).spelling()) == 0)
      others.emplace_back(child(i).spelling());
  }
  return others;
}

std::size_t Json::size() const {
  if (!is_array()) fail("expected a list");
  return node_.size;
}

Json Json::operator[](std::size_t index) const {
  if (index >= size()) fail(fmt::format("expected a list of at least {}", index + 1));
  return child(index);
}

std::string_view Json::text() const {
  if (node_.kind != Kind::text) fail("expected a string");
  return spelling();
}

std::size_t Json::number() const {
  const auto value = node_.kind == Kind::number ? parse_natural(spelling()) : std::nullopt;
  if (!value) fail("expected a whole number from 0 up");
  return *value;
}

double Json::real() const {
  const auto value = node_.kind == Kind::number ? parse_real(spelling()) : std::nullopt;
  if (!value) fail("expected a number");
  return *value;
}

bool Json::flag() const {
  if (node_.kind != Kind::flag) fail("expected true or false");
  return node_.size == 1;
}

std::string_view Json::label() const {
  if (node_.kind != Kind::text && node_.kind != Kind::number) fail("expected a vertex's label");
  return spelling();
}

Vertex Json::vertex(const Labels& labels) const {
  const auto vertex = labels.find(label());
  if (!vertex) fail(fmt::format("the graph has no vertex {}", quote(label())));
  return *vertex;
}

std::vector<Vertex> Json::vertices(const Labels& labels) const {
  std::vector<Vertex> vertices(size());
  for (std::size_t i = 0; i < vertices.size(); ++i) vertices[i] = child(i).vertex(labels);
  return vertices;
}

}  // namespace freki::io
