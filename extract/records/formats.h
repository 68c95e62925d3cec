#pragma once

#include "extract/records/matches.h"

namespace trawl {

/// Rewrites the values that can be read in two ways, `03/04/2027` and `1.250`, as their field's other values on the
/// page show that they are meant. Dates that nothing settles go by `language` if that tells, and else stay unread.
void settle_formats(std::vector<Match>& matches, std::string_view language);

}  // namespace trawl
