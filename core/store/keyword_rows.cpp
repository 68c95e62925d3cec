#include "core/store/keyword_rows.h"

namespace trawl {

void count_search(Database& database, const std::string& keyword) {
  database.execute(
      "INSERT INTO keywords (keyword, searches) VALUES ($1, 1) ON CONFLICT (keyword) DO UPDATE SET searches = "
      "keywords.searches + 1",
      keyword);
}

std::vector<std::pair<std::string, long>> most_searched(Database& database, int count) {
  std::vector<std::pair<std::string, long>> keywords;
  auto rows = database.query(
      "SELECT keyword, searches FROM keywords WHERE searches > 0 ORDER BY searches DESC, keyword LIMIT $1", count);
  while (rows.next()) keywords.emplace_back(rows.text(0), rows.integer(1));
  return keywords;
}

long pages_about(Database& database, std::string_view keyword) {
  return database.execute("SELECT pages FROM keywords WHERE keyword = $1", keyword).value_or(0);
}

void remove_keyword(Database& database, const std::string& keyword) {
  database.execute("DELETE FROM keywords WHERE keyword = $1", keyword);
}

std::vector<std::pair<std::string, std::string>> keyword_sets(Database& database) {
  std::vector<std::pair<std::string, std::string>> sets;
  for (auto rows = database.query("SELECT name, keywords FROM keyword_sets ORDER BY name"); rows.next();) {
    sets.emplace_back(rows.text(0), rows.text(1));
  }
  return sets;
}

void save_keyword_set(Database& database, const std::string& name, const std::string& keywords) {
  database.execute("DELETE FROM keyword_sets WHERE name = $1", name);
  if (!keywords.empty()) database.execute("INSERT INTO keyword_sets VALUES ($1, $2)", name, keywords);
}

}  // namespace trawl
