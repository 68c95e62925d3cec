#pragma once

#include "core/browser/web.h"
#include "extract/records/matches.h"
#include "integrate/query/translation.h"

namespace trawl {

struct Answer {
  Ending ending;
  std::vector<Fields> records;  ///< Those that meet the conditions, but for any on money.
  std::optional<long> claimed;
};

/// Gets one source's answer to a query: tries each reading of a form that does not say what it wants, reads on through
/// the pages, and makes sure that the records depend on the query.
Task<Answer> ask_source(Web& web, const FieldMatcher& matcher, const MappedSource& source, const Query& query);

}  // namespace trawl
