#include "extract/records/asides.h"

#include <algorithm>

#include "core/domain/lexicon.h"
#include "core/html/page_text.h"

namespace trawl {
namespace {

/// A box is small, and does not hold the page's main heading.
bool may_be_box(const Document& page, Stretch stretch) {
  constexpr NodeId largest_box = 400;
  if (stretch.end - stretch.first > largest_box) return false;
  for (NodeId node = stretch.first; node < stretch.end; ++node) {
    if (page.tag(node) == Tag::h1 || page.tag(node) == Tag::main || page.tag(node) == Tag::body) return false;
  }
  return true;
}

/// The element that it opens; or else the heading and the element after it.
Stretch box_under(const Document& page, NodeId heading) {
  const NodeId parent = page.parent(heading);
  if (const Stretch own{parent, page.end(parent)}; page.first_element(parent) == heading && may_be_box(page, own)) {
    return own;
  }
  const NodeId next = page.next_element(heading);
  const Stretch pair{heading, page.end(next == no_node ? heading : next)};
  return may_be_box(page, pair) ? pair : Stretch{heading, page.end(heading)};
}

bool is_page_footer(const Document& page, NodeId node) {
  return page.tag(node) == Tag::footer && page.tag(page.parent(node)) == Tag::body;
}

bool heads_aside(const Document& page, NodeId node) {
  constexpr std::size_t longest_heading = 40;
  // A heading with a link in it is a record's title.
  if (!is_heading(page.tag(node)) || page.tag(node) == Tag::h1 || page.end(node) - node > 4 ||
      page.closest(node, Tag::a) != no_node) {
    return false;
  }
  const NodeId inner = page.first_element(node);
  if (inner != no_node && page.tag(inner) == Tag::a) return false;
  const auto text = visible_text(page, node);
  return text.size() <= longest_heading && lexicon("aside_heading").occur_in(text);
}

}  // namespace

Asides::Asides(const Document& page) {
  for (NodeId node = 0; node < page.size(); ++node) {
    const Stretch own{node, page.end(node)};
    const bool is_marked = page.tag(node) == Tag::nav ||
                           ((page.tag(node) == Tag::aside || is_page_footer(page, node)) && may_be_box(page, own));
    if (!is_marked && !heads_aside(page, node)) continue;
    node = stretches_.emplace_back(is_marked ? own : box_under(page, node)).end - 1;
  }
}

bool Asides::hold(NodeId node) const {
  const auto after =
      std::partition_point(stretches_.begin(), stretches_.end(), [&](Stretch own) { return own.end <= node; });
  return after != stretches_.end() && after->holds(node);
}

}  // namespace trawl
