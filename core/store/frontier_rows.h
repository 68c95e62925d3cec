#pragma once

#include <vector>

#include "core/store/database.h"

/// A discovery's queue of pages, and the engine queries that fed it.
namespace trawl {

struct Lead {
  std::string site, url;
  int depth = 0;
  double priority = 0;
  RowId id = 0;
};

/// A URL that the job knows is not queued again, but takes the better depth and priority.
void add_lead(Database& database, RowId job, const Lead& lead);
std::optional<Lead> best_lead(Database& database, RowId job, const std::string& site);
/// `state` is `read`, `found` or `failed`.
void close_lead(Database& database, RowId lead, std::string_view state);

struct SiteProgress {
  std::string site;
  long read = 0;  ///< Those with an interface too.
  long found = 0;
  long failed = 0;
};
SiteProgress progress_of_site(Database& database, RowId job, const std::string& site);
/// Best lead first.
std::vector<SiteProgress> progress_of_sites(Database& database, RowId job);

struct EngineQuery {
  std::string engine, words;
  int page = 0;
  int hits = 0;  ///< How many the next page has to skip; 0 if there is no next page.
  int new_sites = 0;
};
void add_engine_query(Database& database, RowId job, const EngineQuery& query);
std::vector<EngineQuery> engine_queries(Database& database, RowId job);

}  // namespace trawl
