#pragma once

#include <vector>

#include "core/base/names.h"
#include "core/store/database.h"

namespace trawl {

/// Only an enabled source is queried. A candidate is a one-box search that may be of the domain.
enum class SourceStatus : std::uint8_t { enabled, disabled, candidate };
inline constexpr auto source_status_names = names_of<SourceStatus>("enabled", "disabled", "candidate");

/// What robots.txt says of querying a source. It is unknown for one from a saved page.
enum class Permission : std::uint8_t { unknown, allowed, forbidden };
inline constexpr auto permission_names = names_of<Permission>("unknown", "allowed", "forbidden");

struct SourceRow {
  RowId id = 0;
  std::string domain, site, signature, url;
  double score = 0;
  std::string document;
  SourceStatus status = SourceStatus::enabled;
  bool is_one_box = false;
  Permission robots = Permission::unknown;
  std::string found_on;  ///< The site whose crawl came upon it.
  RowId found_by = 0;    ///< The last job that did.

  std::string handling;      ///< The rest of its YAML, which no discovery changes.
  std::string last_outcome;  ///< "" until it is queried.
  std::string outline;       ///< Only written. The first migration describes it.
};

enum class Replacing : std::uint8_t { gone_forms, like_forms, nothing };

/// Saves the sources of one page, and gives each its id and status. One refreshes the source with its signature or
/// outline, unless the job has already found that on another page; or else the source whose form it has replaced on
/// this page.
void save_sources(Database& database, std::vector<SourceRow>& of_one_page, Replacing replacing = Replacing::gone_forms);

/// Enables each site's best one-box search if the domain is clear and the site has no fuller form, and makes the
/// others candidates. What the user has chosen stays.
void settle_one_box_sources(Database& database, std::string_view domain);

/// No discovery changes it afterwards.
void choose_status(Database& database, RowId source, SourceStatus status);

void note_permission(Database& database, RowId source, Permission robots);

/// Stores its form as it now is, unless it is pinned or that has become another source's.
void rewrite_source(Database& database, const SourceRow& source);

/// "" if it has none, or has gone.
std::string handling_of(Database& database, RowId source);
void save_handling(Database& database, RowId source, const std::string& handling, bool is_pinned);

/// Makes the next discovery read its site anew.
void forget_crawl(Database& database, const SourceRow& source);

/// With its observations, and with the crawl of its site, so that a later discovery may find it again.
void remove_source(Database& database, const SourceRow& source);

/// Of every domain if `domain` is empty; in order of URL.
std::vector<SourceRow> sources_of(Database& database, std::string_view domain);
std::vector<SourceRow> sources_on(Database& database, std::string_view domain, const std::string& site);

}  // namespace trawl
