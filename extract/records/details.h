#pragma once

#include "extract/records/matches.h"

namespace trawl {

/// Adds the fields that `record` lacks from its own page: those that JSON-LD gives, or that have a caption there.
/// `matcher` may be null.
void add_details(const Document& page, const FieldMatcher* matcher, Record& record);

}  // namespace trawl
