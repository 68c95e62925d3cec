#include "discover/crawl/interface_crawl.h"

#include <algorithm>
#include <bit>

#include "core/store/listing_rows.h"

namespace trawl {
namespace {

constexpr double likely = 0.15;
constexpr std::size_t most_recalled_sites = 200;

}  // namespace

/// A site's entrances, and what the store has of it.
struct InterfaceCrawl::Stored {
  std::string site;
  std::vector<Lead> entrances, leads;
  std::vector<SourceRow> sources;
  std::vector<std::string> listed;
};

Task<> InterfaceCrawl::recall() {
  co_await store_.transact([&](Database& database) {
    auto sites = fruitful_sites(database, crawl_.domain);
    sites.resize(std::min(sites.size(), most_recalled_sites));
    for (const auto& site : sites) {
      SiteFrontier frontier;
      for (const auto& lead : leads_of(database, crawl_.domain, site)) frontier.add(lead);
      model_.learn(frontier.lessons());
    }
  });
}

Task<> InterfaceCrawl::enter(std::vector<Url> urls, std::string_view mark) {
  const auto turn = co_await entering_.acquire();
  for (; !urls.empty(); mark = clue::hit) {
    std::vector<Stored> closed;
    std::unordered_map<std::string, std::size_t> places;
    for (const auto& url : std::exchange(urls, {})) {
      for (auto& lead : examiner_.links().entrances(url, mark)) {
        if (const auto open = sites_.find(lead.site); open != sites_.end() && open->second.frontier) {
          if (open->second.frontier->add(lead)) crawler_.rank(lead.site);
          continue;
        }
        const auto [place, is_new] = places.try_emplace(lead.site, closed.size());
        if (is_new) closed.push_back({lead.site});
        closed[place->second].entrances.push_back(std::move(lead));
      }
    }
    const bool may_read = !is_spent();
    co_await store_.transact([&](Database& database) {
      for (auto& stored : closed) {
        if (may_read) forget_stale_leads(database, crawl_, stored.site);
        stored.leads = leads_of(database, crawl_.domain, stored.site);
        stored.sources = sources_on(database, crawl_.domain, stored.site);
        stored.listed = listed_by(database, crawl_.domain, stored.site);
      }
    });
    for (auto& stored : closed) take_up(stored, urls);
  }
  crawler_.dispatch();
}

void InterfaceCrawl::take_up(Stored& stored, std::vector<Url>& listed) {
  const auto [entry, is_new] = sites_.try_emplace(stored.site);
  Site& site = entry->second;
  site.frontier = std::make_unique<SiteFrontier>();
  for (const auto& lead : stored.leads) site.frontier->add(lead);
  for (const auto& lead : stored.entrances) site.frontier->add(lead);
  if (is_new) {
    const auto fresh_pages = std::count_if(stored.leads.begin(), stored.leads.end(),
                                           [](auto& lead) { return lead.state != LeadState::waiting; });
    if (site.frontier->is_unread()) {
      // The way to its interface is known, and the page will tell whether that is still there.
      for (const auto& source : std::exchange(stored.sources, {})) {
        if (source.status != SourceStatus::candidate) {
          site.frontier->add({stored.site, source.url, "", 0, std::string(clue::known)});
        }
      }
    } else if (!site.frontier->is_fruitful()) {
      std::erase_if(stored.sources, [](const SourceRow& source) { return !source.is_one_box; });
    }
    site.is_tried = !site.frontier->is_unread();
    note_sources(site, stored.sources);
    observer_.on_site(stored.site, fresh_pages, stored.sources);
    for (const auto& address : stored.listed) {
      if (auto url = parse_url(address)) listed.push_back(std::move(*url));
    }
  }
  crawler_.rank(stored.site);
}

void InterfaceCrawl::note_sources(Site& site, const std::vector<SourceRow>& sources) {
  for (const auto& source : sources) {
    if (source.is_one_box) site.one_box = std::max(site.one_box, source.score > 0 ? OneBox::clear : OneBox::unclear);
  }
  if (site.is_fruitful || (!site.frontier->is_fruitful() && site.one_box != OneBox::clear)) return;
  site.is_fruitful = true;
  for (const auto candidate : site.frontier->mentions()) ++mentions_[std::string(candidate)];
}

std::optional<double> InterfaceCrawl::value_of(const std::string& name) {
  auto& frontier = sites_.at(name).frontier;
  const auto choice = frontier ? frontier->best(model_) : std::nullopt;
  if (!choice && !crawler_.is_busy(name)) frontier.reset();
  return choice ? std::optional(choice->value) : std::nullopt;
}

CrawlAim::Errand InterfaceCrawl::errand_at(const std::string& name) {
  Site& site = sites_.at(name);
  const Lead& lead = *site.frontier->best(model_)->lead;
  return {site_of(*parse_url(lead.url)),
          [this, &site, lead](SiteLease& lease) { return read_page(site, lead, lease); }};
}

void InterfaceCrawl::compete_with(double yield_of_query) {
  // One query is taken to cost as much as this many pages.
  constexpr double pages_per_query = 60;
  least_value_ = std::min(yield_of_query / pages_per_query, promising);
  crawler_.dispatch();
}

Task<> InterfaceCrawl::finish() {
  ++finishers_;
  crawler_.rank_all();
  crawler_.dispatch();
  co_await until_idle();
  --finishers_;
}

std::optional<double> InterfaceCrawl::chance(const std::string& site) const {
  const auto found = sites_.find(site);
  if (found == sites_.end() || !found->second.is_tried) return std::nullopt;
  const Site& known = found->second;
  if (known.is_fruitful) return 1;
  return !known.frontier ? 0 : known.frontier->belief() * (crawler_.is_busy(site) ? 0.4 : 0.05);
}

void InterfaceCrawl::save(Database& database, PageFindings& findings) const {
  save_lead(database, crawl_, findings.lead);
  for (const auto& lead : findings.leads) save_lead(database, crawl_, lead);
  for (auto& source : findings.sources) source.found_by = crawl_.job;
  save_sources(database, findings.sources);
  ListingRow listing{.words = findings.lead.site, .subject = findings.lead.site};
  for (const auto& url : findings.listed_sites) listing.hits.push_back({url.text(), true});
  if (!listing.hits.empty()) add_listing(database, crawl_.domain, listing);
}

Task<bool> InterfaceCrawl::read_page(Site& site, Lead lead, SiteLease& lease) {
  const SiteContext context{site.one_box, site.frontier->topic()};
  auto findings = co_await examiner_.examine(lead, context);
  // A page of a directory is worth its request, so it costs the site none of its budget or depth.
  const auto new_sites = std::count_if(findings.listed_sites.begin(), findings.listed_sites.end(),
                                       [&](const Url& url) { return !knows(site_of(url)); });
  if (new_sites >= 3 && findings.lead.state == LeadState::read && !lead.parent.empty()) {
    findings.lead.state = LeadState::left;
    for (auto& next : findings.leads) next.depth = lead.depth;
  }
  const bool was_likely = !lead.parent.empty() && model_.chance(link_features(lead.clues, lead.depth)) >= likely;
  for (auto& next : findings.leads) {
    add_clue(next.clues, clue::onward, was_likely && !has_clue(next.clues, clue::mapped));
  }
  std::erase_if(findings.leads, [&](const Lead& next) { return !site.frontier->add(next); });
  co_await lease.commit([&](Database& database) { save(database, findings); });
  const bool was_fruitful = site.frontier->is_fruitful();
  site.frontier->close(findings.lead);
  site.is_tried = true;
  note_sources(site, findings.sources);
  if (!was_fruitful && site.frontier->is_fruitful()) {
    model_.learn(site.frontier->lessons());
    // Ranking every site anew takes time, and the model changes less with each lesson.
    ++lessons_;
    if (lessons_ < 16 || lessons_ % (std::bit_floor(lessons_) / 4) == 0) crawler_.rank_all();
  }
  observer_.on_page(findings);
  if (!findings.listed_sites.empty()) co_await enter(std::move(findings.listed_sites), clue::hit);
  co_return true;
}

}  // namespace trawl
