#include "integrate/query/attempts.h"

#include <algorithm>

#include "core/domain/dates.h"
#include "core/text/ascii.h"
#include "integrate/query/probes.h"
#include "integrate/query/verification.h"

namespace trawl {
namespace {

bool confirms_date(const Reply& reply, const Condition& condition) {
  const auto& date = condition.value.text;
  // A page that repeats what was typed has not shown that it understood.
  const auto& typed = reply.translation.guessed_date;
  const auto text = reply.other_text + reply.headings;
  return shows_date(typed.empty() || !reply.records.empty() ? text : replace_all(text, typed, ""), date) ||
         std::any_of(reply.records.begin(), reply.records.end(),
                     [&](const Record& record) { return shows_date(record.text, date); });
}

bool shows_a_sent_date(const Reply& reply) {
  return std::any_of(reply.translation.sent.begin(), reply.translation.sent.end(), [&](const Condition& sent) {
    return sent.field->type == FieldType::date && confirms_date(reply, sent);
  });
}

/// One source's tries at one query.
class Attempts {
 public:
  Attempts(Search& search, const Pack& pack, const Query& query) : search_(search), pack_(pack), query_(query) {}

  Task<Reply> run(Guess& guess) {
    auto best = co_await submit_checked(guess);
    const auto others = other_guesses(guess, best.translation);
    Guess best_guess = guess;
    bool is_strict = false;
    for (auto next = others.begin(); next != others.end() && !is_final(best); ++next) {
      auto reply = co_await submit_checked(*next);
      is_strict = is_strict || (next->date_format != best_guess.date_format && rank(reply) != rank(best));
      if (!is_final(reply) && rank(reply) <= rank(best)) continue;
      best = std::move(reply);
      best_guess = *next;
    }
    if (best.ending.outcome <= Outcome::capped) guess = best_guess;
    // "Nothing found" may be all that a site says of a value that it cannot read. One that tells formats apart can.
    const auto& sent = best.translation;
    const bool doubts_date =
        !sent.guessed_date.empty() && !shows_a_sent_date(best) && (!is_strict || sent.is_date_doubtful);
    if (best.ending.outcome == Outcome::empty && (doubts_date || (sent.guessed_spelling && sent.expects_suggestion))) {
      const bool works = co_await finds_other_routes(best_guess);
      if (!works) {
        best.ending = {Outcome::unsupported, "it finds nothing, and we cannot tell how it wants its values written"};
      }
    }
    co_return best;
  }

 private:
  static std::vector<Guess> other_guesses(Guess first, const Translation& translation) {
    std::vector<Guess> guesses;
    for (int format = 0; format < (translation.guessed_date.empty() ? 1 : Guess::date_formats); ++format) {
      const int own = (first.date_format + format) % Guess::date_formats;
      if (format > 0) guesses.push_back({first.other_spelling, own});
      if (translation.guessed_spelling) guesses.push_back({!first.other_spelling, own});
    }
    return guesses;
  }

  /// Whether another reading of the form could change nothing.
  static bool is_final(const Reply& reply) {
    const Outcome outcome = reply.ending.outcome;
    return outcome <= Outcome::capped || outcome == Outcome::failed || outcome == Outcome::blocked || reply.is_missing;
  }

  /// An error may be about our guess, so "nothing found" outweighs it; but not records that we could not use.
  static std::ptrdiff_t rank(const Reply& reply) {
    constexpr Outcome rising[] = {Outcome::broken, Outcome::ignored, Outcome::empty, Outcome::unsupported};
    return std::find(std::begin(rising), std::end(rising), reply.ending.outcome) - std::begin(rising);
  }

  Task<bool> finds_records(const std::optional<Query>& probe, Guess guess) {
    if (!probe) co_return false;
    const auto reply = co_await search_.submit(*probe, guess);
    co_return reply.ending.is_answer() &&
        verify(reply.records, *probe, reply.translation.sent).contrary < reply.records.size();
  }

  Task<bool> finds_other_routes(Guess guess) {
    const std::optional<Query> probes[] = {control_query(query_), with_example_values(pack_, query_)};
    for (const auto& probe : probes) {
      const bool found = co_await finds_records(probe, guess);
      if (found) co_return true;
    }
    co_return false;
  }

  Task<Reply> submit_checked(Guess guess) {
    auto reply = co_await search_.submit(query_, guess);
    if (reply.records.empty() || !reply.ending.is_answer()) co_return reply;
    auto objection = co_await object_to(reply, guess);
    if (!objection) co_return reply;
    // Flights for another day, or popular ones, are what a site shows beside saying that it has none.
    reply.ending =
        objection->outcome == Outcome::ignored && reply.says_none ? Ending{Outcome::empty} : std::move(*objection);
    reply.records.clear();
    reply.next.reset();
    reply.claimed.reset();
    co_return reply;
  }

  /// Why the records of `reply` cannot be taken for an answer, if they cannot.
  Task<std::optional<Ending>> object_to(const Reply& reply, Guess guess) {
    const Ending unheeded{Outcome::ignored, "its answer does not depend on the query"};
    const auto& sent = reply.translation.sent;
    const auto verification = verify(reply.records, query_, sent);
    if (verification.contrary == reply.records.size()) co_return unheeded;
    const auto is_unknown = [&](const Condition& condition) { return condition.name() == verification.unknown_field; };
    if (verification.kept.empty() && std::any_of(sent.begin(), sent.end(), is_unknown)) {
      co_return verification.objection();
    }

    const bool has_date =
        std::any_of(sent.begin(), sent.end(), [](auto& own) { return own.field->type == FieldType::date; });
    if (has_date && !shows_a_sent_date(reply)) {
      if (!dates_in(reply.headings).empty()) co_return Ending{Outcome::ignored, "it answers for another date"};
      // A day that cannot be a month shows which of the two the site reads first.
      const auto probe = reply.translation.is_date_doubtful ? std::optional(with_late_days(query_)) : std::nullopt;
      const bool reads_it = co_await finds_records(probe, guess);
      if (probe && !reads_it) {
        co_return Ending{Outcome::unsupported, "we cannot tell whether it reads the day or the month first"};
      }
    }

    const bool is_plain =
        verification.contrary == 0 && (verification.is_confirmed || echoes_query(reply.headings, sent));
    if (const auto control = is_plain ? std::nullopt : control_query(query_)) {
      const auto other = co_await search_.submit(*control, guess);
      const auto same_text = [](const Record& a, const Record& b) { return a.text == b.text; };
      if (std::equal(reply.records.begin(), reply.records.end(), other.records.begin(), other.records.end(),
                     same_text)) {
        co_return unheeded;
      }
    }
    co_return std::nullopt;
  }

  Search& search_;
  const Pack& pack_;
  const Query& query_;
};

}  // namespace

Task<Reply> first_reply(Search& search, const Pack& pack, const Query& query, Guess& guess) {
  Attempts attempts(search, pack, query);
  co_return co_await attempts.run(guess);
}

}  // namespace trawl
