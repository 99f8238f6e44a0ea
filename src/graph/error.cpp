#include "freki/error.hpp"

#include <fmt/format.h>

#include "graph/text.hpp"

namespace freki {
namespace {

// quote() escapes these control characters, so no user's text is taken for an option.
constexpr char option_start = '\x1C';
constexpr char value_start = '\x1D';
constexpr char option_end = '\x1E';

std::string spell_options(std::string_view marked, const InputError::Spelling& spell) {
  std::string text;
  while (true) {
    const std::size_t start = marked.find(option_start);
    const std::size_t middle = marked.find(value_start, start);
    const std::size_t end = marked.find(option_end, middle);
    if (end == std::string_view::npos) return text.append(marked);
    text += marked.substr(0, start);
    text += spell(marked.substr(start + 1, middle - start - 1),
                  marked.substr(middle + 1, end - middle - 1));
    marked.remove_prefix(end + 1);
  }
}

std::string as_field(std::string_view name, std::string_view value) {
  if (value.empty()) return fmt::format("`{}`", name);
  const bool is_flag = value == "true" || value == "false";
  return fmt::format("`{} = {}`", name, is_flag ? std::string(value) : quote(value));
}

}  // namespace

std::string option(std::string_view name, std::string_view value) {
  return fmt::format("{}{}{}{}{}", option_start, name, value_start, value, option_end);
}

InputError::InputError(const std::string& message)
    : std::runtime_error(spell_options(message, as_field)),
      marked_(std::make_shared<std::string>(message)) {}

std::string InputError::spelt(const Spelling& spell) const {
  return spell_options(*marked_, spell);
}

}  // namespace freki
