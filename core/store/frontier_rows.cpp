#include "core/store/frontier_rows.h"

namespace trawl {

void save_lead(Database& database, const Crawl& crawl, const Lead& lead) {
  database.execute(
      "INSERT INTO frontier (domain, site, url, parent, depth, clues, state, topic, mentions, job, reader, written_at) "
      "VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) ON CONFLICT (domain, site, url) DO UPDATE SET "
      "parent = $4, depth = $5, clues = $6, state = $7, topic = $8, mentions = $9, job = $10, reader = $11, "
      "written_at = $12 WHERE frontier.state = 'waiting'",
      crawl.domain, lead.site, lead.url, lead.parent, lead.depth, lead.clues, lead_state_names[lead.state], lead.topic,
      lead.mentions, crawl.job, crawl.reader, database.now());
}

void forget_stale_leads(Database& database, const Crawl& crawl, const std::string& site) {
  const auto is_stale = database.execute(
      "SELECT 1 FROM frontier WHERE domain = $1 AND site = $2 AND job <> $3 AND (written_at < $4 OR reader <> $5 OR "
      "job < (SELECT max(outcomes.job) FROM sources JOIN outcomes ON source = sources.id "
      "WHERE sources.domain = $1 AND found_on = $2 AND outcome = 'broken')) LIMIT 1",
      crawl.domain, site, crawl.job, crawl.fresh_since, crawl.reader);
  if (is_stale) {
    database.execute("DELETE FROM frontier WHERE domain = $1 AND site = $2", crawl.domain, site);
    database.execute("DELETE FROM listings WHERE domain = $1 AND engine = '' AND words = $2", crawl.domain, site);
  } else {
    database.execute(
        "UPDATE frontier SET state = 'waiting' WHERE domain = $1 AND site = $2 AND job <> $3 AND state = 'failed'",
        crawl.domain, site, crawl.job);
  }
}

std::vector<Lead> leads_of(Database& database, std::string_view domain, const std::string& site) {
  std::vector<Lead> leads;
  auto rows = database.query(
      "SELECT url, parent, depth, clues, state, topic, mentions FROM frontier WHERE domain = $1 AND site = $2 ORDER BY "
      "id",
      domain, site);
  while (rows.next()) {
    leads.push_back({site, rows.text(0), rows.text(1), static_cast<int>(rows.integer(2)), rows.text(3),
                     lead_state_names.find(rows.text(4)).value_or(LeadState::failed), rows.number(5), rows.text(6)});
  }
  return leads;
}

std::vector<std::string> fruitful_sites(Database& database, std::string_view domain) {
  std::vector<std::string> sites;
  auto rows = database.query(
      "SELECT site FROM frontier WHERE domain = $1 AND state = 'found' GROUP BY site ORDER BY max(id) DESC", domain);
  while (rows.next()) sites.push_back(rows.text(0));
  return sites;
}

std::vector<std::pair<std::string, LeadState>> tried_sites(Database& database, std::string_view domain) {
  std::vector<std::pair<std::string, LeadState>> sites;
  auto rows = database.query(
      "SELECT site, count(*) FILTER (WHERE state <> 'failed') FROM frontier WHERE domain = $1 AND state <> 'waiting' "
      "GROUP BY site",
      domain);
  while (rows.next()) sites.emplace_back(rows.text(0), rows.integer(1) > 0 ? LeadState::read : LeadState::failed);
  return sites;
}

long pages_tried(Database& database, const Crawl& crawl) {
  return *database.execute("SELECT count(*) FROM frontier WHERE domain = $1 AND job = $2 AND state <> 'waiting'",
                           crawl.domain, crawl.job);
}

}  // namespace trawl
