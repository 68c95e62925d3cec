#include "core/store/source_rows.h"

namespace trawl {

bool save_source(Database& database, const SourceRow& source) {
  const auto known = database.execute(
      "SELECT id FROM sources WHERE domain = $1 AND site = $2 AND (signature = $3 OR (url = $4 AND found_by <> $5)) "
      "ORDER BY signature = $3 DESC LIMIT 1",
      source.domain, source.site, source.signature, source.url, source.found_by);
  if (known) {
    return database
        .execute(
            "UPDATE sources SET signature = $2, url = $3, score = $4, document = $5, found_by = $6, mapped_with = NULL "
            "WHERE id = $1 AND found_by <> $6 RETURNING id",
            *known, source.signature, source.url, source.score, source.document, source.found_by)
        .has_value();
  }
  database.execute(
      "INSERT INTO sources (domain, site, signature, url, score, document, found_by, found_at) "
      "VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
      source.domain, source.site, source.signature, source.url, source.score, source.document, source.found_by,
      database.now());
  return true;
}

std::vector<SourceRow> sources_of(Database& database, std::string_view domain) {
  std::vector<SourceRow> sources;
  auto rows = database.query(
      "SELECT id, domain, site, signature, url, score, document, found_by, mapped_with, "
      "(SELECT outcome FROM outcomes WHERE source = sources.id ORDER BY job DESC LIMIT 1) "
      "FROM sources WHERE $1 IN (domain, '') ORDER BY domain, url, id",
      domain);
  while (rows.next()) {
    SourceRow source{rows.integer(0), rows.text(1),    rows.text(2), rows.text(3), rows.text(4), rows.number(5),
                     rows.text(6),    rows.integer(7), rows.text(8), {},           rows.text(9)};
    auto mappings =
        database.query("SELECT attribute, field, confidence FROM mappings WHERE source = $1 ORDER BY 1", source.id);
    while (mappings.next()) {
      source.mappings.push_back({static_cast<std::size_t>(mappings.integer(0)), mappings.text(1), mappings.number(2)});
    }
    sources.push_back(std::move(source));
  }
  return sources;
}

void save_mappings(Database& database, const SourceRow& source) {
  // If a discovery has changed the source since it was read, these mappings are not for it.
  if (!database.execute("UPDATE sources SET mapped_with = $2 WHERE id = $1 AND document = $3 RETURNING id", source.id,
                        source.mapped_with, source.document)) {
    return;
  }
  database.execute("DELETE FROM mappings WHERE source = $1", source.id);
  for (const auto& [attribute, field, confidence] : source.mappings) {
    database.execute("INSERT INTO mappings VALUES ($1, $2, $3, $4)", source.id, attribute, field, confidence);
  }
}

}  // namespace trawl
