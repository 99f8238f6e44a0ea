#pragma once

#include <stdexcept>

namespace freki {

/// Bad input or usage. The message is one line, fit to show to a user.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace freki
