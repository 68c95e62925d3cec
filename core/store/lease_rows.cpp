#include "core/store/lease_rows.h"

#include <algorithm>

namespace trawl {

std::optional<LeaseRow> take_lease(Database& database, const std::string& site, std::int64_t term) {
  const auto now = database.now();
  auto rows = database.query(
      "INSERT INTO site_leases VALUES ($1, 1, $3, 0) "
      "ON CONFLICT (site) DO UPDATE SET epoch = site_leases.epoch + 1, expires_at = $3 "
      "WHERE site_leases.expires_at <= $2 RETURNING epoch, next_allowed_at",
      site, now, now + term);
  if (!rows.next()) return std::nullopt;
  return LeaseRow{site, rows.integer(0), std::max<std::int64_t>(rows.integer(1) - now, 0)};
}

bool renew_lease(Database& database, const LeaseRow& lease, std::int64_t term) {
  return database
      .execute("UPDATE site_leases SET expires_at = $3 WHERE site = $1 AND epoch = $2 RETURNING epoch", lease.site,
               lease.epoch, database.now() + term)
      .has_value();
}

void release_lease(Database& database, const LeaseRow& lease) {
  database.execute("UPDATE site_leases SET expires_at = 0, next_allowed_at = $3 WHERE site = $1 AND epoch = $2",
                   lease.site, lease.epoch, database.now() + lease.wait);
}

}  // namespace trawl
