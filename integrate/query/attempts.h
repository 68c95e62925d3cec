#pragma once

#include "integrate/query/search.h"

namespace trawl {

/// The sets of fields on which a source's answers have been shown to depend.
using Heeded = std::set<std::set<std::string>>;

/// Gets the first page of a source's answer, and makes sure that it is an answer to `query`. Where the form does not
/// say how it wants a place or a date, each reading is tried in turn, beginning with the source's `guess`; the one that
/// works is left there.
Task<Reply> first_reply(Search& search, const Ask& ask, Heeded& heeded);

}  // namespace trawl
