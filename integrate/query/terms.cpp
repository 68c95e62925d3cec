#include "integrate/query/terms.h"

#include <algorithm>

#include "core/browser/bot_check.h"
#include "core/domain/lexicon.h"
#include "core/html/page_text.h"
#include "core/html/submission.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

/// "" for what cannot be pressed.
std::string pressed_caption(const Document& page, NodeId node) {
  const auto type = to_lower(page.tag(node) == Tag::input ? page.attribute(node, "type") : "");
  if (type == "submit" || type == "button" || type == "image") {
    return collapse_space(std::string(page.attribute(node, "value")).append(page.attribute(node, "alt")));
  }
  return page.tag(node) == Tag::button || page.tag(node) == Tag::a ? caption_of(page, node) : "";
}

NodeId button_captioned(const Document& page, std::string_view caption) {
  for (const NodeId node : page.all()) {
    if (!caption.empty() && !page.is_hidden(node) && words(pressed_caption(page, node)) == words(caption)) return node;
  }
  return no_node;
}

/// Nothing if only a script would act on it, or its form asks for more than consent.
std::optional<Request> request_of(const Document& page, NodeId button) {
  if (page.tag(button) == Tag::a) {
    const auto href = page.attribute(button, "href");
    const auto url = href.starts_with('#') || page.has_attribute(button, "onclick") ? std::nullopt : page.resolve(href);
    return url ? std::optional(Request{*url}) : std::nullopt;
  }
  for (auto& form : forms_of(page)) {
    const auto own = std::ranges::find(form.controls, button, &FormControl::node);
    if (own == form.controls.end() || !is_submit_button(own->type)) continue;
    for (auto& control : form.controls) {
      const auto wording = visible_text(page, page.parent(control.node));
      if (control.type == ControlType::checkbox && !lexicon("form_newsletter").occur_in(wording)) {
        control.checked = true;
      }
    }
    own->disabled = false;
    return submission_request(page, form, &*own);
  }
  return std::nullopt;
}

Task<> press_in_browser(Visit& visit, const std::string& caption) {
  const auto page = co_await visit.snapshot();
  const NodeId button = button_captioned(*page.document, caption);
  if (button == no_node) co_return;
  co_await visit.press(button);
  co_await visit.snapshot();
}

}  // namespace

NodeId terms_button(const Document& page, std::string_view usual_text) {
  constexpr std::size_t longest_caption = 60;
  NodeId other = no_node;
  bool has_box = false;
  for (const NodeId node : page.all()) {
    const auto caption = page.is_hidden(node) ? "" : pressed_caption(page, node);
    const bool is_box = page.tag(node) == Tag::input && page.attribute(node, "type") == "checkbox";
    has_box |= is_box && lexicon("accepting").occur_in(visible_text(page, page.parent(node)));
    if (caption.empty() || caption.size() > longest_caption || lexicon("refusing").occur_in(caption)) continue;
    if (other == no_node && (lexicon("accepting").occur_in(caption) || (has_box && page.tag(node) != Tag::a))) {
      other = contains(usual_text, caption) ? no_node : node;
    }
  }
  return other != no_node && lexicon("terms_page").occur_in(visible_text(page, 0)) ? other : no_node;
}

Ending behind_terms(const Document& page, NodeId button) {
  return {Outcome::blocked,
          fmt::format(
              "it shows terms; if you agree to them, name its button: --accept \"{0}\", or `accept: {0}` in its YAML",
              pressed_caption(page, button))};
}

Task<bool> accept_terms(Web& web, const LoadedPage& page, const Access& access) {
  const NodeId button =
      page.document && !is_bot_check(*page.document) ? button_captioned(*page.document, access.accept) : no_node;
  if (button == no_node) co_return false;
  if (auto request = request_of(*page.document, button)) {
    if (site_of(request->url) != site_of(page.response.url)) co_return false;
    co_await web.fetcher().fetch(std::move(*request));
  } else if (web.mode() != RenderMode::never) {
    co_await web.visit(page, Provenance::live, [&](Visit& visit) { return press_in_browser(visit, access.accept); });
  }
  co_return true;
}

void grant_access(Fetcher& fetcher, const Url& url, const Access& access) {
  if (!access.headers.empty()) fetcher.add_headers(url, access.headers);
  for (const auto& [name, value] : access.cookies) fetcher.cookies(url).keep_from_script(url, name, value);
}

Task<LoadedPage> fetch_past_terms(Web& web, const Url& url, const Access& access) {
  auto response = co_await web.fetcher().get(url);
  auto page = co_await web.parse(std::move(response));
  const bool has_accepted = co_await accept_terms(web, page, access);
  if (!has_accepted) co_return page;
  response = co_await web.fetcher().get(url);
  co_return co_await web.parse(std::move(response));
}

}  // namespace trawl
