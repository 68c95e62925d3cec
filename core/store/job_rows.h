#pragma once

#include <map>
#include <vector>

#include "core/store/database.h"

namespace trawl {

using Counters = std::map<std::string, long>;

struct JobRow {
  RowId id = 0;
  std::string kind, domain, subject, state;
  Timestamp started_at = 0, updated_at = 0;
  Counters counters;
};

RowId insert_job(Database& database, const JobRow& job);
/// For work that is done in one transaction.
RowId insert_finished_job(Database& database, const JobRow& job);
/// The latest job of this kind, domain and subject, if it is unfinished and began after `since`. A harvest, which
/// may take days, need only have been at work since then.
std::optional<RowId> find_unfinished_job(Database& database, const JobRow& like, Timestamp since);
Timestamp start_of_job(Database& database, RowId job);
void set_job_state(Database& database, RowId job, std::string_view state);
void add_to_counters(Database& database, RowId job, const Counters& increments);
long read_counter(Database& database, RowId job, const std::string& name);
/// Latest first.
std::vector<JobRow> recent_jobs(Database& database, int limit);

}  // namespace trawl
