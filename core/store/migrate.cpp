#include "core/store/migrate.h"

#include <vector>

#include "core/base/embedded.h"
#include "core/base/error.h"

namespace trawl {
namespace {

std::vector<std::string_view> migrations() {
  std::vector<std::string_view> scripts;
  for (const auto& file : embedded_files()) {
    if (file.path.starts_with("core/store/migrations/")) scripts.push_back(file.content);
  }
  return scripts;
}

std::size_t version_of(Database& database, std::size_t newest) {
  const auto tables = database.execute(
      "SELECT coalesce(max(CASE name WHEN 'trawl_migrations' THEN 2 ELSE 1 END), 0) FROM sqlite_master");
  if (tables == 0) return 0;
  if (tables == 1) throw Error("{} is another program's database; name a new file with --db", database.path());
  const auto version = static_cast<std::size_t>(*database.execute("SELECT max(version) FROM trawl_migrations"));
  if (version > newest) {
    throw Error("the store {} has format {}, and this release of trawl knows up to {}; use a newer one",
                database.path(), version, newest);
  }
  return version;
}

}  // namespace

void migrate(Database& database) {
  const auto scripts = migrations();
  const bool is_current = version_of(database, scripts.size()) == scripts.size();
  database.execute_script(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -16000");
  if (is_current) return;
  database.transaction([&] {
    // Asked again under the lock, as another process may have been quicker.
    const auto applied = version_of(database, scripts.size());
    database.execute("CREATE TABLE IF NOT EXISTS trawl_migrations (version INTEGER PRIMARY KEY, applied_at BIGINT)");
    for (auto version = applied; version < scripts.size(); ++version) {
      database.execute_script(std::string(scripts[version]));
      database.execute("INSERT INTO trawl_migrations VALUES ($1, $2)", version + 1, database.now());
    }
  });
}

}  // namespace trawl
