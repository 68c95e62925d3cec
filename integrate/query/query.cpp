#include "integrate/query/query.h"

#include <algorithm>

#include "core/async/task_group.h"
#include "core/jobs/job.h"
#include "core/jobs/site_lease.h"
#include "core/store/source_rows.h"
#include "integrate/query/conversation.h"

namespace trawl {
namespace {

void save_outcome(Database& database, RowId job, const SourceReport& report) {
  add_outcome(database, job, report.id, outcome_names[report.ending.outcome], report.ending.detail, report.claimed);
  if (report.ending.is_answer()) note_permission(database, report.id, Permission::allowed);
  if (report.ending.detail.starts_with(robots_refusal)) note_permission(database, report.id, Permission::forbidden);
}

Task<> ask_and_commit(Web& web, Store& store, const FieldMatcher& matcher, const MappedSource& source,
                      const QueryPlan& plan, RowId job, SourceReport& report) {
  auto site = site_of(source.source.url);
  Fields asked;
  for (const auto& condition : plan.query) {
    if (!condition.codes.empty()) asked[condition.name()] = condition.value;
  }
  const bool held = co_await SiteLease::hold(store, web.fetcher(), std::move(site), [&](SiteLease& lease) -> Task<> {
    auto answer = co_await ask_source(web, plan.judge, matcher, source, plan.query);
    const SourceReport finished{source.id, source.input, answer.ending, 0, answer.claimed};
    co_await lease.commit([&](Database& database) {
      for (auto& fields : answer.records) {
        const Observation observation{source.id, std::move(fields)};
        add_observation(database, job, matcher.pack().name, identity_of(matcher.pack(), observation, asked),
                        observation);
      }
      save_outcome(database, job, finished);
      if (answer.wrapper.record.empty()) return;
      edit_document(database, source.id, [&](const std::string& document) {
        auto stored = parse_source(document, "the stored source " + source.input);
        stored.wrapper = answer.wrapper;
        return to_yaml(stored);
      });
    });
    report = finished;
  });
  if (!held) report.ending = {Outcome::failed, "another process took the site over"};
}

/// Drops the observations that fail a condition on money, and counts each source's that remain.
void filter_by_money(const Query& query, std::vector<Observation>& observations, QueryResult& result) {
  std::map<RowId, SourceReport*> reports;
  for (auto& report : result.sources) reports[report.id] = &report;
  std::map<RowId, std::string> foreign;
  std::erase_if(observations, [&](const Observation& observation) {
    for (const auto& condition : query) {
      if (condition.field->type != FieldType::money) continue;
      if (auto own = text_of(observation.fields, currency_field); own != result.currency) {
        foreign[observation.source] = own.empty() ? "no stated currency" : std::move(own);
        return true;
      }
      if (!condition.holds(observation.fields.at(condition.name()))) return true;
    }
    ++reports.at(observation.source)->records;
    return false;
  });
  for (const auto& [source, currency] : foreign) {
    auto& report = *reports.at(source);
    if (report.records > 0 || !report.ending.is_answer()) continue;
    report.ending = {Outcome::unsupported,
                     fmt::format("its prices are in {}, not {} (--currency)", currency, result.currency)};
  }
}

}  // namespace

Task<QueryResult> run_query(Web& web, Store& store, const Pack& pack, const std::vector<MappedSource>& sources,
                            const QueryPlan& plan, std::function<void(std::size_t)> on_answer) {
  const FieldMatcher matcher(pack);
  QueryResult result;
  for (const auto& source : sources) {
    result.sources.push_back({source.id, source.input, {Outcome::failed, "interrupted"}});
  }

  std::size_t finished = 0;
  const auto ask = [&](RowId job, std::size_t index) -> Task<> {
    co_await ask_and_commit(web, store, matcher, sources[index], plan, job, result.sources[index]);
    on_answer(++finished);
  };
  const JobRow job{.kind = "query", .domain = pack.name, .subject = plan.text};
  // Fares go stale, so a query that was stopped begins anew.
  const auto end = co_await run_job(store, web.fetcher(), job, Duration(-1), [&](RowId id) {
    return TaskGroup::run([&, id](TaskGroup& group) -> Task<> {
      for (std::size_t index = 0; index < sources.size(); ++index) group.spawn(ask(id, index));
      co_return;
    });
  });
  result.interrupted = end.interrupted;

  auto observations = co_await store.transact([&](Database& database) { return observations_of(database, end.id); });
  result.currency = plan.currency.empty() ? commonest_currency(observations) : plan.currency;
  filter_by_money(plan.query, observations, result);
  co_await store.transact([&](Database& database) {
    for (const auto& report : result.sources) save_outcome(database, end.id, report);
  });
  result.records = merge_observations(pack, std::move(observations), result.currency);
  co_return result;
}

}  // namespace trawl
