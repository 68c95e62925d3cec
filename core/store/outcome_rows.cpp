#include "core/store/outcome_rows.h"

#include "core/text/ascii.h"

namespace trawl {
namespace {

std::optional<OutcomeRow> read_outcome(Rows&& row) {
  if (!row.next()) return std::nullopt;
  return OutcomeRow{row.text(0), row.text(1), row.is_null(2) ? std::nullopt : std::optional<long>(row.integer(2)),
                    row.integer(3)};
}

}  // namespace

RowId query_id(Database& database, std::string_view domain, const std::vector<std::string>& conditions) {
  return *database.execute(
      "INSERT INTO queries (domain, conditions) VALUES ($1, $2) ON CONFLICT (domain, conditions) DO UPDATE SET domain "
      "= $1 RETURNING id",
      domain, join(conditions, "\n"));
}

void save_outcome(Database& database, Occasion occasion, const OutcomeRow& row) {
  database.execute(
      "INSERT INTO outcomes VALUES ($1, $2, $3, $4, $5, $6, $7) "
      "ON CONFLICT (query, source, job) DO UPDATE SET outcome = $4, detail = $5, claimed = $6, answered_at = $7",
      occasion.job, occasion.query, occasion.source, row.outcome, row.detail, row.claimed, database.now());
}

std::optional<OutcomeRow> outcome_of(Database& database, Occasion occasion) {
  return read_outcome(database.query(
      "SELECT outcome, detail, claimed, answered_at FROM outcomes WHERE job = $1 AND query = $2 AND source = $3",
      occasion.job, occasion.query, occasion.source));
}

std::optional<OutcomeRow> last_outcome_of(Database& database, RowId source) {
  return read_outcome(database.query(
      "SELECT outcome, detail, claimed, answered_at FROM outcomes WHERE source = $1 ORDER BY job DESC LIMIT 1",
      source));
}

bool was_answered_before(Database& database, Occasion occasion) {
  return database
      .execute(
          "SELECT 1 FROM outcomes WHERE query = $2 AND source = $3 AND job < $1 AND outcome IN ('complete', 'capped', "
          "'empty') LIMIT 1",
          occasion.job, occasion.query, occasion.source)
      .has_value();
}

bool add_sighting(Database& database, Occasion occasion, RowId observation,
                  const std::vector<std::string>& unverified) {
  const auto fields = join(unverified, " ");
  const bool is_known = database
                            .execute(
                                "UPDATE sightings SET job = CASE WHEN job > $4 THEN job ELSE $4 END, unverified = $5 "
                                "WHERE query = $1 AND source = $2 AND observation = $3 RETURNING 1",
                                occasion.query, occasion.source, observation, occasion.job, fields)
                            .has_value();
  if (!is_known) {
    database.execute("INSERT INTO sightings VALUES ($1, $2, $3, $4, $5)", occasion.query, occasion.source, observation,
                     occasion.job, fields);
  }
  return !is_known;
}

RowIds take_lapsed_sightings(Database& database, Occasion occasion) {
  return ids_in(
      database.query("DELETE FROM sightings WHERE query = $2 AND source = $3 AND job < $1 RETURNING observation",
                     occasion.job, occasion.query, occasion.source));
}

std::vector<Observation> observations_sighted(Database& database, Occasion occasion) {
  std::vector<Observation> observations;
  auto rows = database.query(
      "SELECT observation, unverified FROM sightings WHERE query = $2 AND source = $3 AND job >= $1 ORDER BY 1",
      occasion.job, occasion.query, occasion.source);
  while (rows.next()) {
    auto& observation = observations.emplace_back(read_observation(database, rows.integer(0)));
    const auto fields = rows.text(1);
    for (const auto field : split(fields, " ")) observation.unverified.emplace_back(field);
  }
  return observations;
}

long count_sightings(Database& database, Occasion occasion) {
  return *database.execute("SELECT count(*) FROM sightings WHERE query = $2 AND source = $3 AND job >= $1",
                           occasion.job, occasion.query, occasion.source);
}

void add_change(Database& database, Occasion occasion, RowId observation, ChangeKind kind, const Fields& before) {
  for (const auto& [field, value] : before.empty() ? Fields{{"", {}}} : before) {
    database.execute("INSERT INTO changes VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING", occasion.job,
                     occasion.query, observation, change_kind_names[kind], field, value.text, value.number);
  }
}

std::vector<RecordChange> changes_of(Database& database, RowId job, RowId query) {
  std::vector<RecordChange> changes;
  // What one query of a job found gone, another may have found again.
  auto rows = database.query(
      "SELECT observation, kind, field, old_text, old_number FROM changes JOIN observations o ON o.id = observation "
      "WHERE changes.job = $1 AND query = $2 AND (kind <> 'gone' OR gone_at IS NOT NULL) ORDER BY kind, observation",
      job, query);
  while (rows.next()) {
    if (changes.empty() || changes.back().observation.id != rows.integer(0)) {
      changes.push_back({change_kind_names.find(rows.text(1)).value_or(ChangeKind::changed),
                         read_observation(database, rows.integer(0))});
    }
    if (!rows.text(2).empty()) {
      changes.back().before[rows.text(2)] = rows.is_null(4) ? text_value(rows.text(3)) : number_value(rows.number(4));
    }
  }
  return changes;
}

void add_harvested_page(Database& database, Occasion occasion, const std::string& slice, long page,
                        const std::string& summary) {
  database.execute("DELETE FROM harvested_pages WHERE source = $1 AND job = $2 AND slice = $3 AND page >= $4",
                   occasion.source, occasion.job, slice, page);
  database.execute("INSERT INTO harvested_pages VALUES ($1, $2, $3, $4, $5)", occasion.job, occasion.source, slice,
                   page, summary);
}

std::vector<std::string> harvested_pages(Database& database, Occasion occasion, const std::string& slice) {
  std::vector<std::string> summaries;
  auto rows =
      database.query("SELECT summary FROM harvested_pages WHERE source = $1 AND job = $2 AND slice = $3 ORDER BY page",
                     occasion.source, occasion.job, slice);
  while (rows.next()) summaries.push_back(rows.text(0));
  return summaries;
}

void forget_harvested_pages(Database& database, Timestamp since) {
  database.execute(
      "DELETE FROM harvested_pages WHERE job IN (SELECT id FROM jobs WHERE state = 'done' OR updated_at < $1)", since);
}

std::optional<RowId> last_job_of(Database& database, RowId query) {
  return database.execute("SELECT job FROM outcomes WHERE query = $1 ORDER BY job DESC LIMIT 1", query);
}

}  // namespace trawl
