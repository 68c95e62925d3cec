#pragma once

#include "core/html/document.h"

namespace trawl {

/// Whether scripts probably add to `page` what a reader came for. A saved page can load none from elsewhere, so
/// without `can_load_scripts` only its inline ones count.
bool looks_script_built(const Document& page, bool can_load_scripts);

}  // namespace trawl
