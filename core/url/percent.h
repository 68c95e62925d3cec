#pragma once

#include <string>
#include <string_view>

namespace trawl {

/// Escapes control characters, bytes above ASCII and those in `also`.
std::string percent_encode(std::string_view bytes, std::string_view also);

std::string percent_decode(std::string_view text);

/// For a value inside a URL: all but letters, digits and `*-._` is escaped.
std::string encode_component(std::string_view bytes);

/// https://url.spec.whatwg.org/#concept-urlencoded-serializer: a component with `+` for space.
std::string form_encode(std::string_view bytes);

}  // namespace trawl
