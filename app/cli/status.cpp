#include <fmt/chrono.h>

#include "app/cli/command.h"
#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/table.h"
#include "app/lines/json_lines.h"
#include "core/jobs/job.h"
#include "core/text/words.h"

namespace trawl {
namespace {

Row describe(const JobRow& job) {
  std::vector<std::string> drops;
  for (const auto& [name, count] : job.counters) {
    if (name.starts_with("dropped.")) drops.push_back(fmt::format("{} {}", cut(name, '.').second, count));
  }
  const auto live = [&](const std::string& text) { return job.is_live() ? text : ""; };
  return {std::to_string(job.id),
          job.kind,
          job.domain,
          job.state,
          fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(job.started_at / 1000)),
          live(fmt::format("{}/{}", job.gauges.busy, job.steering.workers)),
          live(std::to_string(job.gauges.queued)),
          live(fmt::format("{:.1f}", job.gauges.rate)),
          job.counters.contains("requests") ? std::to_string(job.counters.at("requests")) : "",
          join(drops, ", "),
          job.subject};
}

Exit steer(const Arguments& arguments, Store& store) {
  const auto& operands = arguments.operands;
  const std::vector<std::string> actions{"pause", "resume", "stop", "workers"};
  const auto& action = operands.front();
  if (std::ranges::count(actions, action) == 0) {
    throw UsageError("status takes one of {}{}", join(actions, ", "), suggestion(action, actions));
  }
  const bool sets_workers = action == "workers";
  const auto id = operands.size() == (sets_workers ? 3U : 2U) ? to_number<RowId>(operands[1]) : std::nullopt;
  if (!id) throw UsageError("the call is: trawl status {} JOB{}", action, sets_workers ? " N" : "");
  const auto workers = sets_workers ? std::optional(to_number<long>(operands[2]).value_or(0)) : std::nullopt;
  const auto wish = sets_workers ? std::nullopt : std::optional(wish_names.find(action).value_or(Wish::run));
  Loop().run(store.transact([&](Database& database) { redirect_job(database, *id, wish, workers); }));
  tell(fmt::format("Job {} will {} within a second.", *id,
                   sets_workers ? fmt::format("have {} workers", *workers) : action));
  return Exit::done;
}

Exit run(const Arguments& arguments) {
  constexpr int jobs_shown = 20;
  const auto store = open_store(arguments, false);
  if (!arguments.operands.empty()) return steer(arguments, *store);
  std::vector<Row> rows;
  for (const auto& job :
       Loop().run(store->transact([](Database& database) { return recent_jobs(database, jobs_shown); }))) {
    arguments.flag("json") ? print(job_line(job)) : rows.push_back(describe(job));
  }
  print_table(
      {"job", "kind", "domain", "state", "started", "workers", "queue", "per second", "requests", "drops", "subject"},
      std::move(rows));
  return Exit::done;
}

}  // namespace

Command status_command() {
  return {"status",
          "Show the jobs, their workers, queues, rates and drops; or steer one",
          "[pause JOB | resume JOB | stop JOB | workers JOB N]",
          "A paused job keeps its process. A stopped one ends as after Ctrl-C, and its own command goes on with it.",
          {db_option(), json_option()},
          {"--db fares.db", "pause 7", "workers 7 8"},
          run};
}

}  // namespace trawl
