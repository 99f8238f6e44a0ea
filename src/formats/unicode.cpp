#include <utf8proc.h>

#include <cstdlib>
#include <memory>

#include "formats/codecs.hpp"

namespace freki::io {

std::string case_folded(const std::string& text) {
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> bytes(
      utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), std::free);
  return bytes ? reinterpret_cast<const char*>(bytes.get()) : text;
}

}  // namespace freki::io
