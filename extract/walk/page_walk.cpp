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
      walked.notice = reply->is_error                               ? Notice::rejected
                      : reply->records.empty() && reply->total == 0 ? Notice::no_results
                                                                    : Notice::none;
      walked.result = std::move(*reply);
      co_return walked;
    }
    const auto type = header(response.headers, "Content-Type");
    if (trim(response.body).find_first_of("{[") == 0 && !contains(response.body, "</")) {
      throw Error("it is not valid JSON");
    }
    if (!is_html_type(type)) throw Error("it is {}, and neither a web page nor valid JSON", media_type(type));
  }
  const auto page = co_await web.read(std::move(response), provenance);
  if (provenance == Provenance::live && page.document && is_bot_check(*page.document)) {
    throw Error("it is behind a bot check");
  }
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
    if (walked.notice != Notice::no_results && walked.notice != Notice::bot_check && !walked.result.records.empty()) {
      walked.notice = Notice::none;
    }
    if (walked.notice != Notice::none && !walked.result.paging.has_more && walked.result.total.value_or(0) == 0) {
      walked.result.records.clear();
    }
    if (!walked.result.records.empty()) walked.notice = Notice::none;
  });
  co_return walked;
}

class Walker {
 public:
  Walker(Web& web, const Walk& walk) : web_(web), walk_(walk) {}

  Task<WalkedPages> run(Response first, Provenance provenance) {
    auto last = walk_.most_pages > 1 ? first : Response();
    bool goes_on = co_await add_response(std::move(first), provenance);
    goes_on = goes_on && provenance == Provenance::live;
    while (goes_on && wants_more() && paging().request && site_of(paging().request->url) == site_of(last.url)) {
      last = co_await web_.fetcher().fetch(*paging().request, Purpose::file);
      goes_on = co_await add_response(last, provenance);
    }
    if (goes_on && wants_more() && paging().control != no_node && web_.mode() != RenderMode::never) {
      const auto failure =
          co_await web_.browser().visit(last, provenance, [&](Visit& visit) { return click_on(visit, goes_on); });
      if (failure) {
        walked_.problems.push_back(fmt::format("cannot read on from {}: {}", last.url.text(), failure->message));
      }
      goes_on = goes_on && !failure;
    }
    if (goes_on && walk_.most_pages > 1 && paging().has_more) note_rest();
    if (walk_.most_pages > 1 && walked_.problems.empty() && walked_.pages.front().result.total > std::ssize(seen_) &&
        provenance == Provenance::live) {
      walked_.problems.push_back(fmt::format("{} claims {} records, and its pages gave {}", walked_.pages.front().url,
                                             *walked_.pages.front().result.total, seen_.size()));
    }
    for (auto& page : walked_.pages) {
      if (!walk_.with_details || provenance != Provenance::live) break;
      const auto url = *parse_url(page.url);
      for (auto& record : page.result.records) {
        auto problem = co_await read_details(web_, walk_.matcher, url, record);
        if (!problem.empty()) walked_.problems.push_back(std::move(problem));
      }
    }
    co_return std::move(walked_);
  }

 private:
  const Paging& paging() const { return walked_.pages.back().result.paging; }
  bool wants_more() const { return std::ssize(walked_.pages) < walk_.most_pages; }

  /// Gives whether it brought new records. Past the end some sites show a page again, and some pages overlap.
  bool add(WalkedPage page) {
    auto& records = page.result.records;
    const bool is_repeat = !records.empty();
    std::erase_if(records, [&](const Record& record) { return seen_.contains(identity_in_list(record)); });
    if (records.empty() && !walked_.pages.empty()) {
      if (!is_repeat && page.notice != Notice::no_results) {
        walked_.problems.push_back(
            fmt::format("{} has no records that can be read, though the page before leads to it", page.url));
      }
      return false;
    }
    for (const auto& record : records) seen_.insert(identity_in_list(record));
    if (expected_.wrapper.record.empty()) expected_.wrapper = page.result.wrapper;
    return !walked_.pages.emplace_back(std::move(page)).result.records.empty();
  }

  Task<bool> add_response(Response response, Provenance provenance) {
    const auto url = response.url;
    try {
      auto page = co_await read_page(web_, walk_, expected_, std::move(response), provenance);
      co_return add(std::move(page));
    } catch (const Error& error) {
      walked_.problems.push_back(walked_.pages.empty() ? error.what()
                                                       : fmt::format("cannot read {}: {}", url.text(), error.what()));
    }
    co_return false;
  }

  /// Works a pager that only scripts can.
  Task<> click_on(Visit& visit, bool& goes_on) {
    visit.await_all_requests();
    auto page = co_await visit.snapshot();
    for (NodeId control = read_paging(*page.document).control; goes_on && wants_more() && control != no_node;
         control = paging().control) {
      co_await sleep_until(web_.fetcher().pace(site_of(page.response.url)).ready_at());
      const bool pressed = co_await visit.press(control);
      if (!pressed) co_return;
      page = co_await visit.snapshot();
      auto result =
          co_await web_.workers().compute([&] { return read_result_page(*page.document, walk_.matcher, expected_); });
      // A pager that is still there and brings nothing has not worked.
      const bool had_more = result.paging.has_more;
      goes_on = add({page.response.url.text(), std::move(result)});
      if (!goes_on && had_more) {
        walked_.problems.push_back(walked_.pages.back().url + " has a pager that brought nothing new");
      }
    }
  }

  void note_rest() {
    const auto* why = !wants_more()      ? "--max-pages raises the limit"
                      : paging().request ? "its next page is on another site"
                                         : "its next page needs a script";
    walked_.problems.push_back(fmt::format("{} has more after {}: {}", walked_.pages.front().url,
                                           counted(std::ssize(walked_.pages), "page"), why));
  }

  Web& web_;
  const Walk& walk_;
  Expectation expected_;
  std::unordered_set<std::string> seen_;
  WalkedPages walked_;
};

}  // namespace

Task<std::string> read_details(Web& web, const FieldMatcher* matcher, const Url& listed_at, Record& record) {
  const auto url = parse_url(text_of(record.fields, "url"));
  if (!url || site_of(*url) != site_of(listed_at) || looks_changing(*url)) co_return "";
  Request request{*url};
  auto response = co_await web.fetcher().fetch(std::move(request), Purpose::page,
                                               [](const Url& next) { return !looks_changing(next); });
  const auto page = co_await web.read(std::move(response));
  if (!page.response.ok() || is_bot_check(*page.document)) {
    co_return fmt::format("cannot read {}: {}", url->text(),
                          page.response.ok() ? "it is behind a bot check" : page.response.problem());
  }
  co_await web.workers().compute([&] {
    add_details(*page.document, matcher, record);
    if (auto own = matcher ? read_own_page(*page.document, *matcher, {}) : std::nullopt) {
      record.fields.merge(own->fields);
    }
  });
  co_return "";
}

Task<WalkedPages> walk_pages(Web& web, const Walk& walk, Response first, Provenance provenance) {
  Walker walker(web, walk);
  co_return co_await walker.run(std::move(first), provenance);
}

}  // namespace trawl
