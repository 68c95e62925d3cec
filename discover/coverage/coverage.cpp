#include "discover/coverage/coverage.h"

#include <map>
#include <set>

#include "core/store/frontier_rows.h"
#include "core/store/listing_rows.h"
#include "core/store/source_rows.h"

namespace trawl {

Coverage estimate_coverage(Database& database, std::string_view domain) {
  // A site goes by its own name, and by that of a site which frames it or has moved to it.
  std::map<std::string, std::string> site_by_name;
  std::map<std::string, std::set<std::size_t>> catches_by_site;
  for (const auto& source : sources_of(database, domain)) {
    if (source.status == SourceStatus::candidate) continue;
    site_by_name[source.site] = source.site;
    site_by_name.try_emplace(source.found_on, source.site);
    catches_by_site[source.site];
  }
  std::map<std::string, std::size_t> occasions;
  for (const auto& listing : listings_of(database, domain)) {
    for (const auto& hit : listing.hits) {
      // An engine pads its hits with the same few sites, which is no chance meeting.
      const auto url = hit.holds_words ? parse_url(hit.url) : std::nullopt;
      const auto site = url ? site_by_name.find(site_of(*url)) : site_by_name.end();
      if (site == site_by_name.end()) continue;
      catches_by_site[site->second].insert(occasions.try_emplace(listing.subject, occasions.size()).first->second);
    }
  }
  // A site that only the user named shows that the engines miss some, as one that was caught once does.
  std::vector<int> captures;
  captures.reserve(catches_by_site.size());
  for (const auto& [site, catches] : catches_by_site) captures.push_back(std::max(static_cast<int>(catches.size()), 1));
  const auto count = static_cast<int>(occasions.size());
  return {std::ssize(captures), count, estimate_population(captures, count)};
}

std::vector<KnownSite> check_known_sites(Database& database, std::string_view domain, const std::vector<Url>& known) {
  std::map<std::string, std::string> why_missed;
  for (const auto& [site, state] : tried_sites(database, domain)) {
    why_missed[site] = state == LeadState::failed ? "it could not be read" : "no interface was found on it";
  }
  const auto sources = sources_of(database, domain);
  for (const auto& source : sources) why_missed[source.site] = "it has only a candidate";
  for (const auto& source : sources) {
    if (source.status != SourceStatus::candidate) why_missed[source.site] = why_missed[source.found_on] = "";
  }
  for (const auto& site : fruitful_sites(database, domain)) why_missed[site] = "";

  std::vector<KnownSite> sites;
  std::set<std::string> listed;
  for (const auto& url : known) {
    const auto site = site_of(url);
    if (listed.insert(site).second) {
      sites.push_back({site, why_missed.try_emplace(site, "it was never reached").first->second});
    }
  }
  return sites;
}

}  // namespace trawl
