#pragma once

#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

namespace freki {

/// Bad input or usage. The message is one line, fit to show to a user. Where an option would help,
/// what() names the field of the C++ API, as in `header = false`.
class InputError : public std::runtime_error {
 public:
  /// Gets an option's name and its value, which is empty where the option as such is meant.
  using Spelling = std::function<std::string(std::string_view, std::string_view)>;

  explicit InputError(const std::string& message);

  /// The message for a program that has its own way to set options, such as flags.
  [[nodiscard]] std::string spelt(const Spelling& spell) const;

  /// The message with its options still marked, to make another InputError from.
  [[nodiscard]] const std::string& marked() const { return *marked_; }

 private:
  std::shared_ptr<const std::string> marked_;
};

}  // namespace freki
