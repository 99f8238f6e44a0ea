#pragma once

#include <deque>
#include <initializer_list>

#include "freki/labels.hpp"
#include "io/input.hpp"

namespace freki::io {

/// One parsed document, at 16 bytes a value.
struct JsonDocument {
  enum class Kind : std::uint8_t { null, flag, number, text, array, object };

  struct Node {
    Kind kind;
    std::uint32_t line;
    /// A range of `texts`, or of `nodes` for a container, in which an object's keys and values take
    /// turns. A flag's value is its `size`.
    std::uint32_t begin;
    std::uint32_t size;
  };

  const Input& input;
  std::deque<Node> nodes{};
  std::string texts{};
};

/// A value in a document. An accessor that meets another type throws InputError with its line.
class Json {
 public:
  Json(const JsonDocument& document, std::size_t index)
      : document_(&document), node_(document.nodes[index]) {}

  /// Empty for a field that is missing or null.
  [[nodiscard]] std::optional<Json> find(std::string_view key) const;
  [[nodiscard]] Json require(std::string_view key) const;
  [[nodiscard]] bool has(std::string_view key) const { return member(key).has_value(); }

  /// Checks the fields "format" and "version".
  void require_format(std::string_view name, std::size_t version) const;

  /// For objects in which a misspelt field would change the meaning.
  void allow_only(std::span<const std::string_view> keys) const;
  void allow_only(std::initializer_list<std::string_view> keys) const {
    allow_only(std::span(keys));
  }

  /// The object's keys that are none of these.
  [[nodiscard]] std::vector<std::string> keys_beyond(std::span<const std::string_view> keys) const;

  [[nodiscard]] bool is_null() const { return node_.kind == Kind::null; }
  [[nodiscard]] bool is_number() const { return node_.kind == Kind::number; }
  [[nodiscard]] bool is_array() const { return node_.kind == Kind::array; }
  [[nodiscard]] bool is_object() const { return node_.kind == Kind::object; }
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] Json operator[](std::size_t index) const;

  [[nodiscard]] std::string_view text() const;
  [[nodiscard]] std::size_t number() const;
  [[nodiscard]] double real() const;
  [[nodiscard]] bool flag() const;

  /// A string, or a bare number as people write it by hand.
  [[nodiscard]] std::string_view label() const;
  [[nodiscard]] Vertex vertex(const Labels& labels) const;
  [[nodiscard]] std::vector<Vertex> vertices(const Labels& labels) const;

  [[nodiscard]] std::size_t line() const { return node_.line; }
  [[noreturn]] void fail(std::string_view cause) const { document_->input.fail_at(line(), cause); }

  /// Runs an action whose errors know no line, and gives them this value's.
  template <class Action>
  auto with_line(const Action& action) const {  // NOLINT(modernize-use-nodiscard): it may be void
    return document_->input.with_line(line(), action);
  }

 private:
  using Kind = JsonDocument::Kind;

  [[nodiscard]] Json child(std::size_t index) const { return {*document_, node_.begin + index}; }
  [[nodiscard]] std::string_view spelling() const;
  [[nodiscard]] std::optional<Json> member(std::string_view key) const;

  const JsonDocument* document_;
  JsonDocument::Node node_;
};

/// JSON documents one after another, each on any number of lines.
class JsonReader {
 public:
  explicit JsonReader(Input& input) : input_(input), document_{input} {}

  /// Empty at the end. The values of the document before are no longer valid.
  std::optional<Json> next();

 private:
  Input& input_;
  JsonDocument document_;
};

}  // namespace freki::io
