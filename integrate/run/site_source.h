#pragma once

#include <variant>

#include "classify/forms/judge.h"
#include "core/browser/web.h"
#include "core/store/store.h"
#include "integrate/mediate/mapped_source.h"
#include "integrate/query/outcome.h"

/// A source that the user names by its URL, with no pack. That URL is its domain in the store.
namespace trawl {

/// Mapped by its own labels. Nothing if the store has none.
std::optional<MappedSource> stored_site(Database& database, const Url& url);

/// Reads the search at `url`, or form `form_index`, and stores it. Gives an ending if the site stands in the way, and
/// throws an `Error` if the page has no search.
Task<std::variant<MappedSource, Ending>> learn_site(Web& web, Store& store, const Judge& judge, const Url& url,
                                                    std::optional<int> form_index, const Access& access);

/// Adds to what the user has given a source before.
void save_access(Database& database, RowId source, const Access& access);

}  // namespace trawl
