#pragma once

#include <string>
#include <string_view>

/// A link to one record differs from visit to visit by its session, and by the search that it was found in.
namespace trawl {

/// Without the parameters that are known to do so.
std::string lasting_address(std::string_view link);

/// Whether two links surely lead to different records: by their paths, or by a parameter that is named like an id.
bool lead_apart(std::string_view first, std::string_view second);

}  // namespace trawl
