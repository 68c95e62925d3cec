#include "extract/explore/openers.h"

#include <re2/re2.h>

#include <algorithm>

#include "core/domain/lexicon.h"
#include "core/html/page_text.h"
#include "core/html/widgets.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "extract/schema/wording.h"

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
  return tag == Tag::a || tag == Tag::button || tag == Tag::summary ||
         (tag == Tag::label && names_toggle(caption_of(page, node))) || role == "button" || role == "tab" ||
         page.has_attribute(node, "onclick") || page.has_attribute(node, "aria-expanded") ||
         (tag == Tag::input && page.attribute(node, "type") == "button");
}

std::string words_on(const Document& page, NodeId node) {
  return page.tag(node) == Tag::input ? std::string(page.attribute(node, "value")) : caption_of(page, node);
}

bool is_box(const Document& page, NodeId node) {
  const Tag tag = page.tag(node);
  return !page.is_hidden(node) &&
         (tag == Tag::select || (tag == Tag::input && page.attribute(node, "type") != "hidden" &&
                                 page.attribute(node, "type") != "checkbox"));
}

bool holds_box(const Document& page, Stretch stretch) {
  for (NodeId node = stretch.first; node < stretch.end; ++node) {
    if (is_box(page, node)) return true;
  }
  return false;
}

/// Where the page shows a form, only the tabs that head one count.
bool is_closed_tab(const Document& page, NodeId node, bool shows_box) {
  constexpr NodeId reach = 150;
  static const RE2 tab(R"((?i)(?:^|[ _-])tab(?:$|[ _-](?:btn|button|link|item))|^tab )");
  static const RE2 tabs(R"((?i)(?:^|[ _-])tabs(?:$| ))");
  static const RE2 open(R"((?i)\b(?:active|selected|current|cur|on)\b)");
  const auto classes = page.attribute(node, "class");
  const bool is_tab = page.attribute(node, "role") == "tab" || page.attribute(node, "data-toggle") == "tab" ||
                      page.attribute(node, "data-bs-toggle") == "tab" || RE2::PartialMatch(classes, tab) ||
                      RE2::PartialMatch(page.attribute(page.parent(node), "class"), tabs);
  return is_tab && page.attribute(node, "aria-selected") != "true" && !RE2::PartialMatch(classes, open) &&
         (!shows_box || holds_box(page, {node, std::min(page.size(), node + reach)}));
}

bool is_closed_toggle(const Document& page, NodeId node, const std::string& caption, bool shows_box) {
  const auto expanded = page.attribute(node, "aria-expanded");
  const bool is_summary = page.tag(node) == Tag::summary;
  if (expanded == "true" || (is_summary && page.has_attribute(page.parent(node), "open"))) return false;
  const auto searches = lexicon("link_search").find(terms(caption));
  const bool opens_search = !searches.empty() && searches.front().start == 0 &&
                            lexicon("form_search").occur_in(caption) &&
                            (is_summary || expanded == "false" || !shows_box);
  return names_toggle(caption) || opens_search || (is_summary && page.closest(node, Tag::form) != no_node);
}

bool may_commit(const std::string& caption) {
  return lexicon("changing_link").occur_in(caption) || lexicon("committing_button").occur_in(caption) ||
         std::any_of(caption.begin(), caption.end(), is_digit);
}

std::optional<NodeId> decline_button(const Document& page) {
  constexpr NodeId largest_notice = 1000;
  for (const NodeId node : page.all()) {
    if (!is_clickable(page, node) || !stays_on_page(page, node) || !lexicon("decline").occur_in(words_on(page, node)) ||
        may_commit(words_on(page, node))) {
      continue;
    }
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
  const bool shows_box = holds_box(page, {0, page.size()});
  std::vector<Opener> openers;
  for (NodeId node = 0; node < page.size(); ++node) {
    if (!is_clickable(page, node) || !stays_on_page(page, node) ||
        (widget_type(page, node) && widget_type(page, node) != ControlType::button)) {
      continue;
    }
    const bool submits = page.tag(node) == Tag::button && page.attribute(node, "type") == "submit";
    auto caption = words_on(page, node);
    if (submits || caption.empty() || count_characters(caption) > 60 || may_commit(caption) ||
        (!names_toggle(caption) && lexicon("changing_verb").occur_in(caption))) {
      continue;
    }
    const bool is_tab = is_closed_tab(page, node, shows_box);
    if (!is_tab && !is_closed_toggle(page, node, caption, shows_box)) continue;
    openers.push_back({node, std::move(caption), is_tab});
    node = page.end(node) - 1;
  }
  return openers;
}

Task<LoadedPage> snapshot_past_consent(Visit& visit) {
  auto page = co_await visit.snapshot();
  visit.begin(Activity::looking);
  const auto button = decline_button(*page.document);
  if (!button) co_return page;
  co_await visit.click(*button);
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
