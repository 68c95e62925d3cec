#include "discover/crawl/crawler.h"

namespace trawl {

void Crawler::wake(const std::string& site) {
  woken_.insert(site);
  if (active_.insert(site).second) group_.spawn(crawl_site(site));
}

std::optional<Lead> Crawler::next_lead(Database& database, const std::string& site) const {
  const auto progress = progress_of_site(database, job_, site);
  const bool is_down = progress.read == 0 && progress.failed >= 3;
  if (is_down || progress.read + progress.failed >= pages_per_site) return std::nullopt;
  auto lead = best_lead(database, job_, site);
  return lead && progress.found > 0 && lead->priority < UrlFilter::promising ? std::nullopt : lead;
}

Task<> Crawler::crawl_site(std::string site) {
  const auto place = co_await sites_at_once_.acquire();
  for (bool more = true; !is_spent() && (woken_.erase(site) > 0 || more);) {
    co_await SiteLease::hold(store_, web_.fetcher(), site,
                             [&](SiteLease& lease) -> Task<> { more = co_await read_next_page(site, lease); });
  }
  active_.erase(site);
}

Task<bool> Crawler::read_next_page(const std::string& site, SiteLease& lease) {
  const auto lead = co_await store_.transact([&](Database& database) { return next_lead(database, site); });
  if (!lead || is_spent()) co_return false;
  --pages_left_;
  auto findings = co_await examine_page(web_, domain_, filter_, *lead);

  bool more = false;
  co_await lease.commit([&](Database& database) {
    close_lead(database, lead->id, !findings.problem.empty() ? "failed" : findings.sources.empty() ? "read" : "found");
    for (const auto& next : findings.leads) add_lead(database, job_, next);
    for (auto& source : std::exchange(findings.sources, {})) {
      source.found_by = job_;
      if (save_source(database, source)) findings.sources.push_back(std::move(source));
    }
    more = next_lead(database, site).has_value();
  });
  observer_(*lead, findings);
  for (const auto& next : findings.leads) {
    if (next.site != site) wake(next.site);
  }
  co_return more;
}

}  // namespace trawl
