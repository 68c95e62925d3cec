#pragma once

#include "extract/records/column_fields.h"

namespace trawl {

/// Adds the fields that `record` lacks from its own page: those that JSON-LD gives, or that have a caption there.
/// `matcher` may be null.
void add_details(const Document& page, const FieldMatcher* matcher, Record& record);

/// The record that a page of its own describes under its main heading, leaving aside whatever it lists. Nothing if that
/// heading is one of results. A heading in `usual_text` is the site's own.
std::optional<Record> read_own_page(const Document& page, const FieldMatcher& matcher, const Expectation& expected,
                                    std::string_view usual_text = {});

}  // namespace trawl
