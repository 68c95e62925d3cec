#pragma once

#include <map>
#include <vector>

#include "core/base/names.h"
#include "core/store/database.h"

namespace trawl {

using Counters = std::map<std::string, long>;

enum class Wish : std::uint8_t { run, pause, stop };
inline constexpr auto wish_names = names_of<Wish>("run", "pause", "stop");

/// What the user wants of a job that is at work.
struct Steering {
  Wish wish = Wish::run;
  long workers = 0;
};

struct Gauges {
  long busy = 0, queued = 0;
  double rate = 0;  ///< Requests a second.
};

struct JobRow {
  RowId id = 0;
  std::string kind, domain, subject, state;
  Timestamp started_at = 0, updated_at = 0;
  Counters counters;
  Steering steering;
  Gauges gauges;

  bool is_live() const { return state == "running" || state == "paused"; }
};

RowId insert_job(Database& database, const JobRow& job);
/// For work that is done in one transaction.
RowId insert_finished_job(Database& database, const JobRow& job);
/// The latest job of this kind, domain and subject, if it is unfinished and began after `since`. A harvest or a crawl,
/// which may take days, need only have been at work since then.
std::optional<RowId> find_unfinished_job(Database& database, const JobRow& like, Timestamp since);
Timestamp start_of_job(Database& database, RowId job);
void set_job_state(Database& database, RowId job, std::string_view state);
void add_to_counters(Database& database, RowId job, const Counters& increments);
long read_counter(Database& database, RowId job, const std::string& name);
/// Marks it as this process's.
void claim_job(Database& database, RowId job);

/// The job that a process has been at work on since `since`.
std::optional<RowId> job_of_process(Database& database, long process, Timestamp since);

/// At its count of requests so far.
void add_sample(Database& database, RowId job, long yield);

/// Requests and yields, in order.
std::vector<std::pair<long, long>> samples_of_job(Database& database, RowId job);

void steer_job(Database& database, RowId job, Steering steering);
Steering steering_of(Database& database, RowId job);
void set_gauges(Database& database, RowId job, Gauges gauges);

/// One whose process has died is `stopped`.
std::optional<JobRow> find_job(Database& database, RowId id);

/// The latest first, and any earlier ones that are still at work.
std::vector<JobRow> recent_jobs(Database& database, int limit);

}  // namespace trawl
