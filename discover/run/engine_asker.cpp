#include "discover/run/engine_asker.h"

#include <algorithm>

#include "core/net/retry.h"
#include "core/store/job_rows.h"
#include "core/text/ascii.h"

namespace trawl {

CrawlKnowledge EngineAsker::knowledge() const {
  return {[this](const std::string& site) { return crawler_.chance(site); }, crawler_.mentions()};
}

Task<bool> EngineAsker::replay(const ListingRow& listing) {
  const auto* words = listing.engine == engine_.id() ? ranking_.find(listing.words, listing.language) : nullptr;
  if (!words) co_return false;
  HitPage page{.total = listing.total};
  std::vector<Url> passed;
  for (const auto& [address, holds_words] : listing.hits) {
    const auto url = parse_url(address);
    if (!url) continue;
    page.urls.push_back(address);
    const auto name = site_of(*url);
    auto site = std::find_if(page.sites.begin(), page.sites.end(), [&](auto& other) { return other.name == name; });
    if (site == page.sites.end()) site = page.sites.insert(site, {.name = name, .is_new = !crawler_.knows(name)});
    site->holds_words |= holds_words;
    if (!filter_.passes(*url)) continue;
    site->passes_filter = true;
    site->has_hint |= filter_.has_hint(*url);
    passed.push_back(*url);
  }
  ranking_.record(*words, std::move(page));
  co_await crawler_.enter(std::move(passed), clue::hit);
  co_return true;
}

bool EngineAsker::has_more() const {
  const auto ranked = scores();
  return !ranked.empty() && ranked.front().expected > 0 && !ranking_.is_barren(knowledge());
}

Task<Hits> EngineAsker::ask_with_retries(const EngineSearch& search) {
  constexpr int most_tries = 3;
  const Counters one{{QueryBudget::counter, 1}};
  for (int tries = 1;; ++tries) {
    ++budget_.spent;
    co_await store_.transact([&](Database& database) { add_to_counters(database, budget_.job, one); });
    auto hits = co_await ask_engine(fetcher_, engine_, search);
    if (!hits.may_pass || tries == most_tries || budget_.is_spent()) co_return hits;
    co_await sleep_for(backoff(fetcher_.settings().first_backoff, tries));
    if (budget_.is_spent()) co_return hits;
  }
}

Task<std::string> EngineAsker::ask_next() {
  const auto best = scores().front();
  crawler_.compete_with(ranking_.recent_yield(knowledge()));
  const EngineSearch search{best.words->text(), best.words->language, best.pages + 1, best.skipped};
  const auto hits = co_await ask_with_retries(search);
  if (!hits.problem.empty()) co_return hits.problem;
  ListingRow listing{engine_.id(), search.words, best.words->subject, search.language, search.page, hits.total};
  for (std::size_t index = 0; index < hits.urls.size(); ++index) {
    // An engine that echoes its key in a URL would put it into the store.
    if (engine_.key.size() >= 8 && contains(hits.urls[index].text(), engine_.key)) continue;
    listing.hits.push_back({hits.urls[index].text(), best.words->is_held_by(hits.texts[index])});
  }
  co_await store_.transact([&](Database& database) { add_listing(database, domain_, listing); });
  co_await replay(listing);
  co_return "";
}

}  // namespace trawl
