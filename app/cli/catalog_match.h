#pragma once

#include "app/cli/command.h"
#include "integrate/catalog/catalog.h"

/// The actions of `trawl catalog` that read lists of URLs.
namespace trawl {

/// Those of `--rules`, or else the store's. Throws if there are none.
std::vector<CatalogRule> open_rules(const Arguments& arguments);

Exit match_lists(const Arguments& arguments);
Exit fetch_titles(const Arguments& arguments);

}  // namespace trawl
