#include "integrate/query/attempts.h"

#include <algorithm>

#include "core/domain/dates.h"
#include "core/text/ascii.h"
#include "integrate/query/probes.h"
#include "integrate/query/verification.h"

namespace trawl {
namespace {

bool is_one_day(const Condition& condition) {
  return condition.field->type == FieldType::date && condition.comparison == Comparison::equal;
}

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
  return std::any_of(reply.translation.sent.begin(), reply.translation.sent.end(),
                     [&](const Condition& sent) { return is_one_day(sent) && confirms_date(reply, sent); });
}

/// One source's tries at one query.
class Attempts {
 public:
  Attempts(Search& search, const Ask& ask, Heeded& heeded)
      : search_(search), pack_(search.setup().pack), query_(ask.query), narrowing_(ask.narrowing), heeded_(heeded) {}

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
    if (guess.isbn_digits == 0 && best.translation.isbn_digits != 0 && is_found(best)) {
      guess = {false, guess.date_format, best.translation.isbn_digits};
    }
    // "Nothing found" may be all that a site says of a value that it cannot read. One that tells formats apart can.
    const auto& sent = best.translation;
    const bool doubts_date = !sent.guessed_date.empty() && std::ranges::any_of(sent.sent, is_one_day) &&
                             !shows_a_sent_date(best) && (!is_strict || sent.is_date_doubtful);
    if (best.ending.outcome == Outcome::empty &&
        (doubts_date || (sent.guessed_spelling && sent.expects_suggestion && sent.isbn_digits == 0))) {
      const bool works = co_await finds_other_routes(best_guess);
      if (!works) {
        best.ending = {Outcome::unsupported, "it finds nothing, and we cannot tell how it wants its values written"};
      }
    }
    co_return best;
  }

  /// Whether another search has followed that of `reply`.
  bool has_moved_on(const Reply& reply) const {
    return !std::ranges::equal(reply.translation.settings, last_sent_, {}, &Setting::value, &Setting::value);
  }

 private:
  static std::vector<Guess> other_guesses(Guess first, const Translation& translation) {
    std::vector<Guess> guesses;
    for (int format = 0; format < (translation.guessed_date.empty() ? 1 : Guess::date_formats); ++format) {
      const int own = (first.date_format + format) % Guess::date_formats;
      if (format > 0) guesses.push_back({first.other_spelling, own, first.isbn_digits});
      if (translation.guessed_spelling) guesses.push_back({!first.other_spelling, own, first.isbn_digits});
    }
    return guesses;
  }

  Verification verified(const Reply& reply, const Query& query) const {
    return verify(pack_, reply.records, query, reply.translation.sent, search_.reader().expected.formats);
  }

  bool is_found(const Reply& reply) const {
    const auto verification = verified(reply, query_);
    return !verification.kept.empty() || !verification.doubts.empty();
  }

  Task<Reply> submit(const Query& query, Guess guess) {
    const Ask ask{query, guess, narrowing_};
    auto reply = co_await search_.submit(ask);
    last_sent_ = reply.translation.settings;
    co_return reply;
  }

  /// Whether another reading of the form could change nothing.
  bool is_final(const Reply& reply) const {
    const Outcome outcome = reply.ending.outcome;
    // A site that lacks an ISBN may offer other books.
    const auto& sent = reply.translation;
    if (outcome == Outcome::complete && sent.guessed_spelling && sent.isbn_digits != 0 && !is_found(reply)) {
      return false;
    }
    return outcome <= Outcome::capped || outcome == Outcome::failed || outcome == Outcome::blocked || reply.is_missing;
  }

  /// An error may be about our guess, so "nothing found" outweighs it; but not records that we could not use.
  static std::ptrdiff_t rank(const Reply& reply) {
    constexpr Outcome rising[] = {Outcome::broken, Outcome::ignored, Outcome::empty, Outcome::unsupported};
    return std::find(std::begin(rising), std::end(rising), reply.ending.outcome) - std::begin(rising);
  }

  Task<bool> finds_records(const std::optional<Query>& probe, Guess guess) {
    if (!probe) co_return false;
    const auto reply = co_await submit(*probe, guess);
    co_return reply.ending.is_answer() && verified(reply, *probe).contrary < reply.records.size();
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
    auto reply = co_await submit(query_, guess);
    if (reply.records.empty() || !reply.ending.is_answer()) co_return reply;
    auto objection = co_await object_to(reply, guess);
    if (!objection) co_return reply;
    // Flights for another day, or popular ones, are what a site shows beside saying that it has none.
    reply.ending =
        objection->outcome == Outcome::ignored && reply.says_none ? Ending{Outcome::empty} : std::move(*objection);
    reply.records.clear();
    reply.paging = {};
    reply.claimed.reset();
    co_return reply;
  }

  /// Why the records of `reply` cannot be taken for an answer, if they cannot.
  Task<std::optional<Ending>> object_to(const Reply& reply, Guess guess) {
    const Ending unheeded{Outcome::ignored, "its answer does not depend on the query"};
    const auto& sent = reply.translation.sent;
    const auto verification = verified(reply, query_);
    if (verification.contrary == reply.records.size()) co_return unheeded;
    if (verification.kept.empty() && !verification.doubts.empty()) {
      // It was asked for a city, and does not show which of its airports.
      for (const auto& name : verification.doubts.front().finding.unverified) {
        const auto is_wider = [&](const Condition& own) {
          return own.name() == name && own.field->list && own.field->list->shows_codes() && !own.is_loose;
        };
        if (std::ranges::any_of(sent, is_wider)) co_return cannot_tell(name);
      }
    }

    const bool has_date = std::ranges::any_of(sent, is_one_day) && !pack_.is_plain();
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
    std::set<std::string> names;
    for (const auto& condition : sent) names.insert(condition.name());
    if (const auto control = is_plain || heeded_.contains(names) ? std::nullopt : control_query(sent)) {
      const auto other = co_await submit(*control, guess);
      const auto same_text = [](const Record& a, const Record& b) { return a.text == b.text; };
      if (std::equal(reply.records.begin(), reply.records.end(), other.records.begin(), other.records.end(),
                     same_text)) {
        co_return unheeded;
      }
      heeded_.insert(names);
    }
    co_return std::nullopt;
  }

  Search& search_;
  const Pack& pack_;
  const Query& query_;
  const std::vector<Setting>& narrowing_;
  Heeded& heeded_;
  std::vector<Setting> last_sent_;
};

}  // namespace

Task<Reply> first_reply(Search& search, const Ask& ask, Heeded& heeded) {
  Attempts attempts(search, ask, heeded);
  auto& guess = search.source().handling.guess;
  auto reply = co_await attempts.run(guess);
  // A site may keep the last search in its session, and page through that.
  if (reply.ending.outcome == Outcome::complete && reply.paging.has_more && attempts.has_moved_on(reply)) {
    const Ask again{ask.query, guess, ask.narrowing};
    reply = co_await search.submit(again);
  }
  co_return reply;
}

}  // namespace trawl
