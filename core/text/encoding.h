#pragma once

#include <string>
#include <string_view>

/// Conversion between UTF-8 and the encodings of https://encoding.spec.whatwg.org, by their names there.
namespace trawl {

inline constexpr std::string_view utf8 = "UTF-8";

bool is_utf8(std::string_view bytes);

/// Bytes that mean nothing in `encoding` become U+FFFD.
std::string decode(std::string_view bytes, std::string_view encoding);

/// A character that `encoding` lacks becomes `&#N;`, as forms send it.
std::string encode(std::string_view text, std::string_view encoding);

/// ICU's guess for bytes that declare nothing, as a label.
std::string detect_encoding(std::string_view bytes);

/// A file that a person saved: UTF-8, or UTF-16 with its byte order mark.
std::string decode_text_file(std::string_view bytes);

}  // namespace trawl
