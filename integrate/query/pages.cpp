#include "integrate/query/pages.h"

#include <algorithm>

#include "integrate/query/driving.h"

namespace trawl {

Task<> Pages::flush() {
  auto pages = std::exchange(held_, {});
  for (auto& page : pages) {
    if (page.formats.is_doubtful && page.page && page.formats.shown != search_.reader().expected.formats) {
      auto again = search_.reader().read(*page.page);
      for (auto& record : page.records) {
        const auto same = std::ranges::find(again.records, record.text, &Record::text);
        if (same != again.records.end()) record.fields = same->fields;
      }
    }
    if (is_stopped_) break;
    const bool goes_on = co_await sink_(page);
    is_stopped_ = !goes_on;
  }
}

/// False at the end: past it, some sites show the first or the last page again.
Task<bool> Pages::take(Reply page) {
  constexpr std::size_t most_held = 4;
  // A script may ask for one page more than there are, and get nothing at all.
  const bool is_past_end = !seen_.empty() && page.records.empty() &&
                           (page.ending.outcome == Outcome::empty || ((page.is_missing || page.may_need_scripts) &&
                                                                      (search_.is_replaying() || claimed_ == shown_)));
  says_too_many_ |= page.says_too_many;
  if (!page.ending.is_answer() && !is_past_end) {
    ending_ = page.ending;
    if (number_ > 0) ending_.detail = fmt::format("on page {}: {}", number_ + 1, ending_.detail);
  }
  if (!page.records.empty()) search_.learn_from(page);
  last_ = page;
  std::erase_if(page.records, [&](const Record& record) { return seen_.contains(identity_in_list(record)); });
  for (const auto& record : page.records) seen_.insert(identity_in_list(record));
  shown_ += std::ssize(page.records);
  ++number_;
  if (page.records.empty()) co_return false;
  const bool is_doubtful = page.formats.is_doubtful && page.page && std::ssize(held_) + 1 == number_;
  held_.push_back(std::move(page));
  if (!is_doubtful || held_.size() == most_held) co_await flush();
  const bool is_limit = number_ >= most_pages_ && last_.paging.has_more && claimed_ != shown_;
  if (is_limit) ending_ = {Outcome::capped, fmt::format("we read at most {} pages (--max-pages)", most_pages_)};
  co_return !is_stopped_ && ending_.is_answer() && number_ < most_pages_;
}

bool Pages::needs_browser() const {
  const bool is_short = claimed_ > shown_ && number_ == 1 && !says_too_many_ &&
                        shown_ != search_.source().handling.cap && last_.page && has_scripts(*last_.page->document);
  return !search_.is_replaying() && claimed_ != shown_ &&
         (last_.paging.control != no_node || last_.may_scroll || is_short);
}

Task<> Pages::turn_in_browser(Visit& visit, Reply drawn) {
  if (drawn.records.empty()) {
    ending_ = {Outcome::capped, "its next page needs a script, which did not run"};
    co_return;
  }
  const auto is_new = [&](const Record& record) { return !seen_.contains(identity_in_list(record)); };
  bool goes_on = true;
  if (std::ranges::any_of(drawn.records, is_new)) goes_on = co_await take(drawn);
  last_ = std::move(drawn);
  while (goes_on && claimed_ != shown_) {
    const bool has_pager = last_.paging.control != no_node;
    auto next = co_await turn_page(search_.setup().web, visit, search_.reader(), search_.source().source.url, last_);
    if (!next) co_return;
    const auto before = number_;
    goes_on = co_await take(std::move(*next));
    if (!goes_on && has_pager && before == 1 && !is_stopped_ && ending_.is_answer() && claimed_ > shown_) {
      ending_ = {Outcome::capped, "its pager brought nothing new"};
    }
  }
}

Task<Ending> Pages::read(Reply first, long number) {
  number_ = number;
  if (number == 0) claimed_ = first.claimed;
  const auto site = site_of(first.page ? first.page->response.url : search_.source().source.url);
  bool goes_on = co_await take(std::move(first));
  while (goes_on && last_.paging.request && !(search_.is_replaying() && claimed_ == shown_)) {
    auto request = *last_.paging.request;
    if (site_of(request.url) != site && !search_.is_replaying()) {
      ending_ = {Outcome::capped, "its next page is on another site"};
      break;
    }
    auto next = co_await search_.fetch_page(std::move(request), number_);
    goes_on = co_await take(std::move(next));
  }
  goes_on &= ending_.is_answer();
  if (goes_on && needs_browser() && search_.setup().web.mode() != RenderMode::never) {
    const Reply last = last_;
    const Search::Turn turn = [this](Visit& visit, Reply drawn) { return turn_in_browser(visit, std::move(drawn)); };
    const auto failure = co_await search_.reopen(ask_, last, turn);
    if (failure) ending_ = {Outcome::failed, failure->message};
  } else if (goes_on && last_.paging.has_more && !last_.paging.request && !claimed_) {
    ending_ = {Outcome::capped, "its next page needs a script"};
  }
  co_await flush();
  co_return ending_;
}

}  // namespace trawl
