#include "extract/records/paging.h"

#include <re2/re2.h>

#include <algorithm>
#include <map>

#include "core/domain/lexicon.h"
#include "core/html/page_text.h"
#include "core/html/submission.h"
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
constexpr double says_more = 0.6;
constexpr double is_in_pager = 0.6;
constexpr double is_in_other_widget = -1.5;
constexpr double has_page_in_url = 0.5;
constexpr double is_seconded = 0.4;
constexpr double least_evidence = 1.0;

double caption_evidence(const std::string& caption) {
  constexpr std::size_t longest_caption = 40;
  if (caption.size() > longest_caption || lexicon("next_other").occur_in(caption)) return -says_next;
  if (lexicon("next_page").include(caption)) return says_next;
  if (lexicon("next_more").include(caption)) return says_more;
  if (caption == ">" || caption == "›" || caption == "→") return is_arrow;
  if (caption == "»" || caption == ">>") return is_double_arrow;
  if (words(caption).size() > 4) return 0;
  const auto more = lexicon("next_more").find(terms(caption));
  return lexicon("next_page").occur_in(caption)                                ? mentions_next
         : !more.empty() && more.front().start == 0 && more.front().length > 1 ? says_more
                                                                               : 0;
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
    const NodeId button = page.closest(node, Tag::button);
    const NodeId anchor = button == no_node ? page.closest(node, Tag::a) : button;
    const auto classes =
        anchor == no_node
            ? ""
            : std::string(page.attribute(anchor, "class")).append(page.attribute(page.parent(anchor), "class"));
    const bool is_current =
        anchor == no_node ||
        (anchor == button ? page.has_attribute(anchor, "disabled") : !page.has_attribute(anchor, "href")) ||
        page.has_attribute(anchor, "aria-current") || contains(classes, "current") || contains(classes, "active") ||
        contains(classes, "selected");
    return is_current && before.size() <= 3 && to_number<int>(before.back()) == number - 1;
  }
  return false;
}

double place_evidence(const Document& page, NodeId node) {
  static const RE2 pager(
      R"((?i)pagin|pager|paging|page[-_]?(?:nav|link|num|list|next|bar)|load[-_]?more|pages\b|fenye)");
  static const RE2 other(R"((?i)calendar|datepicker|date-(?:nav|next)|\bday\b|carousel|slide|gallery|lightbox)");
  for (int level = 0; level < 4 && node != no_node; ++level, node = page.parent(node)) {
    for (const char* name : {"class", "id", "aria-label"}) {
      if (RE2::PartialMatch(page.attribute(node, name), pager)) return is_in_pager;
      if (RE2::PartialMatch(page.attribute(node, name), other)) return is_in_other_widget;
    }
  }
  return 0;
}

/// Where it leads: by its `href`, or for a "load more" by what it keeps for its script.
std::string_view target_of(const Document& page, NodeId node) {
  const auto href = page.attribute(node, "href");
  if (!href.empty() && !href.starts_with('#') && !href.starts_with("javascript:")) return href;
  for (const char* name : {"data-next", "data-next-url", "data-href", "data-url", "hx-get"}) {
    if (const auto own = page.attribute(node, name); own.find_first_of("/?") != std::string_view::npos) return own;
  }
  return {};
}

double evidence_of(const Document& page, NodeId node) {
  static const RE2 paged(R"((?i)(?:pag(?:e|ina)\w{0,6}|offset|start|skip|cursor|\bp|\bpg|\bpn)[=/_-]?\d)");
  const auto caption = page.tag(node) == Tag::input
                           ? std::string(page.attribute(node, "value")).append(page.attribute(node, "alt"))
                           : caption_of(page, node);
  const auto classes =
      to_lower(std::string(page.attribute(node, "class")).append(page.attribute(page.parent(node), "class")));
  const auto said = words(caption);
  const int number = said.size() == 1 ? to_number<int>(said.front()).value_or(0) : 0;
  const double by_title =
      said.empty()
          ? caption_evidence(std::string(page.attribute(node, "title")).append(page.attribute(node, "aria-label")))
          : 0;
  const double own = says_rel_next * equals_ignoring_case(page.attribute(node, "rel"), "next") +
                     (by_title == 0 ? caption_evidence(caption) : by_title) +
                     has_next_class * contains(classes, "next") +
                     follows_current_number * (number > 1 && follows_current_page(page, node, number));
  return own <= 0
             ? own
             : own + place_evidence(page, node) + has_page_in_url * RE2::PartialMatch(target_of(page, node), paged);
}

