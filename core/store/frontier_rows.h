#pragma once

#include <vector>

#include "core/base/names.h"
#include "core/store/database.h"

/// A domain's crawl: the pages that were read, and those that wait.
namespace trawl {

enum class LeadState : std::uint8_t { waiting, read, found, left, failed };
inline constexpr auto lead_state_names = names_of<LeadState>("waiting", "read", "found", "left", "failed");

/// The first migration describes the members.
struct Lead {
  std::string site, url, parent;
  int depth = 0;
  std::string clues;
  LeadState state = LeadState::waiting;
  double topic = 0;
  std::string mentions;
};

/// Who is crawling, and what of earlier crawls still counts.
struct Crawl {
  std::string domain;
  RowId job = 0;
  std::string reader;
  Timestamp fresh_since = 0;
};

/// A lead that has been read does not go back to waiting.
void save_lead(Database& database, const Crawl& crawl, const Lead& lead);

/// Forgets all of a site's crawl if an earlier job made any of it too long ago or with another reader, or if a query
/// has since found its form broken. Forgets earlier jobs' failures in any case.
void forget_stale_leads(Database& database, const Crawl& crawl, const std::string& site);

std::vector<Lead> leads_of(Database& database, std::string_view domain, const std::string& site);

/// Those whose crawl came upon an interface, the latest first.
std::vector<std::string> fruitful_sites(Database& database, std::string_view domain);

/// Those with a page that was read, or else with one that failed.
std::vector<std::pair<std::string, LeadState>> tried_sites(Database& database, std::string_view domain);

long pages_tried(Database& database, const Crawl& crawl);

}  // namespace trawl
