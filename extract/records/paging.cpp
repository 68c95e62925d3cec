#include "extract/records/paging.h"

#include <algorithm>

#include "core/domain/lexicon.h"
#include "core/html/page_text.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

// The weights of the evidence that a link leads to the next page. They are set by hand.
constexpr double says_rel_next = 2.5;
constexpr double says_next = 2.0;
constexpr double mentions_next = 1.2;
constexpr double is_arrow = 1.2;
constexpr double is_double_arrow = 0.8;
constexpr double has_next_class = 0.7;
constexpr double follows_current_number = 1.1;
constexpr double least_evidence = 1.0;

double caption_evidence(const std::string& caption) {
  constexpr std::size_t longest_caption = 40;
  if (caption.size() > longest_caption || lexicon("next_other").occur_in(caption)) return -says_next;
  if (lexicon("next_page").include(caption)) return says_next;
  if (caption == ">" || caption == "›" || caption == "→") return is_arrow;
  if (caption == "»" || caption == ">>") return is_double_arrow;
  return words(caption).size() <= 4 && lexicon("next_page").occur_in(caption) ? mentions_next : 0;
}

bool is_disabled(const Document& page, NodeId node) {
  return page.has_attribute(node, "disabled") || page.attribute(node, "aria-disabled") == "true" ||
         contains(page.attribute(node, "class"), "disabled") ||
         contains(page.attribute(page.parent(node), "class"), "disabled");
}

/// Whether the text just before this link numbered N is N-1, and no link itself or the one marked as current.
bool follows_current_page(const Document& page, NodeId link, int number) {
  constexpr NodeId reach = 12;
  for (NodeId node = link - 1; node > 0 && link - node < reach; --node) {
    const auto before = page.tag(node) == Tag::text ? words(page.text(node)) : std::vector<std::string>();
    if (before.empty()) continue;
    const NodeId anchor = page.closest(node, Tag::a);
    const auto classes =
        anchor == no_node
            ? ""
            : std::string(page.attribute(anchor, "class")).append(page.attribute(page.parent(anchor), "class"));
    const bool is_current = anchor == no_node || !page.has_attribute(anchor, "href") ||
                            page.has_attribute(anchor, "aria-current") || contains(classes, "current") ||
                            contains(classes, "active");
    return is_current && before.size() <= 3 && to_number<int>(before.back()) == number - 1;
  }
  return false;
}

double link_evidence(const Document& page, NodeId node) {
  const auto caption = caption_of(page, node);
  const auto classes =
      to_lower(std::string(page.attribute(node, "class")).append(page.attribute(page.parent(node), "class")));
  const auto number = to_number<int>(caption);
  return says_rel_next * equals_ignoring_case(page.attribute(node, "rel"), "next") + caption_evidence(caption) +
         has_next_class * contains(classes, "next") +
         follows_current_number * (number > 1 && follows_current_page(page, node, *number));
}

}  // namespace

Paging read_paging(const Document& page) {
  Paging paging;
  double best = least_evidence;
  int buttons = 0;
  for (const NodeId node : page.all()) {
    const Tag tag = page.tag(node);
    if ((tag != Tag::a && tag != Tag::link && tag != Tag::button && tag != Tag::input) || is_disabled(page, node)) {
      continue;
    }
    if (tag == Tag::button || tag == Tag::input) {
      const auto caption = tag == Tag::button ? caption_of(page, node) : std::string(page.attribute(node, "value"));
      buttons += !page.is_hidden(node) && caption_evidence(caption) >= mentions_next;
      continue;
    }
    const auto href = page.find_attribute(node, "href");
    const double evidence = href ? link_evidence(page, node) : 0;
    if (evidence < best) continue;
    const auto url = page.resolve(*href);
    const bool stays = url && page.url() && url->without_fragment() == page.url()->without_fragment();
    if (url && !stays) {
      paging.has_more = true;
      if (evidence > best || !paging.next) paging.next = url->without_fragment();
      best = evidence;
    } else if (!page.is_hidden(node) && (!url || page.is_rendered() || page.has_attribute(node, "onclick"))) {
      ++buttons;
    }
  }
  // A pager may stand above and below the list; any more "show more" buttons each open one record.
  paging.has_more = paging.has_more || (buttons > 0 && buttons <= 4);
  return paging;
}

}  // namespace trawl
