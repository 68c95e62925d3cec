#include "integrate/query/conversation.h"

#include <algorithm>

#include "core/domain/dates.h"
#include "integrate/query/search.h"
#include "integrate/query/verification.h"

namespace trawl {
namespace {

const Ending unheeded{Outcome::ignored, "its answer does not depend on the query"};

bool same_texts(const std::vector<Record>& a, const std::vector<Record>& b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(), [](auto& x, auto& y) { return x.text == y.text; });
}

/// What is wrong with the day that the reply is for, where its records do not show one.
std::optional<Ending> check_dates(const Reply& reply) {
  for (const auto& condition : reply.translation.sent) {
    const auto& date = condition.value.text;
    if (condition.field->type != FieldType::date || shows_date(reply.other_text + reply.headings, date)) continue;
    const auto shows_it = [&](const Record& record) {
      return record.fields.contains(condition.name()) || shows_date(record.text, date);
    };
    if (std::any_of(reply.records.begin(), reply.records.end(), shows_it)) continue;
    if (reply.translation.doubtful_date == date) {
      return Ending{Outcome::unsupported,
                    "neither its form nor its answer shows whether the day or the month comes first"};
    }
    const auto is_headed = [&](const Condition& other) {
      return other.field->type == FieldType::date && shows_date(reply.headings, other.value.text);
    };
    if (!reply.records.empty() && !dates_in(reply.headings).empty() &&
        std::none_of(reply.translation.sent.begin(), reply.translation.sent.end(), is_headed)) {
      return Ending{Outcome::ignored, "it answers for another date"};
    }
  }
  return std::nullopt;
}

/// Submits, and turns the ending into `ignored` if the records are not for this query.
Task<Reply> submit_checked(Search& search, const Query& query, Guess guess) {
  auto reply = co_await search.submit(query, guess);
  if (!reply.ending.is_answer()) co_return reply;
  if (auto wrong = check_dates(reply)) reply.ending = std::move(*wrong);
  if (reply.records.empty() || !reply.ending.is_answer()) co_return reply;

  const auto verification = verify(reply.records, query, reply.translation.sent);
  if (verification.contrary == reply.records.size()) {
    reply.ending = unheeded;
  } else if (verification.contrary > 0 ||
             !(verification.is_confirmed || echoes_query(reply.headings, reply.translation.sent))) {
    if (const auto control = control_query(query)) {
      const auto other = co_await search.submit(*control, guess);
      if (same_texts(reply.records, other.records)) reply.ending = unheeded;
    }
  }
  co_return reply;
}

/// Of two tries that brought no records to keep, whether `a` tells more. An error may be about our guess, so "nothing
/// found" outweighs it; but not a doubt whether the site understood.
bool tells_more(const Reply& a, const Reply& b) {
  const auto rank = [](const Reply& reply) {
    return reply.ending.outcome == Outcome::unsupported ? 3 : reply.ending.outcome == Outcome::empty ? 2 : 1;
  };
  return rank(a) > rank(b);
}

Task<Reply> first_reply(Search& search, const Query& query, Guess& guess) {
  std::optional<Reply> best;
  Translation first;
  const Guess tries[] = {guess,
                         {guess.other_spelling, !guess.local_dates},
                         {!guess.other_spelling, guess.local_dates},
                         {!guess.other_spelling, !guess.local_dates}};
  for (const Guess attempt : tries) {
    if ((attempt.local_dates != guess.local_dates && !first.guessed_format) ||
        (attempt.other_spelling != guess.other_spelling && !first.guessed_spelling)) {
      continue;
    }
    auto reply = co_await submit_checked(search, query, attempt);
    const Outcome outcome = reply.ending.outcome;
    if (outcome <= Outcome::capped) guess = attempt;
    if (outcome <= Outcome::capped || outcome == Outcome::failed || outcome == Outcome::blocked) co_return reply;
    if (!best) first = reply.translation;
    if (!best || tells_more(reply, *best)) best = std::move(reply);
  }
  co_return std::move(*best);
}

Task<Answer> ask_part(Search& search, const Query& query, Guess& guess) {
  auto reply = co_await first_reply(search, query, guess);
  Answer answer{reply.ending};
  if (!reply.ending.is_answer()) co_return answer;
  co_await search.read_on(reply);
  auto verification = verify(reply.records, query, reply.translation.sent);
  answer = {reply.ending, std::move(verification.kept), reply.claimed};
  if (verification.unknown > 0 && answer.records.empty()) {
    answer.ending = {Outcome::unsupported, "its records do not show their " + verification.unknown_field};
  } else if (reply.ending.outcome == Outcome::complete && reply.claimed > std::ssize(reply.records)) {
    answer.ending = {Outcome::capped,
                     fmt::format("it showed {} of the {} that it claims", reply.records.size(), *reply.claimed)};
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
  if (part.claimed) whole.claimed = whole.claimed.value_or(0) + *part.claimed;
  std::move(part.records.begin(), part.records.end(), std::back_inserter(whole.records));
}

}  // namespace

Task<Answer> ask_source(Web& web, const FieldMatcher& matcher, const MappedSource& source, const Query& query) {
  Answer answer{{Outcome::empty}};
  if (std::none_of(query.begin(), query.end(),
                   [&](auto& condition) { return source.attribute_for(condition.name()); })) {
    answer.ending = takes_no_condition;
    co_return answer;
  }
  Search search(web, matcher, source);
  Guess guess;
  const auto parts = split_query(source, query);
  for (const auto& part : parts) {
    add_part(answer, co_await ask_part(search, part, guess));
    if (answer.ending.is_fault()) break;
  }
  co_return answer;
}

}  // namespace trawl
