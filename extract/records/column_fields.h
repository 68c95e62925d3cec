#pragma once

#include "extract/records/columns.h"
#include "extract/records/matches.h"

namespace trawl {

/// The words that a query gave for each field.
using Asked = std::map<std::string, std::string>;

/// Names each column once, by the votes of its caption, markup, classes and links, of how its values look, and of the
/// words that were asked for. Gives each column's field, or null.
std::vector<const Field*> name_columns(const Document& page, const FieldMatcher& matcher,
                                       const std::vector<Column>& columns, std::size_t records, const Asked& asked);

}  // namespace trawl
