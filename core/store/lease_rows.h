#pragma once

#include "core/store/database.h"

/// Spans of time are in milliseconds from now, so that only the database's clock is ever read.
namespace trawl {

struct LeaseRow {
  std::string site;
  std::int64_t epoch = 0;
  std::int64_t wait = 0;  ///< Until the site's next request is allowed.
};

/// Nothing while another holds the site.
std::optional<LeaseRow> take_lease(Database& database, const std::string& site, std::int64_t term);

/// False if another has taken the site since.
bool renew_lease(Database& database, const LeaseRow& lease, std::int64_t term);

/// Leaves `lease.wait` for the next holder.
void release_lease(Database& database, const LeaseRow& lease);

}  // namespace trawl
