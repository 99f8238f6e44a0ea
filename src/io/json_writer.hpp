#pragma once

#include <rapidjson/writer.h>

#include "freki/labels.hpp"
#include "io/output.hpp"

namespace freki::io {

/// Streams one JSON value, in which vertices go by their labels.
class JsonWriter {
 public:
  JsonWriter(Output& output, const Labels& labels)
      : stream_{&output}, writer_(stream_), labels_(labels) {}

  /// Each runs `write_content` between the brackets.
  template <class Write>
  void object(const Write& write_content) {
    writer_.StartObject();
    write_content();
    writer_.EndObject();
  }

  template <class Write>
  void array(const Write& write_content) {
    writer_.StartArray();
    write_content();
    writer_.EndArray();
  }

  template <class Items, class Write>
  void list(const Items& items, const Write& write_item) {
    array([&] {
      for (const auto& item : items) write_item(item);
    });
  }

  JsonWriter& key(std::string_view name) {
    text(name);
    return *this;
  }

  void null() { writer_.Null(); }

  void text(std::string_view text) {
    writer_.String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
  }

  void number(std::optional<std::size_t> number) {
    number ? writer_.Uint64(*number) : writer_.Null();
  }
  void integer(std::optional<std::int64_t> number) {
    number ? writer_.Int64(*number) : writer_.Null();
  }

  /// A whole number of any length.
  void digits(std::string_view digits) {
    writer_.RawValue(digits.data(), digits.size(), rapidjson::kNumberType);
  }

  /// A finite one, to six digits.
  void real(double value) {
    const std::string digits = fmt::format("{:.6g}", value);
    writer_.RawValue(digits.data(), digits.size(), rapidjson::kNumberType);
  }

  void flag(std::optional<bool> flag) { flag ? writer_.Bool(*flag) : writer_.Null(); }
  void vertex(std::optional<Vertex> vertex) { vertex ? text(labels_[*vertex]) : null(); }

  void vertices(std::span<const Vertex> vertices) {
    list(vertices, [&](Vertex each) { vertex(each); });
  }

 private:
  // NOLINTBEGIN(readability-identifier-naming): RapidJSON's stream concept
  struct Stream {
    using Ch = char;
    void Put(char byte) const { output->put(byte); }
    void Flush() {}
    Output* output;
  };
  // NOLINTEND(readability-identifier-naming)

  Stream stream_;
  rapidjson::Writer<Stream> writer_;
  const Labels& labels_;
};

}  // namespace freki::io
