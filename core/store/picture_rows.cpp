#include "core/store/picture_rows.h"

namespace trawl {

std::string picture_of(Database& database, const SourceRow& source) {
  auto row = database.query("SELECT png FROM source_pictures WHERE source = $1 AND signature = $2", source.id,
                            source.signature);
  return row.next() ? row.text(0) : "";
}

void save_picture(Database& database, const SourceRow& source, std::string_view png) {
  database.execute(
      "INSERT INTO source_pictures VALUES ($1, $2, $3) ON CONFLICT (source) DO UPDATE SET signature = $2, png = $3",
      source.id, source.signature, Blob{png});
}

}  // namespace trawl
