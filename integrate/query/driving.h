#pragma once

#include "core/browser/web.h"
#include "integrate/query/filling.h"
#include "integrate/query/reply.h"

/// Working a source in the browser.
namespace trawl {

/// Sets the controls and presses the button, in the site's turn. False if the page changed meanwhile.
Task<bool> send_form(Web& web, Visit& visit, const Document& page, const Filling& filling);

/// Reads the page once its results have come.
Task<Reply> watch_results(Web& web, Visit& visit, const ReplyReader& reader);

/// Presses the pager of `last`, or else scrolls until other records show. Nothing at the end.
Task<std::optional<Reply>> turn_page(Web& web, Visit& visit, const ReplyReader& reader, const Url& url,
                                     const Reply& last);

}  // namespace trawl
