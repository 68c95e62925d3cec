#pragma once

#include "core/browser/web.h"
#include "core/domain/pack.h"

namespace trawl {

/// The sites that `operands` know of. A list gives its rows, and a page, live or saved, gives its links to other sites.
/// Throws an `Error` if that is none.
Task<std::vector<Url>> read_known_sites(Web& web, const Pack& pack, const std::vector<std::string>& operands,
                                        const std::function<void(const std::string&)>& on_problem);

}  // namespace trawl
