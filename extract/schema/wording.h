#pragma once

#include <string>
#include <string_view>

/// Captions that are no label of anything.
namespace trawl {

/// It only says which part its control is: "to", "DD", "年".
bool names_only_part(std::string_view caption);

/// It is all a toggle's words, as "Advanced search" is and "Upgrade to Advanced" is not.
bool names_toggle(std::string_view caption);

/// The unit that it is, without brackets: "km", "$", "万"; or "".
std::string unit_in(std::string_view caption);

}  // namespace trawl
