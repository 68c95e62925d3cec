#include <fmt/chrono.h>

#include "app/cli/command.h"
#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/json_lines.h"
#include "app/cli/table.h"
#include "core/async/loop.h"
#include "core/store/store.h"

namespace trawl {
namespace {

Row describe(const JobRow& job) {
  std::vector<std::string> counts;
  for (const auto& [name, count] : job.counters) counts.push_back(fmt::format("{} {}", name, count));
  return {std::to_string(job.id),
          job.kind,
          job.domain,
          job.state,
          fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(job.started_at / 1000)),
          job.subject,
          join(counts, ", ")};
}

Exit run(const Arguments& arguments) {
  constexpr int jobs_shown = 20;
  const auto store = open_store(arguments, false);
  std::vector<Row> rows;
  for (const auto& job :
       Loop().run(store->transact([](Database& database) { return recent_jobs(database, jobs_shown); }))) {
    if (arguments.flag("json")) {
      print(job_line(job));
    } else {
      rows.push_back(describe(job));
    }
  }
  print_table({"job", "kind", "domain", "state", "started", "subject", "counts"}, std::move(rows));
  return Exit::done;
}

}  // namespace

Command status_command() {
  return {"status",
          "List the latest jobs, with their requests, retries and drops",
          "",
          "",
          {db_option(), json_option()},
          {"--db fares.db"},
          run};
}

}  // namespace trawl
