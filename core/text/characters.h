#pragma once

#include <unicode/utf8.h>

#include <cstdint>
#include <string_view>

namespace trawl {

/// Calls `visit(code_point, its_bytes)` along UTF-8 text. A bad sequence comes as U+FFFD.
template <class Visit>
void for_each_character(std::string_view text, Visit visit) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    UChar32 character = 0;
    U8_NEXT(bytes, at, text.size(), character);  // NOLINT(bugprone-*): ICU's macro.
    if (character < 0) {
      visit(U'\uFFFD', std::string_view("\uFFFD"));
    } else {
      visit(static_cast<char32_t>(character), text.substr(start, at - start));
    }
  }
}

}  // namespace trawl
