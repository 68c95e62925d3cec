#include "core/store/correction_rows.h"

namespace trawl {

SchemaEdits edits_of(Database& database, std::string_view domain) {
  SchemaEdits edits;
  auto rows = database.query(
      "SELECT source, url, label, control, choice, field FROM corrections WHERE domain = $1 ORDER BY 1, 3, 4, 5",
      domain);
  while (rows.next()) {
    edits.corrections.push_back(
        {rows.integer(0), rows.text(1), rows.text(2), rows.text(3), rows.text(4), rows.text(5)});
  }
  auto names = database.query("SELECT field, name FROM field_names WHERE domain = $1", domain);
  while (names.next()) edits.names[names.text(0)] = names.text(1);
  return edits;
}

void replace_edits(Database& database, std::string_view domain, const SchemaEdits& edits) {
  database.execute("UPDATE schema_version SET version = version + 1");
  database.execute("DELETE FROM corrections WHERE domain = $1", domain);
  database.execute("DELETE FROM field_names WHERE domain = $1", domain);
  for (const auto& [source, url, label, control, choice, field] : edits.corrections) {
    database.execute("INSERT INTO corrections VALUES ($1, $2, $3, $4, $5, $6, $7)", domain, source, url, label, control,
                     choice, field);
  }
  for (const auto& [field, name] : edits.names) {
    database.execute("INSERT INTO field_names VALUES ($1, $2, $3)", domain, field, name);
  }
}

long schema_version(Database& database) { return *database.execute("SELECT version FROM schema_version"); }

}  // namespace trawl
