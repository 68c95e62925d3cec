#pragma once

#include "core/domain/formats.h"
#include "extract/records/columns.h"
#include "extract/records/matches.h"
#include "extract/schema/wrapper.h"

namespace trawl {

/// What is known of a page of results before it is read.
struct Expectation {
  std::map<std::string, std::string> asked;  ///< The words that the query gave for each field.
  Wrapper wrapper;                           ///< What its source's earlier pages were like.
  Formats formats;
  bool is_answer = false;  ///< It answers a search, and so may have just one record.
};

/// Names each column once, by the votes of its caption, markup, classes and links, of how its values look, and of what
/// is expected. Gives each column's field, or null.
std::vector<const Field*> name_columns(const Document& page, const FieldMatcher& matcher,
                                       const std::vector<Column>& columns, const std::vector<Stretch>& records,
                                       const Expectation& expected);

}  // namespace trawl
