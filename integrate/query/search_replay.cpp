#include <algorithm>

#include "core/html/parser.h"
#include "integrate/query/json_columns.h"
#include "integrate/query/search.h"

/// The part of `Search` that learns and sends a script's request.
namespace trawl {
namespace {

constexpr std::size_t most_replays = 8;

bool reproduces(const std::vector<Record>& read, const std::vector<Record>& drawn) {
  const auto same_value = [](auto& a, auto& b) { return a.first == b.first && a.second.text == b.second.text; };
  return std::ranges::equal(read, drawn,
                            [&](auto& a, auto& b) { return std::ranges::equal(a.fields, b.fields, same_value); });
}

}  // namespace

Reply Search::read_replayed(const LoadedPage& page, const Replay& replay, long number) const {
  auto json = page.response.ok() && !replay.columns.empty()
                  ? read_by_columns(page.response, replay.columns, setup_.matcher)
                  : std::nullopt;
  auto reply = json ? std::move(*json) : reader_.read(page);
  if (!json && !replay.columns.empty() && reply.ending.is_answer()) {
    return {{Outcome::broken, "its script's request is answered in another way now"}};
  }
  auto& paging = reply.paging;
  if (replay.page_step > 0 && !reply.records.empty() && (json || !paging.request)) {
    paging = {.request = request_of(replay, slots_, number + 1), .has_more = true};
  } else if (paging.request && json) {
    paging.request->headers = request_of(replay, slots_, 0)->headers;
    if (replay.method != "GET") paging.request.reset();
  }
  // A fragment says nothing of the page's layout.
  reply.wrapper = {};
  paging.control = no_node;
  return reply;
}

Task<std::optional<Reply>> Search::learn_request(const Visit& visit, const LoadedPage& form_page, const Reply& drawn) {
  auto& web = setup_.web;
  if (drawn.records.empty() || !drawn.ending.is_answer() || source_.handling.is_pinned ||
      web.mode() == RenderMode::always) {
    co_return std::nullopt;
  }
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the page may add to them while we wait.
  const auto exchanges = visit.exchanges();
  auto tokens = tokens_of(*form_page.document, web.fetcher().cookies(form_page.response.url));
  for (const auto& [request, response] : exchanges) {
    const auto page = co_await web.parse(response);
    auto learned = co_await web.workers().compute([&, &request = request]() -> std::optional<Reply> {
      const auto json = read_json_reply(page.response.body, page.response.url, nullptr);
      auto replay = learn_replay(request, drawn.translation, tokens, std::ssize(json ? json->records : drawn.records));
      const auto columns = json && replay ? learn_columns(page.response, drawn.records, setup_.matcher) : std::nullopt;
      if (!replay || !page.response.ok() || (json && !columns)) return std::nullopt;
      replay->columns = columns.value_or(JsonColumns());
      slots_ = slots_of(drawn.translation);
      slots_.insert(tokens.begin(), tokens.end());
      auto reply = read_replayed(page, *replay, 0);
      const bool has_all = reply.records.size() > drawn.records.size() || reply.claimed == std::ssize(reply.records);
      const bool has_more = drawn.paging.has_more || std::max(drawn.claimed, reply.claimed) > std::ssize(reply.records);
      if ((!json && !reproduces(reply.records, drawn.records)) || reply.records.empty() ||
          (has_more && !reply.paging.request && !has_all && !drawn.says_too_many)) {
        return std::nullopt;
      }
      replay_ = std::move(replay);
      return reply;
    });
    if (!learned) continue;
    auto& replays = source_.handling.replays;
    replays.insert(replays.begin(), *replay_);
    replays.resize(std::min(replays.size(), most_replays));
    learned->translation = drawn.translation;
    learned->headings = drawn.headings;
    learned->other_text = drawn.other_text;
    learned->columns = drawn.columns;
    learned->wrapper = drawn.wrapper;
    learned->is_wrapped = drawn.is_wrapped;
    if (!learned->claimed) learned->claimed = drawn.claimed;
    co_return learned;
  }
  co_return std::nullopt;
}

Task<std::optional<Reply>> Search::submit_replay(const Ask& ask) {
  auto& replays = source_.handling.replays;
  if (replays.empty() || setup_.web.mode() == RenderMode::always) co_return std::nullopt;
  auto translated = translate(setup_.pack, source_, {}, ask);
  auto* translation = std::get_if<Translation>(&translated);
  const auto found =
      std::ranges::find_if(replays, [&](const Replay& own) { return translation && serves(own, *translation); });
  if (found == replays.end()) co_return std::nullopt;
  replay_ = *found;
  // The second try has the cookies of the form's page, and its newest tokens.
  for (const bool is_last : {false, true}) {
    slots_ = slots_of(*translation);
    if (is_last) form_page_.forget();
    if (is_last || needs_tokens(*replay_)) {
      const LoadedPage& page = *co_await form_page_.get(false);
      if (!page.response.ok()) co_return std::nullopt;
      slots_.merge(tokens_of(*page.document, setup_.web.fetcher().cookies(page.response.url)));
    }
    auto request = request_of(*replay_, slots_, 0);
    if (!request) break;
    add_referrer(*request, source_.source.url);
    auto reply = co_await fetch_page(std::move(*request), 0);
    const auto& [outcome, detail] = reply.ending;
    if (outcome <= Outcome::empty || detail == behind_bot_check.detail || detail.starts_with(robots_refusal) ||
        source_.handling.is_pinned || setup_.web.fetcher().is_spent()) {
      if (source_.handling.is_pinned && !is_last && outcome > Outcome::empty && detail != behind_bot_check.detail) {
        continue;
      }
      reply.translation = std::move(*translation);
      co_return reply;
    }
  }
  replays.erase(found);
  co_return std::nullopt;
}

}  // namespace trawl
