#include "core/store/job_rows.h"
#include <unistd.h>
#include <bit>

namespace trawl {

/// A process that has not renewed its job for this long has died.
constexpr Timestamp longest_silence = 15'000;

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
      "SELECT id FROM jobs WHERE state <> 'done' AND CASE WHEN kind IN ('harvest', 'crawl') THEN updated_at ELSE "
      "started_at END > $4 "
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

void claim_job(Database& database, RowId job) {
  database.execute("UPDATE jobs SET process = $2, state = 'running', updated_at = $3 WHERE id = $1", job, getpid(),
                   database.now());
}

std::optional<RowId> job_of_process(Database& database, long process, Timestamp since) {
  return database.execute("SELECT id FROM jobs WHERE process = $1 AND updated_at >= $2 ORDER BY id DESC LIMIT 1",
                          process, since);
}

void add_sample(Database& database, RowId job, long yield) {
  // Rounded to within a fiftieth, so that a long job has a few hundred.
  const long requests = read_counter(database, job, "requests");
  const long step = static_cast<long>(std::bit_floor(static_cast<unsigned long>(requests / 50) | 1));
  database.execute(
      "INSERT INTO job_samples VALUES ($1, $2, $3) ON CONFLICT (job, requests) DO UPDATE SET yield = $3 WHERE "
      "job_samples.yield < $3",
      job, requests - requests % step, yield);
}

std::vector<std::pair<long, long>> samples_of_job(Database& database, RowId job) {
  std::vector<std::pair<long, long>> samples;
  auto rows = database.query("SELECT requests, yield FROM job_samples WHERE job = $1 ORDER BY requests", job);
  while (rows.next()) samples.emplace_back(rows.integer(0), rows.integer(1));
  return samples;
}

void steer_job(Database& database, RowId job, Steering steering) {
  database.execute("UPDATE jobs SET wish = $2, workers = $3 WHERE id = $1", job, wish_names[steering.wish],
                   steering.workers);
}

Steering steering_of(Database& database, RowId job) {
  auto row = database.query("SELECT wish, workers FROM jobs WHERE id = $1", job);
  return row.next() ? Steering{wish_names.find(row.text(0)).value_or(Wish::run), row.integer(1)} : Steering();
}

void set_gauges(Database& database, RowId job, Gauges gauges) {
  database.execute("UPDATE jobs SET busy = $2, queued = $3, rate = $4 WHERE id = $1", job, gauges.busy, gauges.queued,
                   gauges.rate);
}

std::optional<JobRow> find_job(Database& database, RowId id) {
  auto row = database.query(
      "SELECT kind, domain, subject, state, started_at, updated_at, busy, queued, rate FROM jobs WHERE id = $1", id);
  if (!row.next()) return std::nullopt;
  JobRow job{id,
             row.text(0),
             row.text(1),
             row.text(2),
             row.text(3),
             row.integer(4),
             row.integer(5),
             {},
             steering_of(database, id),
             {row.integer(6), row.integer(7), row.number(8)}};
  if (job.is_live() && job.updated_at < database.now() - longest_silence) job.state = "stopped";
  if (!job.is_live()) job.gauges = {};
  auto counters = database.query("SELECT name, value FROM job_counters WHERE job = $1", id);
  while (counters.next()) job.counters[counters.text(0)] = counters.integer(1);
  return job;
}

std::vector<JobRow> recent_jobs(Database& database, int limit) {
  std::vector<JobRow> jobs;
  auto rows = database.query(
      "SELECT id FROM jobs WHERE id IN (SELECT id FROM jobs ORDER BY id DESC LIMIT $1) "
      "OR (state IN ('running', 'paused') AND updated_at >= $2) ORDER BY id DESC",
      limit, database.now() - longest_silence);
  while (rows.next()) jobs.push_back(*find_job(database, rows.integer(0)));
  return jobs;
}

}  // namespace trawl
