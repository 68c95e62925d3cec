#pragma once

#include "classify/forms/judge.h"
#include "core/browser/web.h"
#include "extract/records/matches.h"
#include "integrate/query/translation.h"

namespace trawl {

struct Answer {
  Ending ending;
  std::vector<Fields> records;  ///< Those that meet the conditions, but for any on money.
  std::optional<long> claimed;
  Wrapper wrapper;  ///< A new one, if the source had none that fits.
};

/// Gets one source's whole answer to a query, in as many submissions and pages as that takes.
Task<Answer> ask_source(Web& web, const Judge& judge, const FieldMatcher& matcher, const MappedSource& source,
                        const Query& query);

}  // namespace trawl
