#include "extract/explore/changing_links.h"

#include <algorithm>

#include "core/domain/lexicon.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "core/url/wording.h"

namespace trawl {
namespace {

/// A verb is a command where a caption begins with it: "Cancel booking", but not "Fares with free cancellation".
bool says_change(std::string_view caption) {
  const auto said = terms(caption.substr(0, 300));
  const auto verbs = lexicon("changing_verb").find(said);
  return !lexicon("changing_link").find(said).empty() ||
         (!verbs.empty() && verbs.front().start <= (has_chinese(caption) ? 2U : 0U));
}

bool has_changing_word(const std::string& identifiers) {
  static const Concepts in_compounds("changing_word");
  return lexicon("changing_link").occur_in(identifiers) || !in_compounds.count_in(words(identifiers)).empty();
}

}  // namespace

bool looks_changing(const Url& url) {
  if (has_changing_word(wording_of(url))) return true;
  const auto target = url.target();
  const auto parts = split(target, "/?&=;.");
  return std::any_of(parts.begin(), parts.end(), [](std::string_view part) {
    const auto name = split_identifier(part);
    return lexicon("changing_name").include(name) || (words(name).size() <= 2 && says_change(name));
  });
}

bool looks_changing(const Document& page, const Link& link) {
  // Frameworks mark the links that their scripts send as a POST or a DELETE, or ask about first.
  for (const auto* name :
       {"data-method", "data-turbo-method", "data-confirm", "data-turbo-confirm", "hx-delete", "hx-post"}) {
    const auto value = page.find_attribute(link.node, name);
    if (value && !equals_ignoring_case(*value, "get")) return true;
  }
  if (says_change(link.caption) || contains(page.attribute(link.node, "onclick"), "confirm(")) return true;
  for (NodeId node = link.node; node < std::min(page.end(link.node), link.node + 8); ++node) {
    if (page.tag(node) == Tag::text) continue;
    for (const auto* name : {"title", "aria-label", "alt"}) {
      if (page.has_attribute(node, name) && says_change(page.attribute(node, name))) return true;
    }
    const auto icon = std::string(page.attribute(node, "class")) + ' ' +
                      std::string(link.is_frame ? "" : page.attribute(node, "src").substr(0, 200));
    if (icon.size() > 1 && has_changing_word(split_identifier(icon))) return true;
  }
  return false;
}

}  // namespace trawl
