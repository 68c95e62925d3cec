#include "core/store/record_rows.h"

#include <utility>

namespace trawl {

void add_observation(Database& database, RowId job, std::string_view domain, std::string_view identity,
                     const Observation& observation) {
  const auto record = database.execute(
      "INSERT INTO records (domain, identity) VALUES ($1, $2) "
      "ON CONFLICT (domain, identity) DO UPDATE SET domain = $1 RETURNING id",
      domain, identity);
  const auto id =
      database.execute("INSERT INTO observations (record, source, job, seen_at) VALUES ($1, $2, $3, $4) RETURNING id",
                       record, observation.source, job, database.now());
  for (const auto& [field, value] : observation.fields) {
    database.execute("INSERT INTO observed_values VALUES ($1, $2, $3, $4, $5)", id, field, value.raw,
                     value.number ? std::nullopt : std::optional(value.text), value.number);
  }
}

std::vector<Observation> observations_of(Database& database, RowId job) {
  std::vector<Observation> observations;
  auto rows = database.query(
      "SELECT id, source, record, field, raw, text_value, number_value "
      "FROM observations JOIN observed_values ON observation = id WHERE job = $1 ORDER BY record, source, id",
      job);
  for (RowId current = 0; rows.next();) {
    if (std::exchange(current, rows.integer(0)) != rows.integer(0)) {
      observations.push_back({.source = rows.integer(1), .record = rows.integer(2)});
    }
    observations.back().fields[rows.text(3)] =
        rows.is_null(6) ? text_value(rows.text(5), rows.text(4)) : number_value(rows.number(6), rows.text(4));
  }
  return observations;
}

void add_outcome(Database& database, RowId job, RowId source, std::string_view outcome, std::string_view detail,
                 std::optional<long> claimed) {
  database.execute(
      "INSERT INTO outcomes VALUES ($1, $2, $3, $4, $5) "
      "ON CONFLICT (source, job) DO UPDATE SET outcome = $3, detail = $4, claimed = $5",
      job, source, outcome, detail, claimed);
}

}  // namespace trawl
