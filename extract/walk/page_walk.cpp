#include "extract/walk/page_walk.h"

#include <algorithm>
#include <unordered_set>

#include "core/base/error.h"
#include "core/browser/bot_check.h"
#include "core/text/ascii.h"
#include "core/text/terminal.h"
#include "extract/explore/changing_links.h"
#include "extract/records/details.h"

namespace trawl {
namespace {

Task<> draw(Visit& visit, const Walk& walk, WalkedPage& walked) {
  constexpr float lowest = 6000;
  const auto page = co_await visit.snapshot();
  const Document& document = *page.document;
  walked.result = read_result_page(document, walk.matcher);
  std::vector<Visit::Mark> marks;
  float bottom = 0;
  for (const auto place : walked.result.places) {
    if (document.box(place.first).y > lowest) break;
    auto& mark = marks.emplace_back(Visit::Mark{fmt::format("record {}", marks.size() + 1)});
    for (NodeId node = place.first; node < place.end; node = document.end(node)) {
      if (document.tag(node) == Tag::text) continue;
      mark.nodes.push_back(node);
      bottom = std::max(bottom, document.box(node).y + document.box(node).height);
    }
  }
  if (!marks.empty()) walked.picture = co_await visit.picture(marks, static_cast<int>(bottom));
}

/// Throws an `Error` that says why a page cannot be read.
Task<WalkedPage> read_page(Web& web, const Walk& walk, const Expectation& expected, Response response,
                           Provenance provenance) {
  const auto url = response.url.host.empty() ? std::nullopt : std::optional(response.url);
  WalkedPage walked{url ? url->text() : ""};
  if (response.ok()) {
    auto reply = co_await web.workers().compute([&] { return read_json_reply(response.body, url, walk.matcher); });
    if (reply) {
      walked.result = std::move(*reply);
      co_return walked;
    }
    const auto type = header(response.headers, "Content-Type");
    if (trim(response.body).starts_with('{')) throw Error("it is not valid JSON");
    if (!is_html_type(type)) throw Error("it is {}, and neither a web page nor valid JSON", media_type(type));
  }
  const auto page = co_await web.read(std::move(response), provenance);
  if (provenance == Provenance::live && page.document && is_bot_check(*page.document))
    throw Error("it is behind a bot check");
  if (!page.response.ok()) throw Error("{}", page.response.problem());
  if (walk.with_picture) {
    const auto failure = co_await web.visit(page, provenance, [&](Visit& visit) { return draw(visit, walk, walked); });
    if (failure) throw Error("{}", failure->message);
  }
  co_await web.workers().compute([&] {
    if (!walk.with_picture) walked.result = read_result_page(*page.document, walk.matcher, expected);
    // A long list that says "no results" somewhere says so of something else.
    constexpr std::size_t most_beside_notice = 5;
    if (walked.result.records.size() < most_beside_notice || walked.result.other_text.size() < 500) {
      walked.notice = read_notice(*page.document, walk.matcher ? &walk.matcher->pack() : nullptr);
    }
    if (walked.notice != Notice::no_results && walked.notice != Notice::bot_check && !walked.result.records.empty())
      walked.notice = Notice::none;
    if (walked.notice != Notice::none && !walked.result.paging.has_more && walked.result.total.value_or(0) == 0)
      walked.result.records.clear();
    if (!walked.result.records.empty()) walked.notice = Notice::none;
  });
  co_return walked;
}

Task<> read_details(Web& web, const Walk& walk, WalkedPage& walked, std::vector<std::string>& problems) {
  for (auto& record : walked.result.records) {
    auto url = parse_url(text_of(record.fields, "url"));
    if (!url || site_of(*url) != site_of(*parse_url(walked.url)) || looks_changing(*url)) continue;
    auto response = co_await web.fetcher().get(*url);
    const auto page = co_await web.read(std::move(response));
    if (page.response.ok() && !is_bot_check(*page.document)) {
      co_await web.workers().compute([&] { add_details(*page.document, walk.matcher, record); });
    } else {
      problems.push_back(fmt::format("cannot read {}: {}", url->text(),
                                     page.response.ok() ? "it is behind a bot check" : page.response.problem()));
    }
  }
}

}  // namespace

Task<WalkedPages> walk_pages(Web& web, const Walk& walk, Response first, Provenance provenance) {
  WalkedPages walked;
  Expectation expected;
  std::unordered_set<std::string> seen;
  for (auto response = std::move(first);;) {
    const auto url = response.url;
    try {
      auto page = co_await read_page(web, walk, expected, std::move(response), provenance);
      auto& records = page.result.records;
      std::erase_if(records, [&](const Record& record) { return seen.contains(record.text); });
      if (records.empty() && !walked.pages.empty()) break;
      walked.pages.push_back(std::move(page));
    } catch (const Error& error) {
      walked.problems.push_back(walked.pages.empty() ? error.what()
                                                     : fmt::format("cannot read {}: {}", url.text(), error.what()));
      break;
    }
    auto& page = walked.pages.back();
    if (provenance != Provenance::live) break;
    if (walk.with_details) co_await read_details(web, walk, page, walked.problems);
    const auto& paging = page.result.paging;
    if (walk.most_pages == 1 || page.result.records.empty() || !paging.has_more) break;
    if (!paging.request || site_of(paging.request->url) != site_of(url) ||
        std::ssize(walked.pages) == walk.most_pages) {
      walked.problems.push_back(
          fmt::format("{} has more after {}: {}", walked.pages.front().url, counted(std::ssize(walked.pages), "page"),
                      !paging.request                               ? "its next page needs a script"
                      : std::ssize(walked.pages) == walk.most_pages ? "--max-pages raises the limit"
                                                                    : "its next page is on another site"));
      break;
    }
    for (const auto& record : page.result.records) seen.insert(record.text);
    if (expected.wrapper.record.empty()) expected.wrapper = page.result.wrapper;
    response = co_await web.fetcher().fetch(*paging.request, Purpose::file);
  }
  co_return walked;
}

}  // namespace trawl
