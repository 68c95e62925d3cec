#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace trawl {

/// Undoes an HTTP content coding: `gzip`, `deflate` or `br`. Stops soon after `max_bytes`, and gives what there is of
/// data that is cut short. Nothing if `bytes` are not so coded.
std::optional<std::string> decompress(std::string_view bytes, std::string_view coding, std::size_t max_bytes);

}  // namespace trawl
