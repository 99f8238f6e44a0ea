#include "io/json_reader.hpp"

#include <fmt/format.h>
#include <rapidjson/document.h>
#include <rapidjson/error/en.h>

#include <algorithm>

#include "graph/text.hpp"

namespace freki::io {
namespace {

constexpr std::size_t max_nesting = 100;
constexpr unsigned parse_flags = rapidjson::kParseStopWhenDoneFlag |
                                 rapidjson::kParseValidateEncodingFlag |
                                 rapidjson::kParseTrailingCommasFlag | rapidjson::kParseCommentsFlag;

// NOLINTBEGIN(readability-identifier-naming, readability-convert-member-functions-to-static): these
// three follow RapidJSON's stream and handler concepts.

class InputStream {
 public:
  using Ch = char;

  explicit InputStream(Input& input) : input_(&input), text_(input.unread()) {}

  char Peek() { return offset_ < text_.size() || refill() ? text_[offset_] : '\0'; }
  char Take() { return offset_ < text_.size() || refill() ? text_[offset_++] : '\0'; }
  [[nodiscard]] std::size_t Tell() const { return offset_; }

  // Only parsing in place writes.
  char* PutBegin() { return nullptr; }
  void Put(char /*byte*/) {}
  std::size_t PutEnd(char* /*begin*/) { return 0; }

 private:
  bool refill() {
    const bool has_more = input_->buffer_more();
    text_ = input_->unread();
    return has_more;
  }

  Input* input_;
  std::string_view text_;
  std::size_t offset_ = 0;
};

/// Builds the document, and stops before deep nesting can overflow the stack.
struct NestingGuard {
  bool Null() const { return document.Null(); }
  bool Bool(bool value) const { return document.Bool(value); }
  bool Int(int value) const { return document.Int(value); }
  bool Uint(unsigned value) const { return document.Uint(value); }
  bool Int64(std::int64_t value) const { return document.Int64(value); }
  bool Uint64(std::uint64_t value) const { return document.Uint64(value); }
  bool Double(double value) const { return document.Double(value); }
  bool RawNumber(const char* text, unsigned size, bool copy) const { return String(text, size, copy); }
  bool Key(const char* text, unsigned size, bool copy) const { return String(text, size, copy); }
  bool String(const char* text, unsigned size, bool copy) const {
    return document.String(text, size, copy);
  }
  bool StartObject() { return ++depth <= max_nesting && document.StartObject(); }
  bool StartArray() { return ++depth <= max_nesting && document.StartArray(); }
  bool EndObject(unsigned size) { return depth-- > 0 && document.EndObject(size); }
  bool EndArray(unsigned size) { return depth-- > 0 && document.EndArray(size); }

  rapidjson::Document& document;
  std::size_t depth = 0;
};

/// Stops the parser at the start of a value, after so many others. Keys count as values.
struct Countdown : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Countdown> {
  bool Default() { return values_before-- > 0; }
  bool EndObject(unsigned /*size*/) { return true; }
  bool EndArray(unsigned /*size*/) { return true; }

