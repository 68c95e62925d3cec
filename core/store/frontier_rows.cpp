#include "core/store/frontier_rows.h"

#define PROGRESS_COLUMNS                                                                                         \
  "site, count(*) FILTER (WHERE state IN ('read', 'found')), count(*) FILTER (WHERE state = 'found'), count(*) " \
  "FILTER (WHERE state = 'failed')"

namespace trawl {
namespace {

SiteProgress read_progress(const Rows& rows) {
  return {rows.text(0), rows.integer(1), rows.integer(2), rows.integer(3)};
}

}  // namespace

void add_lead(Database& database, RowId job, const Lead& lead) {
  database.execute(
      "INSERT INTO frontier (job, site, url, depth, priority, state) VALUES ($1, $2, $3, $4, $5, 'waiting') "
      "ON CONFLICT (job, url) DO UPDATE SET depth = CASE WHEN frontier.depth < $4 THEN frontier.depth ELSE $4 END, "
      "priority = CASE WHEN frontier.priority > $5 THEN frontier.priority ELSE $5 END",
      job, lead.site, lead.url, lead.depth, lead.priority);
}

std::optional<Lead> best_lead(Database& database, RowId job, const std::string& site) {
  auto rows = database.query(
      "SELECT url, depth, priority, id FROM frontier WHERE job = $1 AND site = $2 AND state = 'waiting' "
      "ORDER BY priority DESC, id LIMIT 1",
      job, site);
  if (!rows.next()) return std::nullopt;
  return Lead{site, rows.text(0), static_cast<int>(rows.integer(1)), rows.number(2), rows.integer(3)};
}

void close_lead(Database& database, RowId lead, std::string_view state) {
  database.execute("UPDATE frontier SET state = $2 WHERE id = $1", lead, state);
}

SiteProgress progress_of_site(Database& database, RowId job, const std::string& site) {
  auto rows =
      database.query("SELECT " PROGRESS_COLUMNS " FROM frontier WHERE job = $1 AND site = $2 GROUP BY site", job, site);
  return rows.next() ? read_progress(rows) : SiteProgress{site};
}

std::vector<SiteProgress> progress_of_sites(Database& database, RowId job) {
  std::vector<SiteProgress> sites;
  auto rows = database.query(
      "SELECT " PROGRESS_COLUMNS " FROM frontier WHERE job = $1 GROUP BY site ORDER BY max(priority) DESC", job);
  while (rows.next()) sites.push_back(read_progress(rows));
  return sites;
}

void add_engine_query(Database& database, RowId job, const EngineQuery& query) {
  database.execute("INSERT INTO engine_queries VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING", job,
                   query.engine, query.words, query.page, query.hits, query.new_sites);
}

std::vector<EngineQuery> engine_queries(Database& database, RowId job) {
  std::vector<EngineQuery> queries;
  auto rows = database.query("SELECT engine, words, page, hits, new_sites FROM engine_queries WHERE job = $1", job);
  while (rows.next()) {
    queries.push_back({rows.text(0), rows.text(1), static_cast<int>(rows.integer(2)), static_cast<int>(rows.integer(3)),
                       static_cast<int>(rows.integer(4))});
  }
  return queries;
}

}  // namespace trawl
