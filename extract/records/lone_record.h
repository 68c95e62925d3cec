#pragma once

#include "extract/records/column_fields.h"

namespace trawl {

/// Places where a page's only record may be, as nothing repeats to show it: blocks around a link or heading, outside
/// menus and forms, that hold a pattern's match, a field's caption or the words that were asked for.
std::vector<Stretch> lone_candidates(const Document& page, const FieldMatcher& matcher, std::span<const Match> matches,
                                     const Expectation& expected);

}  // namespace trawl
