#pragma once

#include "core/net/cookie_jar.h"
#include "integrate/query/translator.h"

/// Learning the request behind a script-driven form, and sending it again without the browser.
namespace trawl {

/// The values that may stand in a request, by the names that a replay has for them.
using Slots = std::map<std::string, std::string>;

/// Each control's, and for a date or a code also the condition's own spelling, which a script may have made of it.
Slots slots_of(const Translation& translation);
/// The tokens in a page's markup and cookies.
Slots tokens_of(const Document& page, const CookieJar& cookies);

/// Nothing if `request` does not vary with the search, or has a part that may and that we cannot make. `rows` is how
/// many records it brought.
std::optional<Replay> learn_replay(const Request& request, const Translation& translation, const Slots& tokens,
                                   long rows);

bool serves(const Replay& replay, const Translation& translation);
bool needs_tokens(const Replay& replay);

/// For a page counted from 0. Nothing if a slot is missing, or cannot stand where it has to.
std::optional<Request> request_of(const Replay& replay, Slots slots, long page);

/// `pattern`, with `encode` of each slot in the place of its `{{name}}`. Nothing if one is missing.
std::optional<std::string> fill_slots(std::string_view pattern, const Slots& slots,
                                      const std::function<std::string(const std::string&)>& encode);

}  // namespace trawl