  std::size_t values_before = 0;
};

// NOLINTEND(readability-identifier-naming, readability-convert-member-functions-to-static)

/// Counts the values that stand before `wanted` in the text. False when it is not inside `value`.
bool count_before(const rapidjson::Value& value, const rapidjson::Value& wanted, std::size_t& count) {
  if (&value == &wanted) return true;
  ++count;
  if (value.IsArray()) {
    return std::ranges::any_of(value.GetArray(),
                               [&](const auto& each) { return count_before(each, wanted, count); });
  }
  return value.IsObject() &&
         std::any_of(value.MemberBegin(), value.MemberEnd(), [&](const auto& member) {
           return count_before(member.name, wanted, count) ||
                  count_before(member.value, wanted, count);
         });
}

std::string_view view_of(const rapidjson::Value& text) {
  return {text.GetString(), text.GetStringLength()};
}

}  // namespace

JsonReader::JsonReader(Input& input) : input_(input) {}
JsonReader::~JsonReader() = default;

std::optional<Json> JsonReader::next() {
  input_.skip(length_);
  document_ = std::make_unique<rapidjson::Document>();
  InputStream stream(input_);
  rapidjson::ParseResult parsed;
  auto parse = [&](rapidjson::Document& document) {
    NestingGuard guard{document};
    parsed = rapidjson::Reader().Parse<parse_flags>(stream, guard);
    return !parsed.IsError();
  };
  document_->Populate(parse);
  length_ = stream.Tell();
  if (!parsed.IsError()) return Json(*this, *document_);
  if (parsed.Code() == rapidjson::kParseErrorDocumentEmpty) return std::nullopt;

  std::string cause = fmt::format("this is not JSON: {}", GetParseError_En(parsed.Code()));
  if (stream.Peek() == '\0') cause = "the JSON is cut off";
  if (parsed.Code() == rapidjson::kParseErrorTermination) {
    cause = fmt::format("the JSON is nested over {} deep", max_nesting);
  }
  input_.fail_at(input_.line_at(parsed.Offset()), cause);
}

std::size_t JsonReader::line_of(const rapidjson::Value& value) const {
  Countdown countdown;
  count_before(*document_, value, countdown.values_before);
  InputStream stream(input_);
  const auto stopped = rapidjson::Reader().Parse<parse_flags>(stream, countdown);
  return input_.line_at(stopped.Offset());
}

void JsonReader::fail(const rapidjson::Value& value, std::string_view cause) const {
  input_.fail_at(line_of(value), cause);
}

std::size_t Json::line() const { return reader_->line_of(*value_); }

void Json::fail(std::string_view cause) const { reader_->fail(*value_, cause); }

const rapidjson::Value* Json::member(std::string_view key) const {
  if (!value_->IsObject()) fail(fmt::format("expected an object, with fields such as \"{}\"", key));
  const rapidjson::Value* found = nullptr;
  for (const auto& each : value_->GetObject()) {
    if (view_of(each.name) != key) continue;
    if (found != nullptr) reader_->fail(each.name, fmt::format("\"{}\" is given twice", key));
    found = &each.value;
  }
  return found;
}

bool Json::has(std::string_view key) const { return member(key) != nullptr; }

std::optional<Json> Json::find(std::string_view key) const {
  const rapidjson::Value* found = member(key);
  if (found == nullptr || found->IsNull()) return std::nullopt;
  return Json(*reader_, *found);
}

Json Json::require(std::string_view key) const {
  const auto found = find(key);
  if (!found) fail(fmt::format("the field \"{}\" is missing", key));
  return *found;
}

void Json::allow_only(std::initializer_list<std::string_view> keys) const {
  const auto expected = [&] { return fmt::format("\"{}\"", fmt::join(keys, "\", \"")); };
  if (!value_->IsObject()) fail(fmt::format("expected an object, with fields of {}", expected()));
  for (const auto& each : value_->GetObject()) {
    if (std::ranges::count(keys, view_of(each.name)) > 0) continue;
    reader_->fail(each.name,
                  fmt::format("the field {} is none of {}", quote(view_of(each.name)), expected()));
  }
}

bool Json::is_array() const { return value_->IsArray(); }

std::size_t Json::size() const {
  if (!is_array()) fail("expected a list");
  return value_->Size();
}

Json Json::operator[](std::size_t index) const {
  if (index >= size()) fail(fmt::format("expected a list of at least {}", index + 1));
  return {*reader_, (*value_)[static_cast<rapidjson::SizeType>(index)]};
}

std::string_view Json::text() const {
  if (!value_->IsString()) fail("expected a string");
  return view_of(*value_);
}

std::size_t Json::number() const {
  if (!value_->IsUint()) fail("expected a whole number from 0 to 4294967295");
  return value_->GetUint();
}

bool Json::flag() const {
  if (!value_->IsBool()) fail("expected true or false");
  return value_->GetBool();
}

std::string Json::label() const {
  if (value_->IsInt64()) return std::to_string(value_->GetInt64());
  if (!value_->IsString()) fail("expected a vertex's label");
  return std::string(view_of(*value_));
}

Vertex Json::vertex(const Labels& labels) const {
  const auto vertex = value_->IsString() ? labels.find(view_of(*value_)) : labels.find(label());
  if (!vertex) fail(fmt::format("the graph has no vertex {}", quote(label())));
  return *vertex;
}

std::vector<Vertex> Json::vertices(const Labels& labels) const {
  std::vector<Vertex> vertices(size());
  for (std::size_t i = 0; i < vertices.size(); ++i) vertices[i] = (*this)[i].vertex(labels);
  return vertices;
}

}  // namespace freki::io
