#include "core/store/list_rows.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

struct ListSql {
  std::vector<std::pair<std::string, std::string>> columns;  // One with no SQL is its own.
  std::string from, filtered, grouped;
  std::string usual_order;  // It leaves no ties.
};

const ListSql& sql_of(Listed list) {
  static const ListSql lists[] = {
      {{{"id", ""},
        {"domain", ""},
        {"url", ""},
        {"status", ""},
        {"score", "round(score, 2)"},
        {"robots", ""},
        {"outcome", ""},
        {"detail", ""},
        {"answered_at", ""},
        {"claimed", ""},
        {"shown",
         "(SELECT count(*) FROM sightings s WHERE s.query = o.query AND s.source = o.source AND s.job >= o.job)"},
        {"records", "(SELECT count(*) FROM observations WHERE observations.source = sources.id AND gone_at IS NULL)"}},
       "sources LEFT JOIN outcomes o ON o.rowid = (SELECT rowid FROM outcomes WHERE source = sources.id ORDER BY job "
       "DESC LIMIT 1)",
       "url",
       "domain",
       "domain, url, id"},
      {{{"id", ""}, {"url", ""}, {"title", ""}, {"topic", ""}, {"in_links", ""}, {"date", ""}, {"crawled_at", ""}},
       "page_standings JOIN pages ON id = page",
       "url || ' ' || title",
       "topic",
       "id DESC"},
      {{{"id", "images.id"},
        {"url", "images.url"},
        {"caption", ""},
        {"category", ""},
        {"width", ""},
        {"height", ""},
        {"page", "pages.url"}},
       "images JOIN pages ON pages.id = page AND state <> 'removed'",
       "caption",
       "category",
       "images.id DESC"},
      {{{"category", ""}, {"images", "size"}},
       "(SELECT category, count(*) AS size FROM images WHERE state <> 'removed' AND category <> '' GROUP BY category) "
       "AS kinds",
       "category",
       "category",
       "size DESC, category"},
      {{{"keyword", ""}, {"searches", ""}, {"pages", ""}},
       "keywords",
       "keyword",
       "keyword",
       "searches DESC, pages DESC, keyword"},
      {{{"name", ""}, {"keywords", ""}}, "keyword_sets", "name || ' ' || keywords", "name", "name"},
      {{{"prefix", ""},
        {"topic", ""},
        {"pages", ""},
        {"percent",
         "round(100.0 * pages / (SELECT sum(pages) FROM directories d WHERE d.prefix = directories.prefix), 1)"}},
       "directories",
       "prefix",
       "topic",
       "prefix, pages DESC, topic"},
      {{{"name", ""}, {"role", "rank"}, {"created_at", ""}}, "users", "name", "rank", "name"},
      {{{"id", ""}, {"label", ""}, {"created_at", ""}},
       "(SELECT * FROM tokens WHERE label <> '') AS named",
       "label",
       "owner",
       "id"},
      {{{"id", ""}}, "jobs", "subject", "kind", "state IN ('running', 'paused') DESC, id DESC"}};
  return lists[static_cast<std::size_t>(list)];
}

std::string order_of(Listed list, const std::string& order) {
  constexpr std::size_t most_keys = 3;
  const auto names = columns_of(list);
  const auto keys = split(order, ", ");
  if (keys.size() > most_keys) throw UsageError("sort takes at most {} columns", most_keys);
  std::string sql;
  for (const auto key : keys) {
    const auto name = std::ranges::find(names, key.substr(key.starts_with('-')));
    if (name == names.end()) throw UsageError("sort: there is no column \"{}\"; there are {}", key, join(names, ", "));
    sql += fmt::format("{} {} NULLS LAST, ", name - names.begin() + 1, key.starts_with('-') ? "DESC" : "ASC");
  }
  return sql + sql_of(list).usual_order;
}

}  // namespace

std::vector<std::string> columns_of(Listed list) {
  std::vector<std::string> names;
  for (const auto& column : sql_of(list).columns) names.push_back(column.first);
  return names;
}

ListPage read_list(Database& database, Listed list, const ListRequest& request) {
  const auto& sql = sql_of(list);
  const auto from = fmt::format("FROM {} WHERE ($1 = '' OR instr(lower({}), lower($1)) > 0) AND ($2 = '' OR {} = $2)",
                                sql.from, sql.filtered, sql.grouped);
  std::vector<std::string> selected;
  selected.reserve(sql.columns.size());
  for (const auto& [name, own] : sql.columns) selected.push_back(own.empty() ? name : own);
  ListPage page;
  if (auto count = database.query_composed("SELECT count(*) " + from, request.filter, request.group); count.next()) {
    page.total = count.integer(0);
  }
  auto rows = database.query_composed(fmt::format("SELECT {} {} ORDER BY {} LIMIT $3 OFFSET $4", join(selected, ", "),
                                                  from, order_of(list, request.order)),
                                      request.filter, request.group, request.limit, request.offset);
  while (rows.next()) {
    auto& cells = page.rows.emplace_back(selected.size());
    for (int column = 0; column < std::ssize(cells); ++column) {
      if (!rows.is_null(column)) {
        cells[column] = rows.is_number(column) ? ListPage::Cell(rows.number(column)) : rows.text(column);
      }
    }
  }
  return page;
}

std::vector<std::pair<std::string, long>> store_counts(Database& database) {
  constexpr std::pair<const char*, const char*> statements[] = {
      {"sources", "SELECT count(*) FROM sources WHERE status = 'enabled'"},
      {"records", "SELECT count(DISTINCT record) FROM observations WHERE gone_at IS NULL"},
      {"offers", "SELECT count(*) FROM observations WHERE gone_at IS NULL"},
      {"pages", "SELECT count(*) FROM page_standings"},
      {"images", "SELECT count(*) FROM images WHERE state <> 'removed'"},
      {"keywords", "SELECT count(*) FROM keywords"},
      {"searches", "SELECT coalesce(sum(searches), 0) FROM keywords WHERE searches > 0"},
      {"jobs", "SELECT count(*) FROM jobs"},
      {"users", "SELECT count(*) FROM users"}};
  std::vector<std::pair<std::string, long>> counts;
  for (const auto& [name, sql] : statements) counts.emplace_back(name, *database.execute(sql));
  return counts;
}

}  // namespace trawl
