#pragma once

#include "core/domain/pack.h"
#include "core/html/document.h"

namespace trawl {

/// What a page says in the place of records.
enum class Notice : std::uint8_t { none, no_results, rejected, login_wall, bot_check };
inline constexpr auto notice_names = names_of<Notice>("none", "no_results", "error", "login", "bot_check");

/// `pack` lends its keywords, for "no flights"; it may be null. What the site also says in `usual_text`, such as that
/// of the page with the form, is no notice.
Notice read_notice(const Document& page, const Pack* pack, std::string_view usual_text = {});

/// Whether `text` says that a search found more than the site will show, or covers more than it will search.
bool says_too_many(std::string_view text, std::string_view usual_text);

bool says_it_is_loading(std::string_view text, std::string_view usual_text);

/// The number of results that a page's text claims.
std::optional<long> claimed_total(std::string_view text, const Pack* pack);

}  // namespace trawl
