#include "integrate/harvest/harvest.h"

#include <algorithm>

#include "core/async/task_group.h"
#include "core/jobs/job.h"
#include "core/text/ascii.h"
#include "integrate/harvest/emptying.h"

namespace trawl {
namespace {

/// Trips have no end: a source has them for any date and route.
std::optional<Ending> endless(const Pack& pack, const Query& query) {
  for (const auto& name : pack.key) {
    if (pack.field(name)->type == FieldType::date && !is_given(query, name)) {
      return Ending{Outcome::unsupported, "a harvest of it needs a " + name};
    }
  }
  return std::nullopt;
}

class SourceHarvest {
 public:
  SourceHarvest(const Setup& setup, Store& store, const HarvestPlan& plan, HarvestReport& report)
      : setup_(setup), store_(store), plan_(plan), report_(report) {}

  Task<> run(SiteLease& lease, const MappedSource& source, RowId job, const std::function<void()>& on_progress) {
    Occasion occasion{.job = job, .source = source.id};
    Timestamp began = 0;
    auto samples = co_await store_.transact([&](Database& database) {
      occasion.query = query_id(database, setup_.pack.name, words_of(plan_.query));
      began = start_of_job(database, job);
      return samples_of(database, source.id);
    });
    const bool had_records = !samples.empty();
    Conversation conversation(setup_, source, std::move(samples));
    const Ledger ledger{setup_.pack, conversation.source(), plan_.query, occasion};
    const Limits limits{.keeps_unverified = plan_.keeps_unverified};
    Slices slices(conversation, store_, lease, ledger, limits);
    slices.on_progress = [&] {
      report_.source.records = std::ssize(slices.found());
      report_.requests = conversation.search().requests();
      on_progress();
    };
    constexpr Timestamp day = 86'400'000;
    Emptying emptying(slices, days_after({1970, 1, 1}, static_cast<int>(began / day) + 1));
    Emptied result{endless(setup_.pack, plan_.query).value_or(Ending())};
    report_.is_finished = true;
    if (result.ending.is_answer()) {
      try {
        co_await check_form(conversation, result);
        if (result.ending.is_answer()) {
          co_await emptying.run();
          result = emptying.result();
        }
      } catch (const Cancelled&) {
        result = emptying.result();
        result.is_whole = false;
        result.ending = slices.obstacle().value_or(Ending{Outcome::capped, setup_.web.fetcher().is_spent()
                                                                               ? "we stopped at --max-requests"
                                                                               : "we stopped before the end"});
        // A long harvest that meets an outage is worth going on with.
        constexpr long long_harvest = 100;
        report_.is_finished = slices.obstacle() && conversation.search().requests() < long_harvest;
      }
    }
    if (result.ending.outcome == Outcome::empty && had_records && plan_.query.empty()) {
      result = {{Outcome::broken, "it finds nothing at all, though it had records"}};
    }
    co_await lease.commit([&](Database& database) {
      ledger.close(database, result.ending, result.claimed, result.is_whole);
      save_learning(database, conversation);
      report_.source = {source.id, source.input, result.ending, count_sightings(database, occasion), result.claimed};
    });
    report_.open_slices = std::move(result.open_slices);
    report_.requests = conversation.search().requests();
  }

 private:
  /// The axes are those of the form as it is today, so one that has changed is learned anew first.
  Task<> check_form(Conversation& conversation, Emptied& result) {
    auto fault = co_await conversation.search().check_form();
    if (fault && fault->outcome == Outcome::broken) {
      const bool has_changed = co_await conversation.relearn();
      if (has_changed) fault = co_await conversation.search().check_form();
    }
    if (fault && setup_.web.fetcher().is_spent()) throw Cancelled();  // NOLINT(bugprone-std-exception-baseclass)
    result.ending = fault.value_or(Ending());
  }

  const Setup& setup_;
  Store& store_;
  const HarvestPlan& plan_;
  HarvestReport& report_;
};

}  // namespace

Task<HarvestEnd> run_harvest(const Setup& setup, Store& store, const std::vector<MappedSource>& sources,
                             const HarvestPlan& plan, const std::function<void(long)>& on_progress) {
  HarvestEnd end;
  for (const auto& source : sources) {
    end.sources.push_back({{source.id, source.input, {Outcome::failed, "it was not reached in time"}}});
  }
  const std::function<void()> count = [&] {
    long records = 0;
    for (const auto& report : end.sources) records += report.source.records;
    on_progress(setup.web.fetcher().yield = records);
  };
  const auto harvest = [&](RowId job, std::size_t index) -> Task<> {
    SourceHarvest own(setup, store, plan, end.sources[index]);
    auto site = site_of(sources[index].source.url);
    co_await SiteLease::hold(store, setup.web.fetcher(), std::move(site),
                             [&](SiteLease& lease) { return own.run(lease, sources[index], job, count); });
  };
  const auto merge = [&](Database& database) { merge_into_store(database, setup.pack, end.run.job, true); };
  const JobRow job{.kind = "harvest", .domain = setup.pack.name, .subject = join(words_of(plan.query), " ")};
  const auto ended = co_await run_job(store, setup.web.fetcher(), job, plan.fresh, [&](RowId id) -> Task<> {
    end.run.job = id;
    auto all = TaskGroup::run([&, id](TaskGroup& group) -> Task<> {
      for (std::size_t index = 0; index < sources.size(); ++index) group.spawn(harvest(id, index));
      co_return;
    });
    co_await finishes_within(plan.max_time.value_or(std::chrono::hours(24 * 365)), std::move(all));
    end.run.ran_out = !std::ranges::all_of(end.sources, &HarvestReport::is_finished);
    if (end.run.ran_out) throw Cancelled();  // NOLINT(bugprone-std-exception-baseclass)
    co_await store.transact(merge);
  });
  co_await store.transact([&](Database& database) {
    constexpr Timestamp month = 30LL * 86'400'000;
    if (ended.interrupted) merge(database);
    forget_harvested_pages(database, database.now() - std::max<Timestamp>(month, plan.fresh.count()));
  });
  end.run.resumed = ended.resumed;
  end.run.interrupted = ended.interrupted && !end.run.ran_out;
  co_return end;
}

}  // namespace trawl
