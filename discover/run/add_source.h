#pragma once

#include "core/store/store.h"
#include "discover/crawl/interface_finder.h"

namespace trawl {

/// Makes a source of the page at `url`, on the user's word that it is of the domain: of form `form_index`, or
/// else of the search that fits the domain best. Throws an `Error` that says why if there is none.
Task<SourceRow> add_source(Web& web, Store& store, const InterfaceFinder& finder, RowId job, const Url& url,
                           std::optional<int> form_index, SourceStatus status);

}  // namespace trawl
