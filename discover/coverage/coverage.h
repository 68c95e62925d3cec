#pragma once

#include <vector>

#include "core/store/database.h"
#include "core/url/url.h"
#include "discover/coverage/estimate.h"

/// How much of a domain the store's sources are. It is counted in sites, and candidates are left out.
namespace trawl {

struct Coverage {
  long sites = 0;     ///< With an interface.
  int occasions = 0;  ///< Catches.
  std::optional<Estimate> all_sites;
};

/// By capture-recapture: all queries for one candidate are one catch, and so are each aggregator's links.
Coverage estimate_coverage(Database& database, std::string_view domain);

struct KnownSite {
  std::string site;
  std::string why_missed;  ///< "" if it has a source.
};

/// Each site of `known` once, in order.
std::vector<KnownSite> check_known_sites(Database& database, std::string_view domain, const std::vector<Url>& known);

}  // namespace trawl
