#pragma once

#include "extract/records/column_fields.h"

namespace trawl {

/// Annotates the records of a pack whose records have titles: by their columns, and by the patterns' `matches`. Gives
/// those that each stretch yields.
std::vector<std::vector<Record>> annotate_titled(const Document& page, const FieldMatcher& matcher,
                                                 std::span<const Match> matches, const std::vector<Stretch>& stretches,
                                                 const Asked& asked);

}  // namespace trawl
