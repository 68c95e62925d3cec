#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

/// Two pages are near-duplicates if they have one title and main heading, and share nine in ten of their runs of three
/// terms. Texts here are terms with spaces between them.
namespace trawl {

/// Near-duplicates almost always share one, by MinHash. A text too short to judge has none.
std::vector<std::int64_t> bands_of(std::string_view headline, std::string_view text);

bool are_near_duplicates(std::string_view first, std::string_view second);

}  // namespace trawl
