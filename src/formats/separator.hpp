// What sets a table's cells apart.
#pragma once

#include "freki/reading.hpp"
#include "io/input.hpp"

namespace freki::io {

/// Whether what follows a cell is a remark: a # with a space on each side, or before the end.
bool is_remark(std::string_view rest);

/// Of the tuple that the text starts with, or 0.
std::size_t tuple_length(std::string_view text);

/// The separator that the options name. A space stands for any blanks. Throws InputError.
std::optional<char> given_separator(const ReadOptions& options);

/// The separator that most of the first rows have: a tab, a semicolon, a comma or a space. Throws
/// InputError where two would do for all of them.
char choose_separator(Input& input);

/// As the option `separator` takes it.
std::string spell_separator(char separator);

}  // namespace freki::io
