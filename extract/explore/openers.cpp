#include "extract/explore/openers.h"

#include <re2/re2.h>

#include <algorithm>

#include "core/domain/lexicon.h"
#include "core/html/page_text.h"
#include "core/html/widgets.h"
#include "core/text/words.h"

namespace trawl {
namespace {

constexpr NodeId largest_button = 30;

bool stays_on_page(const Document& page, NodeId node) {
  const auto address = page.attribute(node, "href");
  return address.empty() || address.starts_with("javascript:") ||
         (address.starts_with('#') && !address.starts_with("#/"));
}

bool is_clickable(const Document& page, NodeId node) {
  const Tag tag = page.tag(node);
  if (tag == Tag::text || page.is_hidden(node) || page.end(node) - node > largest_button) return false;
  const auto role = page.attribute(node, "role");
  return tag == Tag::a || tag == Tag::button || tag == Tag::summary || role == "button" || role == "tab" ||
         page.has_attribute(node, "onclick") || page.has_attribute(node, "aria-expanded") ||
         (tag == Tag::input && page.attribute(node, "type") == "button");
}

std::string words_on(const Document& page, NodeId node) {
  return page.tag(node) == Tag::input ? std::string(page.attribute(node, "value")) : caption_of(page, node);
}

bool is_closed_tab(const Document& page, NodeId node) {
  static const RE2 tab(R"((?i)(?:^|[ _-])tab(?:$|[ _-](?:btn|button|link|item))|^tab )");
  static const RE2 open(R"((?i)\b(?:active|selected|current|on)\b)");
  const auto classes = page.attribute(node, "class");
  const bool is_tab = page.attribute(node, "role") == "tab" || page.attribute(node, "data-toggle") == "tab" ||
                      page.attribute(node, "data-bs-toggle") == "tab" || RE2::PartialMatch(classes, tab);
  return is_tab && page.attribute(node, "aria-selected") != "true" && !RE2::PartialMatch(classes, open);
}

bool is_closed_toggle(const Document& page, NodeId node, const std::string& caption) {
  const auto expanded = page.attribute(node, "aria-expanded");
  const bool is_summary = page.tag(node) == Tag::summary;
  if (expanded == "true" || (is_summary && page.has_attribute(page.parent(node), "open"))) return false;
  const bool says_closed = is_summary || expanded == "false";
  return lexicon("opener").occur_in(caption) || (says_closed && lexicon("searching_button").occur_in(caption)) ||
         (is_summary && page.closest(node, Tag::form) != no_node);
}

std::optional<NodeId> decline_button(const Document& page) {
  constexpr NodeId largest_notice = 1000;
  for (const NodeId node : page.all()) {
    if (!is_clickable(page, node) || !stays_on_page(page, node) || !lexicon("decline").occur_in(words_on(page, node)))
      continue;
    for (NodeId notice = page.parent(node);
         notice > 0 && page.end(notice) - notice < largest_notice && page.tag(notice) != Tag::body;
         notice = page.parent(notice)) {
      if (lexicon("consent").occur_in(visible_text(page, notice).substr(0, 2000))) return node;
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Opener> openers_of(const Document& page) {
  std::vector<Opener> openers;
  for (NodeId node = 0; node < page.size(); ++node) {
    if (!is_clickable(page, node) || !stays_on_page(page, node) ||
        (widget_type(page, node) && widget_type(page, node) != ControlType::button))
      continue;
    const bool submits = page.tag(node) == Tag::button && page.attribute(node, "type") == "submit";
    auto caption = words_on(page, node);
    if (submits || caption.empty() || count_characters(caption) > 60 || lexicon("changing_link").occur_in(caption))
      continue;
    const bool is_tab = is_closed_tab(page, node);
    if (!is_tab && !is_closed_toggle(page, node, caption)) continue;
    openers.push_back({node, std::move(caption), is_tab});
    node = page.end(node) - 1;
  }
  return openers;
}

Task<LoadedPage> snapshot_past_consent(Visit& visit) {
  auto page = co_await visit.snapshot();
  const auto button = decline_button(*page.document);
  if (!button) co_return page;
  co_await visit.click(*button, Leaving::by_get);
  co_return co_await visit.snapshot();
}

Task<LoadedPage> reopen(Visit& visit, const std::vector<std::string>& captions) {
  auto page = co_await snapshot_past_consent(visit);
  for (const auto& caption : captions) {
    const auto openers = openers_of(*page.document);
    const auto opener =
        std::find_if(openers.begin(), openers.end(), [&](const Opener& one) { return one.caption == caption; });
    if (opener == openers.end()) continue;
    co_await visit.click(opener->node);
    page = co_await visit.snapshot();
  }
  co_return page;
}

}  // namespace trawl