/// What a pager's submit button, or its ASP.NET link, sends. A form that could do more than page is left alone.
std::optional<Request> request_of(const Document& page, NodeId node) {
  static const RE2 postback(R"(__doPostBack\(\s*['"]([^'"]*)['"]\s*,\s*['"]([^'"]*)['"])");
  std::string target;
  std::string argument;
  const bool is_postback = RE2::PartialMatch(
      std::string(page.attribute(node, "href")).append(page.attribute(node, "onclick")), postback, &target, &argument);
  for (auto& form : forms_of(page)) {
    const FormControl* button = nullptr;
    bool has_target = false;
    bool does_more = false;
    for (auto& control : form.controls) {
      if (control.node == node && is_submit_button(control.type)) button = &control;
      if (is_postback && control.name == "__EVENTTARGET") control.value = target;
      if (is_postback && control.name == "__EVENTARGUMENT") control.value = argument;
      has_target |= is_postback && control.name == "__EVENTTARGET";
      does_more |= control.type == ControlType::password || control.type == ControlType::file ||
                   (!is_postback && (control.type == ControlType::email || control.type == ControlType::textarea));
    }
    if ((button || has_target) && !does_more) return submission_request(page, form, has_target ? nullptr : button);
  }
  return std::nullopt;
}

}  // namespace

Paging read_paging(const Document& page) {
  std::map<std::string, double> links;
  std::pair<double, NodeId> best_button{0, no_node};
  int buttons = 0;
  for (const NodeId node : page.all()) {
    const Tag tag = page.tag(node);
    const bool is_button = tag == Tag::button || (tag == Tag::input && page.attribute(node, "type") != "hidden");
    if ((!is_button && ((tag != Tag::a && tag != Tag::link) || !page.has_attribute(node, "href"))) ||
        is_disabled(page, node)) {
      continue;
    }
    // A button that says "show more" may open one record, but none has anything else to do on a page of results.
    const double evidence = evidence_of(page, node);
    if (evidence < (is_button ? says_more : least_evidence)) continue;
    const auto url = target_of(page, node).empty() ? std::nullopt : page.resolve(target_of(page, node));
    if (url && !(page.url() && url->without_fragment() == page.url()->without_fragment())) {
      // A head's link often lacks the session and the filters that the visible one carries.
      auto& own = links[url->without_fragment().text()];
      own = own == 0 ? evidence - (tag == Tag::link) : std::max(own, evidence) + is_seconded;
    } else if (!page.is_hidden(node) && (is_button || page.attribute(node, "href").starts_with("javascript:") ||
                                         page.is_rendered() || page.has_attribute(node, "onclick"))) {
      ++buttons;
      if (evidence > best_button.first && evidence >= least_evidence) best_button = {evidence, node};
    }
  }
  Paging paging;
  if (const auto best =
          std::max_element(links.begin(), links.end(), [](auto& a, auto& b) { return a.second < b.second; });
      best != links.end()) {
    paging.next = parse_url(best->first);
    paging.request = Request{*paging.next};
  } else if (best_button.second != no_node) {
    paging.request = request_of(page, best_button.second);
    const bool may_submit = page.closest(best_button.second, Tag::form) != no_node &&
                            page.tag(best_button.second) != Tag::a &&
                            page.attribute(best_button.second, "type") != "button";
    if (!paging.request && !may_submit) paging.control = best_button.second;
  }
  // A pager may stand above and below the list; any more "show more" buttons each open one record.
  paging.has_more = paging.request || (buttons > 0 && buttons <= 6);
  return paging;
}

}  // namespace trawl
