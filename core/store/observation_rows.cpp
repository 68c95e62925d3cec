#include "core/store/observation_rows.h"

#include "core/store/word_index.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {

RowIds ids_in(Rows&& rows) {
  RowIds ids;
  while (rows.next()) ids.push_back(rows.integer(0));
  return ids;
}

std::pair<RowId, RowId> source_and_record(Database& database, RowId observation) {
  auto row = database.query("SELECT source, record FROM observations WHERE id = $1 AND gone_at IS NULL", observation);
  return row.next() ? std::pair(row.integer(0), row.integer(1)) : std::pair<RowId, RowId>();
}

Observation read_observation(Database& database, RowId id) {
  Observation observation;
  if (auto row =
          database.query("SELECT source, record, job, key, seen_at, gone_at FROM observations WHERE id = $1", id);
      row.next()) {
    observation = {row.integer(0), {},          row.integer(1), id,
                   row.integer(2), row.text(3), row.integer(4), !row.is_null(5)};
  }
  auto rows = database.query(
      "SELECT field, raw, text_value, number_value, is_overruled FROM observed_values WHERE observation = $1", id);
  while (rows.next()) {
    observation.fields.emplace(rows.text(0), rows.is_null(3) ? text_value(rows.text(2), rows.text(1))
                                                             : number_value(rows.number(3), rows.text(1)));
    if (rows.integer(4) != 0) observation.overruled.insert(rows.text(0));
  }
  return observation;
}

std::vector<Observation> read_observations(Database& database, std::span<const RowId> ids) {
  std::vector<Observation> observations;
  observations.reserve(ids.size());
  for (const RowId id : ids) observations.push_back(read_observation(database, id));
  return observations;
}

std::vector<PastPrice> prices_of(Database& database, RowId observation) {
  std::vector<PastPrice> prices;
  auto rows = database.query("SELECT seen_at, amount, currency FROM prices WHERE observation = $1 ORDER BY seen_at",
                             observation);
  while (rows.next()) prices.push_back({rows.integer(0), rows.number(1), rows.text(2)});
  return prices;
}

RowIds with_digest(Database& database, RowId source, std::int64_t digest) {
  return ids_in(
      database.query("SELECT id FROM observations WHERE digest = $2 AND source + 0 = $1 ORDER BY id", source, digest));
}

RowIds with_marks(Database& database, RowId source, const Marks& marks) {
  auto ids = ids_in(database.query("SELECT id FROM observations WHERE key = $2 AND key <> '' AND source = $1 LIMIT 100",
                                   source, marks.key));
  auto named = database.query("SELECT id FROM observations WHERE name = $2 AND source = $1 ORDER BY job LIMIT 20",
                              source, marks.name);
  while (!marks.name.empty() && named.next()) ids.push_back(named.integer(0));
  return ids;
}

RowIds latest_of(Database& database, RowId source, int count) {
  return ids_in(database.query(
      "SELECT id FROM observations WHERE source = $1 AND gone_at IS NULL ORDER BY job DESC LIMIT $2", source, count));
}

RowId save_observation(Database& database, const Observation& observation, const Marks& marks) {
  RowId id = observation.id;
  if (id == 0) {
    id = *database.execute(
        "INSERT INTO observations (source, record, key, name, digest, job, first_seen_at, seen_at) VALUES ($1, 0, $2, "
        "$3, $4, $5, $6, $6) RETURNING id",
        observation.source, marks.key, marks.name, marks.digest, observation.job, database.now());
    const auto record = database.execute(
        "SELECT record FROM observations WHERE key = $1 AND key <> '' AND id <> $2 LIMIT 1", marks.key, id);
    database.execute("UPDATE observations SET record = $2 WHERE id = $1", id, record.value_or(id));
  } else {
    database.execute("UPDATE observations SET key = $2, name = $3, digest = $4 WHERE id = $1", id, marks.key,
                     marks.name, marks.digest);
    database.execute("DELETE FROM observed_values WHERE observation = $1", id);

    note_seen(database, id, observation.job);
  }
  IndexedText said;
  for (const auto& [field, value] : observation.fields) {
    database.execute("INSERT INTO observed_values VALUES ($1, $2, $3, $4, $5, 0)", id, field, value.raw,
                     value.number ? std::nullopt : std::optional(value.text), value.number);
    if (field != "url" && field != "image") {
      (field == "title" || field == "name" ? said.title : said.body) += indexed_form(value.text) + ' ';
    }
  }
  index_words(database, Indexed::records, id, said, observation.id == 0);
  return id;
}

void note_seen(Database& database, RowId observation, RowId job) {
  database.execute("UPDATE observations SET job = $2, seen_at = $3, gone_at = NULL WHERE id = $1", observation, job,
                   database.now());
}

void note_gone(Database& database, RowId observation, RowId job) {
  database.execute("UPDATE observations SET job = $2, gone_at = coalesce(gone_at, $3) WHERE id = $1", observation, job,
                   database.now());
}

void add_price(Database& database, RowId observation, double amount, const std::string& currency) {
  database.execute("INSERT INTO prices VALUES ($1, $2, $3, $4)", observation, database.now(), amount, currency);
}

void save_merging(Database& database, const Observation& observation) {
  database.execute("UPDATE observations SET record = $2 WHERE id = $1", observation.id, observation.record);
  database.execute("UPDATE observed_values SET is_overruled = 0 WHERE observation = $1 AND is_overruled = 1",
                   observation.id);
  for (const auto& field : observation.overruled) {
    database.execute("UPDATE observed_values SET is_overruled = 1 WHERE observation = $1 AND field = $2",
                     observation.id, field);
  }
}

}  // namespace trawl
