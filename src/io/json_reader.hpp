#pragma once

#include <rapidjson/fwd.h>

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "freki/error.hpp"
#include "freki/labels.hpp"
#include "io/input.hpp"

namespace freki::io {

class JsonReader;

/// A value in the reader's current document. An accessor that meets another type throws InputError
/// with the value's line.
class Json {
 public:
  Json(const JsonReader& reader, const rapidjson::Value& value) : reader_(&reader), value_(&value) {}

  /// Empty for a field that is missing or null.
  [[nodiscard]] std::optional<Json> find(std::string_view key) const;
  [[nodiscard]] Json require(std::string_view key) const;

  /// For objects in which a misspelt field would change the meaning.
  void allow_only(std::initializer_list<std::string_view> keys) const;
  [[nodiscard]] bool has(std::string_view key) const;

  [[nodiscard]] bool is_array() const;
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] Json operator[](std::size_t index) const;

  [[nodiscard]] std::string_view text() const;
  [[nodiscard]] std::size_t number() const;
  [[nodiscard]] bool flag() const;

  /// A string, or an integer as people write it by hand.
  [[nodiscard]] std::string label() const;
  [[nodiscard]] Vertex vertex(const Labels& labels) const;
  [[nodiscard]] std::vector<Vertex> vertices(const Labels& labels) const;

  /// Found by parsing the document again, so it is for messages only.
  [[nodiscard]] std::size_t line() const;
  [[noreturn]] void fail(std::string_view cause) const;

  /// Runs an action whose errors know no line, and gives them this value's.
  template <class Action>
  auto blame(const Action& action) const {
    try {
      return action();
    } catch (const InputError& error) {
      fail(error.what());
    }
  }

 private:
  [[nodiscard]] const rapidjson::Value* member(std::string_view key) const;

  const JsonReader* reader_;
  const rapidjson::Value* value_;
};

/// JSON documents one after another, each on any number of lines.
class JsonReader {
 public:
  explicit JsonReader(Input& input);
  JsonReader(const JsonReader&) = delete;
  JsonReader& operator=(const JsonReader&) = delete;
  ~JsonReader();

  /// Empty at the end. The values of the document before are no longer valid.
  std::optional<Json> next();

  [[nodiscard]] std::size_t line_of(const rapidjson::Value& value) const;
  [[noreturn]] void fail(const rapidjson::Value& value, std::string_view cause) const;

 private:
  Input& input_;
  std::unique_ptr<rapidjson::Document> document_;
  /// The document's text stays unread in the input, so that a fault's line can be found.
  std::size_t length_ = 0;
};

}  // namespace freki::io
