#include "core/store/job_rows.h"

namespace trawl {

RowId insert_job(Database& database, const JobRow& job) {
  return *database.execute(
      "INSERT INTO jobs (kind, domain, subject, state, started_at, updated_at) VALUES ($1, $2, $3, 'running', $4, $4) "
      "RETURNING id",
      job.kind, job.domain, job.subject, database.now());
}

RowId insert_finished_job(Database& database, const JobRow& job) {
  const RowId id = insert_job(database, job);
  set_job_state(database, id, "done");
  return id;
}

std::optional<RowId> find_unfinished_job(Database& database, const JobRow& like, Timestamp since) {
  return database.execute(
      "SELECT id FROM jobs WHERE state <> 'done' AND CASE kind WHEN 'harvest' THEN updated_at ELSE started_at END > $4 "
      "AND id = (SELECT max(id) FROM jobs WHERE kind = $1 AND domain = $2 AND subject = $3)",
      like.kind, like.domain, like.subject, since);
}

Timestamp start_of_job(Database& database, RowId job) {
  return *database.execute("SELECT started_at FROM jobs WHERE id = $1", job);
}

void set_job_state(Database& database, RowId job, std::string_view state) {
  database.execute("UPDATE jobs SET state = $2, updated_at = $3 WHERE id = $1", job, state, database.now());
}

void add_to_counters(Database& database, RowId job, const Counters& increments) {
  for (const auto& [name, increment] : increments) {
    database.execute(
        "INSERT INTO job_counters VALUES ($1, $2, $3) "
        "ON CONFLICT (job, name) DO UPDATE SET value = job_counters.value + $3",
        job, name, increment);
  }
}

long read_counter(Database& database, RowId job, const std::string& name) {
  return database.execute("SELECT value FROM job_counters WHERE job = $1 AND name = $2", job, name).value_or(0);
}

std::vector<JobRow> recent_jobs(Database& database, int limit) {
  std::vector<JobRow> jobs;
  auto rows = database.query(
      "SELECT id, kind, domain, subject, state, started_at, updated_at FROM jobs ORDER BY id DESC LIMIT $1", limit);
  while (rows.next()) {
    JobRow job{rows.integer(0), rows.text(1),    rows.text(2),   rows.text(3),
               rows.text(4),    rows.integer(5), rows.integer(6)};
    auto counters = database.query("SELECT name, value FROM job_counters WHERE job = $1", job.id);
    while (counters.next()) job.counters[counters.text(0)] = counters.integer(1);
    jobs.push_back(std::move(job));
  }
  return jobs;
}

}  // namespace trawl
