#include "core/store/queue_rows.h"

namespace trawl {

Queued enqueue(Database& database, RowId job, const QueuedUrl& lead) {
  if (database.execute("INSERT INTO crawl_queue VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING RETURNING 1",
                       job, lead.url, lead.site, lead.priority, lead.depth, lead.tunnel, via_names[lead.via])) {
    return Queued::added;
  }
  return database.execute(
             "UPDATE crawl_queue SET priority = $3, kind = $6, depth = CASE WHEN depth < $4 THEN depth ELSE $4 END, "
             "tunnel = $5 "
             "WHERE job = $1 AND url = $2 AND priority < $3 RETURNING 1",
             job, lead.url, lead.priority, lead.depth, lead.tunnel, via_names[lead.via])
             ? Queued::raised
             : Queued::known;
}

bool mark_tried(Database& database, RowId job, const QueuedUrl& lead) {
  if (database.execute(
          "UPDATE crawl_queue SET priority = NULL WHERE job = $1 AND url = $2 AND priority IS NOT NULL RETURNING 1",
          job, lead.url)) {
    return true;
  }
  database.execute("INSERT INTO crawl_queue VALUES ($1, $2, $3, NULL, 0, 0, 'link') ON CONFLICT DO NOTHING", job,
                   lead.url, lead.site);
  return false;
}

std::optional<QueuedUrl> best_queued(Database& database, RowId job, const std::string& site) {
  auto row = database.query(
      "SELECT url, priority, depth, tunnel, kind FROM crawl_queue "
      "WHERE job = $1 AND site = $2 AND priority IS NOT NULL ORDER BY priority DESC LIMIT 1",
      job, site);
  if (!row.next()) return std::nullopt;
  return QueuedUrl{row.text(0),
                   site,
                   row.number(1),
                   static_cast<int>(row.integer(2)),
                   static_cast<int>(row.integer(3)),
                   via_names.find(row.text(4)).value_or(Via::link)};
}

std::vector<std::pair<std::string, long>> queued_sites(Database& database, RowId job) {
  std::vector<std::pair<std::string, long>> sites;
  auto rows = database.query(
      "SELECT site, count(*) FROM crawl_queue WHERE job = $1 AND priority IS NOT NULL GROUP BY site", job);
  while (rows.next()) sites.emplace_back(rows.text(0), rows.integer(1));
  return sites;
}

void forget_queues(Database& database, RowId job, Timestamp since) {
  database.execute(
      "DELETE FROM crawl_queue WHERE job IN (SELECT id FROM jobs WHERE kind = 'crawl' AND (id = $1 OR updated_at < "
      "$2))",
      job, since);
}

std::optional<VisitRow> find_visit(Database& database, const std::string& subject, const std::string& url) {
  auto row = database.query(
      "SELECT page, score, visited_at, reader, etag, last_modified, leads FROM visits WHERE subject = $1 AND url = $2",
      subject, url);
  if (!row.next()) return std::nullopt;
  return VisitRow{row.is_null(0) ? std::nullopt : std::optional(row.integer(0)),
                  row.number(1),
                  row.integer(2),
                  row.text(3),
                  row.text(4),
                  row.text(5),
                  row.text(6)};
}

void save_visit(Database& database, const std::string& subject, const std::string& url, const VisitRow& visit) {
  const auto before =
      database.execute("SELECT page FROM visits WHERE subject = $1 AND url = $2 AND page IS NOT NULL", subject, url);
  database.execute(
      "INSERT INTO visits VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (subject, url) DO UPDATE SET "
      "page = $3, score = $4, visited_at = $5, reader = $6, etag = $7, last_modified = $8, leads = $9",
      subject, url, visit.page, visit.score, database.now(), visit.reader, visit.etag, visit.last_modified,
      visit.leads);
  if (before && before != visit.page) {
    database.execute(
        "DELETE FROM pages WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM visits WHERE page = $1 AND visits.url = "
        "pages.url)",
        *before);
  }
}

void renew_visit(Database& database, const std::string& subject, const std::string& url, const VisitRow& visit) {
  database.execute("UPDATE visits SET visited_at = $3 WHERE subject = $1 AND url = $2", subject, url, database.now());
  database.execute("UPDATE page_standings SET crawled_at = $2 WHERE page = $1", visit.page, database.now());
}

std::vector<std::string> kept_urls(Database& database, const std::string& subject) {
  std::vector<std::string> urls;
  auto rows = database.query("SELECT url FROM visits WHERE subject = $1 AND page IS NOT NULL", subject);
  while (rows.next()) urls.push_back(rows.text(0));
  return urls;
}

void save_subject(Database& database, const std::string& name, const std::string& topic) {
  database.execute("INSERT INTO subjects VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET topic = $2", name, topic);
}

std::vector<std::pair<std::string, std::string>> subjects_of(Database& database) {
  std::vector<std::pair<std::string, std::string>> subjects;
  auto rows = database.query("SELECT name, topic FROM subjects ORDER BY name");
  while (rows.next()) subjects.emplace_back(rows.text(0), rows.text(1));
  return subjects;
}

}  // namespace trawl
