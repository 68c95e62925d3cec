#pragma once

#include "core/browser/web.h"
#include "integrate/mediate/handling.h"
#include "integrate/query/outcome.h"

/// What the user gives us to get at a source: headers, cookies, and leave to accept its terms.
namespace trawl {

/// The button or link by which a page of terms is accepted; `no_node` if it is no such page, or has the same one in
/// `usual_text`.
NodeId terms_button(const Document& page, std::string_view usual_text = {});

Ending behind_terms(const Document& page, NodeId button);

/// Presses the button that `access` names, and ticks the boxes of its form. False if the page has none such.
Task<bool> accept_terms(Web& web, const LoadedPage& page, const Access& access);

/// Makes requests to the origin of `url` carry the user's headers and cookies.
void grant_access(Fetcher& fetcher, const Url& url, const Access& access);

/// Fetches a page, and again after accepting the terms that stand in its place, if `access` says to.
Task<LoadedPage> fetch_past_terms(Web& web, const Url& url, const Access& access);

}  // namespace trawl
