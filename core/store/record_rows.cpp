#include "core/store/record_rows.h"

#include "core/store/word_index.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

#define IN_DOMAIN "source + 0 IN (SELECT id FROM sources WHERE domain = $1) AND gone_at IS NULL"

namespace trawl {
namespace {

std::string quoted(std::string_view text, std::string_view mark) {
  return fmt::format("{0}{1}{0}", mark, replace_all(text, mark, std::string(mark).append(mark)));
}

std::string time_of(std::string_view column) {
  return fmt::format("strftime('%Y-%m-%dT%H:%M:%SZ', {} / 1000, 'unixepoch')", column);
}

}  // namespace

RowIds observations_near(Database& database, std::string_view domain, RowId job) {
  return ids_in(database.query(
      "WITH touched AS (SELECT record, key, name FROM observations WHERE source IN (SELECT id FROM sources WHERE "
      "domain = $1) AND job = $2) "
      "SELECT id FROM observations WHERE " IN_DOMAIN
      " AND record IN (SELECT record FROM touched "
      "UNION SELECT record FROM observations WHERE key <> '' AND key IN (SELECT key FROM touched) "
      "UNION SELECT record FROM observations WHERE name IN (SELECT name FROM touched WHERE name <> '')) ORDER BY id",
      domain, job));
}

RowIds observations_in(Database& database, std::string_view domain) {
  return ids_in(database.query("SELECT id FROM observations WHERE " IN_DOMAIN " ORDER BY id", domain));
}

RowIds observations_of_record(Database& database, RowId record) {
  return ids_in(
      database.query("SELECT id FROM observations WHERE record = $1 AND gone_at IS NULL ORDER BY id", record));
}

RowIds records_in(Database& database, std::string_view domain) {
  return ids_in(database.query("SELECT DISTINCT record FROM observations WHERE " IN_DOMAIN " ORDER BY 1", domain));
}

RowIds records_saying(Database& database, std::string_view domain, const std::vector<std::string>& texts) {
  std::set<RowId> records;
  for (const auto& text : texts) {
    for (const RowId id : texts_with_all(database, Indexed::records, text)) {
      if (const auto record =
              database.execute("SELECT record FROM observations WHERE id = $2 AND " IN_DOMAIN, domain, id)) {
        records.insert(*record);
      }
    }
  }
  return {records.begin(), records.end()};
}

RowIds records_between(Database& database, std::string_view domain, const std::string& field, double least,
                       double most) {
  return ids_in(
      database.query("SELECT DISTINCT record FROM observations WHERE id IN (SELECT observation FROM observed_values "
                     "WHERE field = $2 AND number_value BETWEEN $3 AND $4) AND " IN_DOMAIN " ORDER BY 1",
                     domain, field, least, most));
}

std::vector<std::string> fields_in(Database& database, std::string_view domain) {
  std::vector<std::string> fields;
  auto rows = database.query(
      "SELECT DISTINCT field FROM observations JOIN observed_values ON observation = id WHERE " IN_DOMAIN " ORDER BY 1",
      domain);
  while (rows.next()) fields.push_back(rows.text(0));
  return fields;
}

std::string commonest_currency(Database& database, std::string_view domain) {
  auto row = database.query(
      "SELECT text_value FROM observations JOIN observed_values ON observation = id AND field = 'currency' "
      "WHERE " IN_DOMAIN " GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT 1",
      domain);
  return row.next() ? row.text(0) : "";
}

void make_views(Database& database, const std::string& name, std::string_view domain,
                const std::vector<std::string>& fields) {
  std::string of_offer, of_record;
  std::set<std::string> taken{"offer_id",      "record_id",    "source_url", "source_count",
                              "first_seen_at", "last_seen_at", "gone_at"};
  for (auto field : fields) {
    const auto literal = quoted(field, "'");
    while (!taken.insert(to_lower(field)).second) field += '_';
    of_offer += fmt::format(
        ", (SELECT coalesce(number_value, text_value) FROM observed_values WHERE observation = o.id AND field = {}) AS "
        "{}",
        literal, quoted(field, "\""));
    of_record += fmt::format(
        ", (SELECT coalesce(number_value, text_value) FROM observations m CROSS JOIN observed_values ON observation = "
        "m.id AND field = {} "
        "WHERE m.record = o.record AND m.gone_at IS NULL ORDER BY is_overruled, m.id LIMIT 1) AS {}",
        literal, quoted(field, "\""));
  }
  const auto from = "FROM observations o JOIN sources s ON s.id = o.source AND s.domain = " + quoted(domain, "'");
  const std::pair<const char*, std::string> views[] = {
      {"offers", fmt::format("SELECT o.id AS offer_id, o.record AS record_id, s.url AS source_url{}, {} AS "
                             "first_seen_at, {} AS last_seen_at, {} AS gone_at {}",
                             of_offer, time_of("o.first_seen_at"), time_of("o.seen_at"), time_of("o.gone_at"), from)},
      {"records", fmt::format("SELECT o.record AS record_id{}, count(DISTINCT o.source) AS source_count, {} AS "
                              "last_seen_at {} WHERE o.gone_at IS NULL GROUP BY o.record",
                              of_record, time_of("max(o.seen_at)"), from)},
      {"prices", fmt::format("SELECT o.id AS offer_id, o.record AS record_id, s.url AS source_url, {} AS seen_at, "
                             "p.amount, p.currency {} JOIN prices p ON p.observation = o.id",
                             time_of("p.seen_at"), from)}};
  for (const auto& [kind, select] : views) {
    database.execute_script(
        fmt::format("DROP VIEW IF EXISTS {0}; CREATE VIEW {0} AS {1}", quoted(name + '_' + kind, "\""), select));
  }
}

}  // namespace trawl
