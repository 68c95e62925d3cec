#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace trawl {

/// The first number in `text`, as `1,234.5` or `1.234,5`. A lone separator before exactly three digits groups
/// thousands, unless the number begins with 0. A `k`, `千` or `万` after it, or after the range that it opens, scales
/// it.
std::optional<double> read_number(std::string_view text);

/// The ISO 4217 code that `text` gives by code, sign or name; or "". The page's `language` tag decides whose `$` or
/// `¥` it is.
std::string read_currency(std::string_view text, std::string_view language = {});

}  // namespace trawl
