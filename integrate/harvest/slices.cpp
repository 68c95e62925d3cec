#include "integrate/harvest/slices.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/base/hash.h"
#include "core/text/ascii.h"
#include "core/url/percent.h"
#include "integrate/query/pages.h"

namespace trawl {
namespace {

using Json = nlohmann::json;

std::string memo_name(const Slice& slice) {
  std::string name;
  for (const auto& setting : slice.settings) name += setting.key + '=' + setting.value + '\n';
  return name;
}

/// A page that is asked for by its number alone belongs to whatever the session searched for last.
bool stands_alone(const Request& request, const Slice& slice) {
  const auto sent = percent_decode(replace_all(request.url.target() + request.body, "+", " "));
  return is_utf8(request.body) &&
         std::ranges::all_of(slice.settings, [&](auto& setting) { return contains(sent, setting.value); });
}

std::string dumped(const Json& summary) { return summary.dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace

struct Slices::Progress {
  const Slice& slice;
  Catch so_far;
  long pages = 0;
  std::optional<Request> next;

  void add(const Json& summary) {
    if (summary.contains("outcome")) {
      so_far.ending = {outcome_names.find(summary["outcome"].get<std::string>()).value_or(Outcome::failed),
                       summary["detail"]};
      so_far.says_too_many |= summary["too_many"].get<bool>();
      so_far.is_whole = true;
      return;
    }
    if (pages++ == 0) {
      so_far.signature = summary["signature"];
      if (summary.contains("claimed")) so_far.claimed = summary["claimed"].get<long>();
    }
    so_far.shown += summary["shown"].get<long>();
    so_far.says_too_many |= summary["too_many"].get<bool>();
    so_far.has_cents |= summary["cents"].get<bool>();
    for (const RowId id : summary["ids"]) so_far.ids.push_back(id);
    const auto url = parse_url(summary.value("url", ""));
    next = url ? std::optional(Request{*url, summary["method"], summary["headers"], summary["body"]}) : std::nullopt;
  }
};

Slice Slice::with(const std::vector<Setting>& more, const std::string& their_name) const {
  Slice narrower{settings, name.empty() ? their_name : name + ", " + their_name};
  for (const auto& setting : more) {
    std::erase_if(narrower.settings, [&](const Setting& own) { return own.key == setting.key; });
    narrower.settings.push_back(setting);
  }
  return narrower;
}

Task<> Slices::store_page(Reply& page, const Query& sent, Progress& progress) {
  static const RE2 cents(R"(\d[.,]\d\d(?:$|[^\d./-]))");
  obstacle_ = conversation_.unknown_column(ledger_.query);
  if (obstacle_) throw Cancelled();  // NOLINT(bugprone-std-exception-baseclass)
  Answer answer;
  co_await conversation_.add_page(page, ledger_.query, sent, limits_, answer);
  has_left_out_ |= answer.has_left_out;
  Json summary{{"shown", page.records.size()},
               {"too_many", page.says_too_many},
               {"cents", RE2::PartialMatch(page.records.front().text, cents)}};
  if (page.claimed) summary["claimed"] = *page.claimed;
  if (const auto& next = page.paging.request;
      next && !conversation_.search().is_replaying() && stands_alone(*next, progress.slice)) {
    summary.update(
        {{"url", next->url.text()}, {"method", next->method}, {"headers", next->headers}, {"body", next->body}});
  }
  co_await lease_.commit([&](Database& database) {
    const auto ids = ledger_.file(database, answer.records);
    auto signature = stable_hash(std::to_string(page.records.size()));
    for (const RowId id : ids) signature = stable_hash(std::to_string(id) + ' ', signature);
    if (ids.size() < page.records.size()) signature = stable_hash(page.records.front().text, signature);
    summary.update({{"ids", ids}, {"signature", signature}});
    add_harvested_page(database, ledger_.occasion, memo_name(progress.slice), progress.pages, dumped(summary));
    if (progress.pages == 0) save_learning(database, conversation_);
  });
  progress.add(summary);
  found_.insert(summary["ids"].begin(), summary["ids"].end());
  if (on_progress) on_progress();
}

Task<> Slices::read(const Slice& slice, const ReadsOn& reads_on, Progress& progress) {
  auto& search = conversation_.search();
  const Ask ask{ledger_.query, search.source().handling.guess, slice.settings, true};
  Reply reply;
  if (progress.next && ledger_.query.empty()) {
    search.expect(ask);
    reply = co_await search.fetch_page(*progress.next, progress.pages);
  }
  if (reply.records.empty()) {
    progress.so_far = {};
    progress.pages = 0;
    reply = co_await search.submit(ask);
  }
  const auto sent = reply.translation.sent;
  // Beside "nothing found" or an error, a site may list anything.
  if (reply.says_none && !reply.is_wrapped && !reply.records.empty() && !reply.claimed && !slice.settings.empty()) {
    reply = {{Outcome::empty}};
  }
  auto ending = reply.ending;
  bool says_too_many = reply.says_too_many;
  bool is_cut = false;
  if (!reply.records.empty()) {
    Pages pages(search, ask, LONG_MAX, [&](Reply& page) -> Task<bool> {
      co_await store_page(page, sent, progress);
      is_cut = progress.pages == 1 && (page.paging.has_more || page.may_scroll) && !reads_on(progress.so_far);
      co_return !is_cut;
    });
    ending = co_await pages.read(std::move(reply), progress.pages);
  }
  progress.so_far.ending = ending;
  if (is_cut || ending.outcome == Outcome::failed || ending.outcome == Outcome::blocked) co_return;
  const Json summary{
      {"outcome", outcome_names[ending.outcome]}, {"detail", ending.detail}, {"too_many", says_too_many}};
  co_await lease_.commit([&](Database& database) {
    add_harvested_page(database, ledger_.occasion, memo_name(slice), progress.pages, dumped(summary));
  });
  progress.add(summary);
}

Task<Catch> Slices::take(const Slice& slice, const ReadsOn& reads_on) {
  Progress progress{slice};
  const auto stored = co_await store_.transact(
      [&](Database& database) { return harvested_pages(database, ledger_.occasion, memo_name(slice)); });
  for (const auto& summary : stored) progress.add(Json::parse(summary));
  auto& got = progress.so_far;
  found_.insert(got.ids.begin(), got.ids.end());
  if (got.is_whole || (progress.pages == 1 && !reads_on(got))) co_return std::move(got);
  const auto& fetcher = conversation_.search().setup().web.fetcher();
  constexpr int most_tries = 2;
  constexpr int most_failures = 6;
  for (int tries = 1; tries <= most_tries && (tries == 1 || got.ending.outcome == Outcome::failed); ++tries) {
    co_await read(slice, reads_on, progress);
    failures_ = got.ending.outcome == Outcome::failed ? failures_ + 1 : 0;
    const bool is_wall = got.ending.outcome == Outcome::blocked;
    if (is_wall || failures_ == most_failures) obstacle_ = got.ending;
    if (obstacle_ || (fetcher.is_spent() && !got.is_whole)) {
      throw Cancelled();  // NOLINT(bugprone-std-exception-baseclass)
    }
  }
  co_return std::move(got);
}

Task<Catch> Slices::glance(const Slice& slice) {
  const ReadsOn never = [](const Catch&) { return false; };
  co_return co_await take(slice, never);
}

Task<std::vector<std::string>> Slices::texts_of(const RowIds& ids) {
  co_return co_await store_.transact([&](Database& database) {
    std::vector<std::string> texts;
    for (const auto& observation : read_observations(database, ids)) {
      auto& text = texts.emplace_back();
      for (const auto& [name, value] : observation.fields) {
        text += name == "url" || name == "image" || name == currency_field ? "" : value.text + " | ";
      }
    }
    return texts;
  });
}

}  // namespace trawl
