#include "discover/crawl/crawler.h"

#include <algorithm>

namespace trawl {

void Crawler::rank(const std::string& site) {
  if (is_busy(site)) return;
  if (const auto place = places_.extract(site)) ready_.erase(place.mapped());
  if (const auto value = aim_.value_of(site)) places_[site] = ready_.emplace(*value, site);
}

void Crawler::rank_all() {
  std::vector<std::string> waiting;
  for (const auto& entry : ready_) waiting.push_back(entry.second);
  for (const auto& site : waiting) rank(site);
}

/// A paused crawl keeps one errand waiting, whose end sets the rest going again.
std::size_t Crawler::most_busy() const { return std::max<std::size_t>(fetcher_.workers().size(), 1); }

bool Crawler::is_worth(double value) const {
  double best_in_hand = 0;
  for (const auto& entry : busy_) best_in_hand = std::max(best_in_hand, entry.second);
  return !is_spent() && value >= aim_.least_value(best_in_hand);
}

void Crawler::dispatch() {
  while (busy_.size() < most_busy() && !ready_.empty() && is_worth(ready_.begin()->first)) {
    auto best = ready_.extract(ready_.begin());
    places_.erase(best.mapped());
    busy_[best.mapped()] = best.key();
    --pages_left_;
    group_.spawn(work_at(best.mapped(), aim_.errand_at(best.mapped())));
  }
  if (busy_.empty()) idle_.set();
}

Task<> Crawler::until_idle() {
  while (!busy_.empty()) {
    idle_.reset();
    co_await idle_.wait();
  }
}

Task<> Crawler::work_at(std::string site, CrawlAim::Errand errand) {
  const auto host_site = errand.host_site;
  // A lease costs two commits, so it is kept for a little while if the site is still the best and needs no pause.
  const std::function<Task<>(SiteLease&)> stint = [&](SiteLease& lease) -> Task<> {
    const auto end = Clock::now() + std::chrono::seconds(1);
    while (true) {
      const bool took_request = co_await errand.run(lease);
      pages_left_ += !took_request;
      const auto value = aim_.value_of(site);
      if (!value || Clock::now() > end || fetcher_.pace(host_site).ready_at() > Clock::now() ||
          busy_.size() > most_busy()) {
        co_return;
      }
      busy_[site] = *value;
      errand = aim_.errand_at(site);
      const bool yields = !ready_.empty() && ready_.begin()->first > *value;
      if (yields || errand.host_site != host_site || !is_worth(*value)) co_return;
      --pages_left_;
      dispatch();
    }
  };
  co_await SiteLease::hold(store_, fetcher_, host_site, stint);
  busy_.erase(site);
  rank(site);
  dispatch();
}

}  // namespace trawl
