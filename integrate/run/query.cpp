#include "integrate/run/query.h"

#include <algorithm>

#include "core/async/task_group.h"
#include "core/jobs/job.h"
#include "core/jobs/site_lease.h"
#include "integrate/run/ledger.h"

namespace trawl {
namespace {

/// One source's way through a run's queries.
class Round {
 public:
  struct Shared {
    const QueryPlan& plan;
    const OnAnswer& on_answer;
    RowId job;
    RowIds queries;
    std::optional<Clock::time_point> end;
  };

  Round(const Shared& shared, Conversation& conversation, SiteLease& lease)
      : shared_(shared), plan_(shared.plan), conversation_(conversation), lease_(lease) {}

  /// False if the time ran out.
  Task<bool> run(std::vector<std::size_t> places) {
    for (const std::size_t place : places) {
      if (is_late()) co_return false;
      if (!unconfirmed_.empty() && names_in(words_of(query(place))) != names_in(words_of(query(unconfirmed_.back())))) {
        co_await confirm();
      }
      co_await ask(place);
      // A source that breaks halfway is noticed before many rows are taken for "not stocked".
      constexpr std::size_t most_unconfirmed = 25;
      if (unconfirmed_.size() >= most_unconfirmed) co_await confirm();
    }
    co_await confirm();
    co_return !is_cut_;
  }

 private:
  const Query& query(std::size_t place) const { return plan_.queries[place]; }
  bool is_late() const { return shared_.end && Clock::now() >= *shared_.end; }

  /// How it ended if that was for want of time.
  Task<std::optional<Ending>> in_time(Task<> work) {
    const auto left = shared_.end ? std::chrono::ceil<Duration>(*shared_.end - Clock::now()) : Duration::max();
    const bool finished = co_await finishes_within(std::min(plan_.deadline, left), std::move(work));
    if (finished) co_return std::nullopt;
    is_cut_ |= left < plan_.deadline;
    co_return left < plan_.deadline ? out_of_time : Ending{Outcome::failed, "it had not finished by the --deadline"};
  }

  Task<> ask(std::size_t place) {
    Answer answer{given_up_.value_or(Ending())};
    if (!given_up_) {
      const auto late = co_await in_time(conversation_.ask(query(place), plan_.limits, answer));
      answer.ending = late.value_or(answer.ending);
    }
    if (answer.ending.outcome == Outcome::empty) {
      unconfirmed_.push_back(place);
      co_return;
    }
    const Answer none;
    for (const auto other : answer.shown > 0 ? std::exchange(unconfirmed_, {}) : std::vector<std::size_t>()) {
      co_await commit(other, none);
    }
    co_await commit(place, answer);
  }

  Task<> confirm() {
    if (unconfirmed_.empty()) co_return;
    std::optional<Ending> doubt = given_up_;
    const auto check = [&]() -> Task<> { doubt = co_await conversation_.doubt_emptiness(query(unconfirmed_.back())); };
    if (!given_up_) {
      const auto late = co_await in_time(check());
      if (late) doubt = late;
    }
    const Answer answer{doubt.value_or(Ending{Outcome::empty})};
    const bool is_relearned = answer.ending.outcome == Outcome::complete;
    const auto places = std::exchange(unconfirmed_, {});
    for (const auto place : places) {
      auto step = is_relearned ? ask(place) : commit(place, answer);
      co_await std::move(step);
    }
    if (is_relearned) co_await confirm();
  }

  Task<> commit(std::size_t place, const Answer& answer) {
    const auto& source = conversation_.source();
    const Ledger ledger{
        conversation_.search().setup().pack, source, query(place), {shared_.job, shared_.queries[place], source.id}};
    SourceReport report{source.id, source.input, answer.ending, 0, answer.claimed};
    co_await lease_.commit([&](Database& database) {
      ledger.file(database, answer.records);
      ledger.close(database, answer.ending, answer.claimed, !answer.has_left_out);
      report.records = count_sightings(database, ledger.occasion);
      if (!given_up_ && answer.ending.outcome != Outcome::empty) save_learning(database, conversation_);
    });
    conversation_.search().setup().web.fetcher().yield += report.records;
    shared_.on_answer(place, report, answer.records);
    // A wall is left alone, and so is a site that keeps failing.
    constexpr int most_faults = 8;
    const auto& [outcome, detail] = answer.ending;
    faults_ = answer.ending.is_fault() ? faults_ + 1 : 0;
    if (!given_up_ &&
        (faults_ == most_faults || (outcome == Outcome::blocked && !detail.starts_with(robots_refusal)))) {
      given_up_ = {outcome, "not asked, as before: " + detail};
    }
  }

