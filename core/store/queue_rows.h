#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/names.h"
#include "core/store/database.h"

/// The queue of `trawl crawl`, and what each URL last answered. The first migration describes the members.
namespace trawl {

enum class Via : std::uint8_t { seed, hit, link, sitemap };
inline constexpr auto via_names = names_of<Via>("seed", "hit", "link", "sitemap");

struct QueuedUrl {
  std::string url, site;
  double priority = 1;
  int depth = 0, tunnel = 0;
  Via via = Via::link;
};

enum class Queued : std::uint8_t { known, raised, added };

/// One that waits already keeps the higher priority.
Queued enqueue(Database& database, RowId job, const QueuedUrl& lead);

/// Whether it was waiting.
bool mark_tried(Database& database, RowId job, const QueuedUrl& lead);

std::optional<QueuedUrl> best_queued(Database& database, RowId job, const std::string& site);

/// Each site that has URLs waiting, and how many.
std::vector<std::pair<std::string, long>> queued_sites(Database& database, RowId job);

/// Of `job`, and of all those that have not been at work since `since`.
void forget_queues(Database& database, RowId job, Timestamp since);

struct VisitRow {
  std::optional<RowId> page;
  double score = 0;
  Timestamp visited_at = 0;
  std::string reader, etag, last_modified, leads;
};

std::optional<VisitRow> find_visit(Database& database, const std::string& subject, const std::string& url);

/// A page that no visit keeps any longer is removed.
void save_visit(Database& database, const std::string& subject, const std::string& url, const VisitRow& visit);

/// It has not changed.
void renew_visit(Database& database, const std::string& subject, const std::string& url, const VisitRow& visit);

std::vector<std::string> kept_urls(Database& database, const std::string& subject);

void save_subject(Database& database, const std::string& name, const std::string& topic);

/// Names, and topic packs.
std::vector<std::pair<std::string, std::string>> subjects_of(Database& database);

}  // namespace trawl
