#pragma once

#include "core/html/page_text.h"

/// Links that may delete something, log out, or put something in a cart. A doubtful one counts: a page not read costs
/// little.
namespace trawl {

bool looks_changing(const Url& url);

/// By the link's words, title, icon and markup, leaving its URL aside.
bool looks_changing(const Document& page, const Link& link);

}  // namespace trawl
