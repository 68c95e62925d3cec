#pragma once

#include <string>
#include <string_view>

namespace trawl {

std::string to_base64(std::string_view bytes);

/// "" if it is none.
std::string from_base64(std::string_view text);

}  // namespace trawl
