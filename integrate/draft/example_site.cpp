#include "integrate/draft/example_site.h"

#include <algorithm>

#include "classify/fields/matcher.h"
#include "classify/forms/veto.h"
#include "classify/interfaces/interfaces.h"
#include "core/base/error.h"
#include "core/browser/bot_check.h"
#include "core/domain/lexicon.h"
#include "core/html/page_text.h"
#include "core/html/submission.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "extract/records/notices.h"
#include "extract/records/region_choice.h"
#include "integrate/query/settings.h"

namespace trawl {
namespace {

void keep_fullest(const InterfacePage& read, std::optional<Interface>& best) {
  for (const auto& interface : read.interfaces) {
    if (!veto(*interface.page, interface.form, interface.schema).empty()) continue;
    if (!best || interface.schema.attributes.size() > best->schema.attributes.size()) best = interface;
  }
}

std::vector<Url> search_links(const Document& page) {
  constexpr std::size_t most_links = 2;
  std::vector<Url> urls;
  for (const char* kind : {"link_advanced", "form_search"}) {
    for (const auto& link : links_of(page)) {
      const bool fits = words(link.caption).size() <= 4 && lexicon(kind).occur_in(link.caption) &&
                        !lexicon("changing_verb").occur_in(link.caption);
      if (fits && urls.size() < most_links && site_of(link.url) == site_of(*page.url()) && link.url != page.url() &&
          std::count(urls.begin(), urls.end(), link.url) == 0) {
        urls.push_back(link.url);
      }
    }
  }
  return urls;
}

std::vector<std::vector<Setting>> probes_for(const Schema& schema, const std::string& word) {
  std::vector<std::vector<Setting>> probes(1);
  std::optional<Setting> box;
  for (const auto& attribute : schema.attributes) {
    const auto& control = attribute.main();
    const auto options = real_options(control);
    if (attribute.use != Use::condition) continue;
    if (attribute.type == ValueType::text && !box) box = {control.key, word};
    if (attribute.type == ValueType::choice && probes.size() == 1 && !options.empty()) {
      probes.push_back({{control.key, options.front()->value}});
    }
  }
  if (box) probes.push_back({*box});
  if (box && probes.size() < 3) probes.push_back({{box->key, has_chinese(word) ? "大" : "a"}});
  return probes;
}

/// Gives whether the page has records.
bool read_results(const Document& page, std::string_view form_page_text, ExampleSite& site) {
  const auto regions = ranked_regions(page);
  if (regions.empty() || read_notice(page, nullptr, form_page_text) != Notice::none) return false;
  const auto& records = regions.front().records;
  // A menu is on the form's page too.
  if (contains(form_page_text, visible_text(page, records.back().first, records.back().end))) return false;
  site.columns = align_columns(page, records);
  const auto scores = title_scores(page, site.columns, records.size());
  site.title = std::max_element(scores.begin(), scores.end()) - scores.begin();
  return !site.columns.empty();
}

Task<> sample_results(Web& web, const Interface& interface, const std::string& word, ExampleSite& site) {
  const Document& page = *interface.page;
  site.problem = "only a script can send its form";
  if (site.source.needs_browser) co_return;
  for (const auto& settings : probes_for(interface.schema, word)) {
    Form form = interface.form;
    if (!apply_settings(form, settings)) continue;
    const auto* button = search_button(page, form);
    auto request = submission_request(page, form, button && is_submit_button(button->type) ? button : nullptr);
    if (!request) co_return;
    auto response = co_await web.fetcher().fetch(std::move(*request));
    const auto results = co_await web.read(std::move(response), Provenance::live);
    site.problem = results.response.ok() ? "no trial search gave a list" : results.response.problem();
    if (results.response.failure || (results.document && is_bot_check(*results.document))) co_return;
    if (results.response.ok() && read_results(*results.document, visible_text(page, 0), site)) {
      site.problem.clear();
      co_return;
    }
  }
}

}  // namespace

Task<ExampleSite> read_example(Web& web, Judge judge, Url url, std::string word) {
  const Reader reader{.judge = std::move(judge), .follows_frames = true};
  auto response = co_await web.fetcher().get(url);
  const auto first = co_await read_interfaces(web, reader, std::move(response), Provenance::live);
  if (first.interfaces.empty() && first.page->document && is_bot_check(*first.page->document)) {
    throw Error("cannot read {}: it is behind a bot check", url.text());
  }
  if (!first.page->response.ok()) throw Error("cannot read {}: {}", url.text(), first.page->response.problem());
  std::optional<Interface> best;
  keep_fullest(first, best);
  for (const auto& link : search_links(*first.page->document)) {
    if (best && !best->schema.is_one_box()) break;
    response = co_await web.fetcher().get(link);
    const auto linked = co_await read_interfaces(web, reader, std::move(response), Provenance::live);
    keep_fullest(linked, best);
  }
  if (!best) throw Error("{} has no search form; `trawl judge` shows what its forms are taken for", url.text());
  ExampleSite site{source_of(*best), headline_of(*first.page->document) + " | " + headline_of(*best->page)};
  co_await sample_results(web, *best, word, site);
  co_return site;
}

}  // namespace trawl