  const Shared& shared_;
  const QueryPlan& plan_;
  Conversation& conversation_;
  SiteLease& lease_;
  std::vector<std::size_t> unconfirmed_;
  std::optional<Ending> given_up_;
  int faults_ = 0;
  bool is_cut_ = false;
};

/// Those that this job has no answer to yet, each once.
std::vector<std::size_t> open_places(Database& database, const Round::Shared& shared, RowId source) {
  std::vector<std::size_t> places;
  std::set<RowId> seen;
  for (std::size_t place = 0; place < shared.queries.size(); ++place) {
    const auto row = outcome_of(database, {shared.job, shared.queries[place], source});
    if (seen.insert(shared.queries[place]).second && (!row || ending_of(*row).is_fault())) places.push_back(place);
  }
  return places;
}

Task<> run_round(const Setup& setup, Store& store, const MappedSource& source, const Round::Shared& shared,
                 bool& ran_out) {
  auto site = site_of(source.source.url);
  const std::function<Task<>(SiteLease&)> work = [&](SiteLease& lease) -> Task<> {
    std::vector<std::size_t> places;
    auto samples = co_await store.transact([&](Database& database) {
      places = open_places(database, shared, source.id);
      return samples_of(database, source.id);
    });
    Conversation conversation(setup, source, std::move(samples));
    Round round(shared, conversation, lease);
    const bool finished = co_await round.run(std::move(places));
    ran_out |= !finished;
  };
  // Another process may hold the site for longer than we have.
  const auto hold = [&]() -> Task<> { co_await SiteLease::hold(store, setup.web.fetcher(), site, work); };
  constexpr Duration grace(500), forever = std::chrono::hours(24 * 365);
  const auto limit = shared.end ? std::chrono::ceil<Duration>(*shared.end - Clock::now()) + grace : forever;
  const bool finished = co_await finishes_within(limit, hold());
  ran_out |= !finished;
}

}  // namespace

Task<RunEnd> run_queries(const Setup& setup, Store& store, const std::vector<MappedSource>& sources,
                         const QueryPlan& plan, const OnAnswer& on_answer) {
  Round::Shared shared{plan, on_answer};
  if (plan.max_time) shared.end = Clock::now() + *plan.max_time;
  co_await store.transact([&](Database& database) {
    for (const auto& query : plan.queries) {
      shared.queries.push_back(query_id(database, setup.pack.name, words_of(query)));
    }
  });
  bool ran_out = false;
  const auto merge = [&](Database& database) { merge_into_store(database, setup.pack, shared.job, false); };
  const JobRow job{.kind = "query", .domain = setup.pack.name, .subject = plan.subject};
  const auto end = co_await run_job(store, setup.web.fetcher(), job, plan.fresh, [&](RowId id) -> Task<> {
    shared.job = id;
    co_await TaskGroup::run([&](TaskGroup& group) -> Task<> {
      for (const auto& source : sources) group.spawn(run_round(setup, store, source, shared, ran_out));
      co_return;
    });
    if (ran_out) throw Cancelled();  // NOLINT(bugprone-std-exception-baseclass)
    co_await store.transact(merge);
  });
  if (end.interrupted) co_await store.transact(merge);
  co_return RunEnd{end.id, end.resumed, end.interrupted && !ran_out, ran_out};
}

Task<std::vector<SourceReport>> test_sources(const Setup& setup, Store& store,
                                             const std::vector<MappedSource>& sources) {
  std::vector<SourceReport> reports(sources.size());
  const auto test = [&](RowId job, const MappedSource& source, SourceReport& report) -> Task<> {
    report = {source.id, source.input, {Outcome::failed, "interrupted"}};
    auto site = site_of(source.source.url);
    co_await SiteLease::hold(store, setup.web.fetcher(), std::move(site), [&](SiteLease& lease) -> Task<> {
      auto samples = co_await store.transact([&](Database& database) { return samples_of(database, source.id); });
      Conversation conversation(setup, source, std::move(samples));
      const auto answer = co_await conversation.test();
      co_await lease.commit([&](Database& database) {
        const Ledger ledger{setup.pack, source, {}, {job, query_id(database, setup.pack.name, {"test"}), source.id}};
        ledger.close(database, answer.ending, answer.claimed, false);
        save_learning(database, conversation);
      });
      report = {source.id, source.input, answer.ending, answer.shown, answer.claimed};
    });
  };
  const JobRow job{.kind = "test", .domain = setup.pack.name};
  co_await run_job(store, setup.web.fetcher(), job, Duration(-1), [&](RowId id) {
    return TaskGroup::run([&, id](TaskGroup& group) -> Task<> {
      for (std::size_t index = 0; index < sources.size(); ++index) {
        group.spawn(test(id, sources[index], reports[index]));
      }
      co_return;
    });
  });
  co_return reports;
}

}  // namespace trawl
