#pragma once

#include "core/html/document.h"

namespace trawl {

/// Whether `page` stands in for the real one to ask if the visitor is human.
bool is_bot_check(const Document& page);

}  // namespace trawl
