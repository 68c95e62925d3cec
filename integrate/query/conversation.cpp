#include "integrate/query/conversation.h"

#include <algorithm>
#include <set>

#include "integrate/query/attempts.h"
#include "integrate/query/verification.h"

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

Task<Answer> ask_part(Search& search, const Pack& pack, const Query& query, Guess& guess) {
  auto reply = co_await first_reply(search, pack, query, guess);
  Answer answer{reply.ending};
  if (!reply.ending.is_answer()) co_return answer;
  co_await search.read_on(reply);
  auto verification = verify(reply.records, with_defaults(pack, query), reply.translation.sent);
  answer = {reply.ending, std::move(verification.kept), reply.claimed};
  if (!reply.is_wrapped && verification.contrary == 0 && !answer.records.empty()) answer.wrapper = reply.wrapper;
  std::set<std::string_view> shown;
  for (const auto& record : reply.records) shown.insert(record.text);
  if (verification.unknown > 0 && answer.records.empty()) {
    answer.ending = verification.objection();
  } else if (reply.ending.outcome == Outcome::complete && reply.claimed > std::ssize(shown)) {
    answer.ending = {Outcome::capped,
                     fmt::format("it showed {} of the {} that it claims", shown.size(), *reply.claimed)};
  } else if (verification.unknown > 0 && answer.ending.detail.empty()) {
    answer.ending.detail = fmt::format("left out {} that show no {}", verification.unknown, verification.unknown_field);
  }
  co_return answer;
}

/// A part that went wrong decides the whole, and one that was empty counts only if all were.
void add_part(Answer& whole, Answer part) {
  const auto weight = [](const Ending& ending) {
    return ending.outcome == Outcome::empty ? -1 : static_cast<int>(ending.outcome);
  };
  if (weight(part.ending) > weight(whole.ending)) whole.ending = std::move(part.ending);
  if (!part.wrapper.record.empty()) whole.wrapper = std::move(part.wrapper);
  if (part.claimed) whole.claimed = whole.claimed.value_or(0) + *part.claimed;
  std::move(part.records.begin(), part.records.end(), std::back_inserter(whole.records));
}

}  // namespace

Task<Answer> ask_source(Web& web, const Judge& judge, const FieldMatcher& matcher, const MappedSource& source,
                        const Query& query) {
  Answer answer{{Outcome::empty}};
  if (std::none_of(query.begin(), query.end(),
                   [&](auto& condition) { return mapping_to_take(source, *condition.field); })) {
    answer.ending = takes_no_condition;
    co_return answer;
  }
  Search search(web, judge, matcher, source);
  Guess guess;
  const auto parts = split_query(source, query);
  for (const auto& part : parts) {
    add_part(answer, co_await ask_part(search, matcher.pack(), part, guess));
    if (answer.ending.is_fault()) break;
  }
  if (answer.ending.outcome == Outcome::broken || answer.ending.outcome == Outcome::empty) {
    answer.ending = missing_condition(matcher.pack(), source, query).value_or(answer.ending);
  }
  if (!answer.wrapper.record.empty() && !source.source.wrapper.record.empty() && answer.ending.detail.empty()) {
    answer.ending.detail = "its layout has changed, and was learned anew";
  }
  co_return answer;
}

}  // namespace trawl
