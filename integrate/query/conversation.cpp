#include "integrate/query/conversation.h"

#include <algorithm>

#include "core/base/hash.h"
#include "core/text/ascii.h"
#include "extract/walk/page_walk.h"
#include "integrate/query/known_answers.h"
#include "integrate/query/pages.h"
#include "integrate/query/relearning.h"
#include "integrate/query/widening.h"

namespace trawl {
namespace {

/// A form that is left without part of the key, such as the date, is not at fault for refusing.
std::optional<Ending> missing_condition(const Pack& pack, const MappedSource& source, const Query& query) {
  for (const auto& name : pack.key) {
    if (pack.field(name)->type == FieldType::date && source.attribute_for(name) && !is_given(query, name)) {
      return Ending{Outcome::unsupported, "its form needs a " + name};
    }
  }
  return std::nullopt;
}

/// Sums of these are the same for the same records in any order.
std::uint64_t digest_of(const Reply& page) {
  std::uint64_t sum = 0;
  for (const auto& record : page.records) sum += stable_hash(record.text);
  return sum;
}

/// A part that went wrong decides the whole, and one that was empty counts only if all were.
int weight_of(const Ending& ending) { return ending.outcome == Outcome::empty ? -1 : static_cast<int>(ending.outcome); }

}  // namespace

std::optional<Ending> foregone_ending(const Pack& pack, const MappedSource& source, const Query& query) {
  const auto may_be_taken = [&](const Condition& condition) {
    return mapping_to_take(source, *condition.field) ||
           std::ranges::count(source.mappings, condition.name(), &Mapping::field) > 0;
  };
  return pack.is_plain() || std::ranges::any_of(query, may_be_taken) ? std::nullopt : std::optional(takes_no_condition);
}

std::optional<Ending> Conversation::unknown_column(const Query& query) const {
  const auto unknown = std::ranges::find_if(query, [&](const Condition& own) {
    return own.name() != keyword_field && std::ranges::count(source_.handling.columns, own.name()) == 0 &&
           std::ranges::count(source_.mappings, own.name(), &Mapping::field) == 0;
  });
  return search_.setup().matcher || unknown == query.end() ? std::nullopt : std::optional(cannot_tell(unknown->name()));
}

Task<> Conversation::add_page(Reply& page, const Query& query, const Query& sent, const Limits& limits,
                              Answer& answer) {
  constexpr int most_mute_pages = 5;
  const auto& setup = search_.setup();
  const auto conditions = with_defaults(setup.pack, query);
  auto formats = search_.reader().expected.formats;
  for (const auto& record : setup.matcher ? std::span<Record>() : page.records) {
    for (const auto& condition : query) formats.learn(condition.field->type, text_of(record.fields, condition.name()));
  }
  auto verification = verify(setup.pack, page.records, conditions, sent, formats);
  std::ranges::move(verification.kept, std::back_inserter(answer.records));
  for (auto& doubt : verification.doubts) {
    if (std::ssize(answer.records) >= limits.most_records) break;
    if (mute_pages_ < most_mute_pages && doubt.record->fields.contains("url")) {
      std::vector records{*doubt.record};
      co_await read_details(setup.web, setup.matcher, source_.source.url, records.front());
      auto again = verify(setup.pack, records, conditions, sent, formats);
      mute_pages_ = again.doubts.empty() ? INT_MIN : mute_pages_ + 1;
      std::ranges::move(again.kept, std::back_inserter(answer.records));
      if (again.doubts.empty()) continue;
      doubt.finding = std::move(again.doubts.front().finding);
      doubt.was_sent = again.doubts.front().was_sent;
    }
    if (doubt.was_sent || limits.keeps_unverified) {
      answer.records.push_back(std::move(doubt.finding));
    } else {
      ++left_out_;
      answer.has_left_out = true;
      unknown_field_ = doubt.finding.unverified.front();
    }
  }
}

Task<Ending> Conversation::ask_part(Ask ask, const Limits& limits, Answer& answer) {
  const auto& query = ask.query;
  auto reply = co_await first_reply(search_, ask, heeded_);
  if (reply.claimed && reply.ending.outcome <= Outcome::empty) {
    answer.claimed = answer.claimed.value_or(0) + *reply.claimed;
  }
  if (reply.records.empty() || reply.ending.outcome > Outcome::capped) co_return reply.ending;
  const auto claimed = reply.claimed;
  const auto sent = reply.translation.sent;
  const bool is_new_layout = search_.learn_from(reply);
  if (const auto unknown = unknown_column(query)) co_return *unknown;
  ask.guess = source_.handling.guess;
  bool has_more = false;
  std::uint64_t digest = 0;
  Pages pages(search_, ask, limits.most_pages, [&](Reply& page) -> Task<bool> {
    answer.shown += std::ssize(page.records);
    has_more = page.paging.has_more || page.may_scroll;
    digest += digest_of(page);
    co_await add_page(page, query, sent, limits, answer);
    co_return std::ssize(answer.records) < limits.most_records;
  });
  auto ending = co_await pages.read(std::move(reply));
  const long shown = pages.shown();
  if (ending.outcome != Outcome::complete) co_return ending;
  if (pages.was_stopped() && (has_more || claimed > shown || mute_pages_ != 0) &&
      claimed != std::ssize(answer.records)) {
    ending = {Outcome::capped, "we stopped at --limit"};
  } else if (claimed > shown) {
    ending = {Outcome::capped, fmt::format("{} of {} claimed", shown, *claimed)};
  } else if (pages.says_too_many() && shown % 5 == 0 && (!claimed || shown >= source_.handling.cap)) {
    ending = {Outcome::capped, fmt::format("it says that it has more than these {}", shown)};
  } else if (shown == source_.handling.cap) {
    ending = {Outcome::capped, fmt::format("it never shows more than {}", shown)};
  } else if (is_new_layout) {
    ending.detail = "its layout has changed, and was learned anew";
  }
  constexpr long least_cap = 20;
  if (ending.outcome == Outcome::complete && shown >= least_cap && shown % (claimed ? 50 : 5) == 0 &&
      shown >= most_shown_ && !pages.was_stopped() && !is_of_trips(search_.setup().pack)) {
    const auto is_cap = co_await stops_at(shown, digest);
    if (is_cap == true) {
      ending = {Outcome::capped, fmt::format("it never shows more than {}", source_.handling.cap = shown)};
    }
    answer.has_left_out |= !is_cap;
  }
  most_shown_ = std::max(most_shown_, shown);
  co_return ending;
}

/// Whether a blank search, which has other records, ends at the same count. Nothing if that shows neither.
Task<std::optional<bool>> Conversation::stops_at(long count, std::uint64_t digest) {
  const Ask blank{.guess = source_.handling.guess};
  auto reply = co_await search_.submit(blank);
  if (reply.records.empty()) co_return std::nullopt;

  const bool claims_more = reply.claimed > count;
  long shown = 0;
  Pages pages(search_, blank, count, [&](Reply& page) -> Task<bool> {
    shown += std::ssize(page.records);
    digest -= digest_of(page);
    co_return shown <= count;
  });
  const auto ending = co_await pages.read(std::move(reply));
  most_shown_ = std::max(most_shown_, shown);
  if (shown > count) co_return false;
  co_return shown == count&& ending.is_answer() && (digest != 0 || claims_more) ? std::optional(true) : std::nullopt;
}

Task<> Conversation::ask_once(const Query& query, const Limits& limits, Answer& answer) {
  const auto& pack = search_.setup().pack;
  answer = {};
  left_out_ = 0;
  const auto [parts, unsearched] = submissions_for(pack, source_, query);
  for (const auto& part : parts) {
    const auto earlier = std::ssize(answer.records);
    const auto claimed_before = answer.claimed;
    auto ending = co_await ask_part(part, limits, answer);
    const auto brought = std::ssize(answer.records) - earlier;
    // Two bands share the records on their border.
    const auto is_repeat = [&](const Finding& own) {
      return std::ranges::count(answer.records.begin(), answer.records.begin() + earlier, own.fields,
                                &Finding::fields) > 0;
    };
    answer.records.erase(std::remove_if(answer.records.begin() + earlier, answer.records.end(), is_repeat),
                         answer.records.end());
    if (weight_of(ending) > weight_of(answer.ending)) answer.ending = std::move(ending);
    if (brought > 0 && std::ssize(answer.records) == earlier) answer.claimed = claimed_before;
    if (answer.ending.is_fault()) break;
  }
  if (!unsearched.empty() && answer.ending.is_answer()) {
    answer.ending = {Outcome::capped,
                     fmt::format("its form takes one {} at a time; name one, or harvest it", unsearched)};
  }
  if (answer.ending.outcome == Outcome::broken || answer.ending.outcome == Outcome::empty) {
    answer.ending = missing_condition(pack, source_, query).value_or(answer.ending);
  }
  if (left_out_ > 0 && !answer.ending.is_fault() && answer.records.empty() && mute_pages_ >= 0) {
    answer.ending = cannot_tell(unknown_field_);
  } else if (left_out_ > 0 && answer.ending.detail.empty()) {
    answer.ending.detail = fmt::format("left out {} that show no {} (--unverified)", left_out_, unknown_field_);
  }
}

Task<> Conversation::ask(const Query& query, const Limits& limits, Answer& answer) {
  if (const auto ending = foregone_ending(search_.setup().pack, source_, query)) {
    answer = {*ending};
    co_return;
  }
  const long before = search_.requests();
  co_await ask_once(query, limits, answer);
  if (answer.ending.outcome == Outcome::broken || answer.ending.outcome == Outcome::ignored) {
    const bool has_changed = co_await relearn();
    if (has_changed) co_await ask_once(query, limits, answer);
    if (has_changed && has_new_form_ && answer.ending.detail.empty()) {
      answer.ending.detail = "its form has changed, and was learned anew";
    }
  }
  if (answer.records.empty() || answer.ending.is_fault()) co_return;
  remember_answer(source_.handling, query);
  source_.handling.usual_requests = search_.requests() - before;
}

Task<bool> Conversation::relearn() {
  if (source_.handling.is_pinned || std::exchange(has_relearned_, true)) co_return false;
  const bool had_replays = !source_.handling.replays.empty();
  search_.start_afresh();
  heeded_.clear();
  has_new_form_ = co_await relearn_form(search_.setup(), source_);
  co_return has_new_form_ || had_replays;
}

/// Nothing if the site failed, and so showed neither.
Task<std::optional<bool>> Conversation::finds_any(const std::vector<Query>& probes) {
  for (const auto& probe : probes) {
    const auto submissions = submissions_for(search_.setup().pack, source_, probe);
    for (const auto& ask : submissions.asks) {
      const auto reply = co_await search_.submit(ask);
      if (reply.ending.outcome == Outcome::failed || reply.ending.outcome == Outcome::blocked) co_return std::nullopt;
      const auto verification = verify(search_.setup().pack, reply.records, probe, reply.translation.sent);
      if (reply.says_too_many || (verification.contrary < reply.records.size() && !reply.says_none)) co_return true;
    }
  }
  co_return false;
}

Task<std::optional<Ending>> Conversation::doubt_emptiness(const Query& query) {
  const auto& pack = search_.setup().pack;
  auto probes = known_queries(pack, source_.handling, samples_, query);
  if (probes.empty()) probes = known_queries(pack, source_.handling, samples_, {});
  // Other fields show less, but nothing at all is known of a source that has never answered.
  if (probes.empty()) co_return std::nullopt;
  const auto known = join(words_of(probes.front()), " ");
  std::erase_if(probes, [&](const Query& probe) { return words_of(probe) == words_of(query); });
  // A key that a shop has dropped says little of the shop. One that lists all for a blank form has heeded ours.
  const bool is_lookup = std::ranges::any_of(query, [](auto& own) { return own.field->type == FieldType::code; });
  if (is_lookup && probes.empty()) probes = known_queries(pack, {}, samples_, {});
  if (const auto example = parse_example(pack);
      example && (is_lookup || names_in(words_of(*example)) == names_in(words_of(query)))) {
    if (words_of(*example) != words_of(query)) probes.push_back(*example);
  }
  if (!missing_condition(pack, source_, {})) probes.emplace_back();
  const auto works = co_await finds_any(probes);
  if (works == true) co_return std::nullopt;
  if (!works) {
    co_return Ending{Outcome::failed, "it found nothing, and then failed as we checked that its search works"};
  }
  const bool has_changed = co_await relearn();
  if (has_changed) co_return Ending{Outcome::complete};
  co_return Ending{Outcome::broken, fmt::format("it finds nothing even for {}, which it had records for", known)};
}

Task<Answer> Conversation::test() {
  const auto& pack = search_.setup().pack;
  auto probes = known_queries(pack, source_.handling, samples_, {});
  const bool is_known = !probes.empty();
  if (const auto example = parse_example(pack)) probes.push_back(*example);
  const Limits first_page{.most_records = 1};
  Answer answer{{Outcome::unsupported, "we know of no query that it takes"}};
  for (const auto& probe : probes) {
    Answer own;
    co_await ask(probe, first_page, own);
    if (own.shown > 0 && !own.ending.is_fault()) {
      own.ending = {Outcome::complete, has_new_form_ ? "its form has changed, and was learned anew"
                                                     : "it answers " + join(words_of(probe), " ")};
      co_return own;
    }
    if (answer.ending.outcome == Outcome::unsupported || own.ending.is_fault()) answer = own;
    if (own.ending.is_fault()) co_return answer;
  }
  if (is_known && answer.ending.outcome == Outcome::empty) {
    const bool has_changed = co_await relearn();
    if (has_changed) co_return co_await test();
    answer.ending = {Outcome::broken, fmt::format("it finds nothing for {}, which it had records for",
                                                  join(words_of(probes.front()), " "))};
  } else if (!is_known && answer.ending.outcome != Outcome::complete) {
    const Ask blank{.guess = source_.handling.guess};
    const auto reply = co_await search_.submit(blank);
    if (reply.ending.outcome <= Outcome::capped) answer = {{Outcome::complete, "it answers a blank search"}};
    if (reply.ending.is_fault() && !reply.is_rejected && probes.empty()) answer.ending = reply.ending;
  }
  co_return answer;
}

}  // namespace trawl
