#pragma once

#include "integrate/query/search.h"

namespace trawl {

/// Gets the first page of a source's answer, and makes sure that it is an answer to `query`. Where the form does not
/// say how it wants a place or a date, each reading is tried in turn, beginning with `guess`; the one that works is
/// left there.
Task<Reply> first_reply(Search& search, const Pack& pack, const Query& query, Guess& guess);

}  // namespace trawl
