#pragma once

#include <string>

#include "table/result_json.hpp"

namespace freki::table {

/// A result with a strategy, replayed. It refers to the claim.
class Verdict {
 public:
  explicit Verdict(const Claim& claim);

  [[nodiscard]] bool is_valid() const { return fault_.empty(); }

  /// As one line of JSON, and in words.
  void write(io::Output& output) const;
  void describe(io::Output& output) const;

 private:
  [[nodiscard]] bool lets_escape() const {
    return replayed_.check.illegal.empty() && !replayed_.check.rounds;
  }

  const Claim& claim_;
  Replayed replayed_;
  std::string fault_;
};

}  // namespace freki::table
