#pragma once

#include "core/browser/web.h"
#include "core/domain/pack.h"

namespace trawl {

/// The sites that `operands` know of. A list gives its rows, and a page, live or saved, gives its links to other sites.
/// Throws an `Error` for what cannot be read, since a share of part of a list would mislead.
Task<std::vector<Url>> read_known_sites(Web& web, const Pack& pack, const std::vector<std::string>& operands);

}  // namespace trawl
