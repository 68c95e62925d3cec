#include "core/store/catalog_rows.h"

namespace trawl {

void replace_directories(Database& database, const DirectoryCounts& directories) {
  database.execute("DELETE FROM directories");
  for (const auto& [prefix, topics] : directories) {
    for (const auto& [topic, pages] : topics) {
      database.execute("INSERT INTO directories VALUES ($1, $2, $3)", prefix, topic, pages);
    }
  }
}

DirectoryCounts stored_directories(Database& database) {
  DirectoryCounts directories;
  for (auto rows = database.query("SELECT prefix, topic, pages FROM directories"); rows.next();) {
    directories[rows.text(0)][rows.text(1)] = rows.integer(2);
  }
  return directories;
}

void set_page_topic(Database& database, RowId page, const std::string& topic) {
  database.execute("UPDATE page_standings SET topic = $2 WHERE page = $1", page, topic);
}

void save_category(Database& database, const std::string& host, const std::string& category) {
  database.execute("INSERT INTO site_categories VALUES ($1, $2) ON CONFLICT (host) DO UPDATE SET category = $2", host,
                   category);
}

std::map<std::string, std::string> site_categories(Database& database) {
  std::map<std::string, std::string> categories;
  for (auto rows = database.query("SELECT host, category FROM site_categories"); rows.next();) {
    categories[rows.text(0)] = rows.text(1);
  }
  return categories;
}

}  // namespace trawl
