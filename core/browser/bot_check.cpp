#include "core/browser/bot_check.h"

#include "core/domain/lexicon.h"
#include "core/html/page_text.h"

namespace trawl {

bool is_bot_check(const Document& page) {
  // A full page that mentions a CAPTCHA has one on its contact form, and is no wall.
  constexpr std::size_t longest_wall = 1200;
  const auto text = visible_text(page, 0);
  return text.size() < longest_wall && lexicon("bot_check").occur_in(title_of(page) + " " + text);
}

}  // namespace trawl
