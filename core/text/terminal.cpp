#include "core/text/terminal.h"

#include <unicode/uchar.h>

#include <algorithm>

#include "core/text/ascii.h"
#include "core/text/characters.h"

namespace trawl {
namespace {

std::size_t width_of(UChar32 c) {
  if (U_GET_GC_MASK(c) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) return 0;
  const auto width = u_getIntPropertyValue(c, UCHAR_EAST_ASIAN_WIDTH);
  return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string shown;
  for_each_character(text, [&](char32_t character, std::string_view bytes) {
    const auto c = static_cast<UChar32>(character);
    shown += u_charType(c) == U_CONTROL_CHAR || u_hasBinaryProperty(c, UCHAR_BIDI_CONTROL) ? " " : bytes;
  });
  return shown;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  for_each_character(text, [&](char32_t c, std::string_view) { width += width_of(static_cast<UChar32>(c)); });
  return width;
}

std::string shorten(std::string_view text, std::size_t width) {
  if (display_width(text) <= width) return std::string(text);
  std::string kept;
  std::size_t used = 0;
  for_each_character(text, [&](char32_t c, std::string_view bytes) {
    used += width_of(static_cast<UChar32>(c));
    if (used < width) kept += bytes;
  });
  return kept + "…";
}

std::string shell_quote(std::string_view word) {
  const auto is_plain = [](char c) { return is_alphanumeric(c) || !is_ascii(c) || contains("_-+=:,./@%", {&c, 1}); };
  if (!word.empty() && std::all_of(word.begin(), word.end(), is_plain)) return std::string(word);
  return "'" + replace_all(word, "'", "'\\''") + "'";
}

std::string counted(long count, std::string_view one, std::string_view many) {
  auto phrase = std::to_string(count) + ' ';
  if (count == 1) return phrase.append(one);
  return many.empty() ? phrase.append(one) + 's' : phrase.append(many);
}

}  // namespace trawl
