#include "discover/pages/page_crawl.h"

#include "core/base/hash.h"
#include "core/browser/bot_check.h"
#include "core/store/job_rows.h"
#include "discover/crawl/sitemap.h"
#include "discover/pages/near_duplicates.h"

namespace trawl {
namespace {

constexpr int most_failures = 8;
constexpr double by_parent = 0.35;
/// A link with more promise of its own is followed from any page.
constexpr double telling_promise = 0.3;

}  // namespace

/// One lead on its way from the queue to the store.
struct PageCrawl::Fetched {
  QueuedUrl lead;
  std::optional<VisitRow> earlier;
  VisitRow visit;
  std::optional<PageReading> reading;
  std::vector<ScoredLink> links;
  std::vector<QueuedUrl> leads;
  std::string problem;
  std::string_view drop;
  CrawledPage page;
  std::optional<QueuedUrl> next;
  long added_leads = 0, tried_leads = 0;
  bool took_request = true, is_unchanged = false, is_gone = false, was_removed = false, is_site_down = false;
};

PageCrawl::PageCrawl(Web& web, Store& store, const CrawlPlan& plan, RowId job, long pages_left, TaskGroup& group,
                     const PageObserver& observer, CrawlReport& report)
    : web_(web),
      store_(store),
      plan_(plan),
      job_(job),
      observer_(observer),
      report_(report),
      reader_(plan),
      warc_(plan.warc.empty() ? nullptr : std::make_unique<WarcWriter>(plan.warc)),
      crawler_(web.fetcher(), store, *this, pages_left, group) {}

std::optional<double> PageCrawl::value_of(const std::string& site) {
  const auto& own = sites_.at(site);
  return own.best && own.failures < most_failures ? std::optional(own.best->priority) : std::nullopt;
}

CrawlAim::Errand PageCrawl::errand_at(const std::string& site) {
  return {site, [this, lead = *sites_.at(site).best](SiteLease& lease) { return visit(lead, lease); }};
}

/// Idle workers are not spent on poor leads while good ones wait only for their site's turn.
double PageCrawl::least_value(double best_in_hand) const {
  constexpr double good_enough = 0.5;
  return plan_.topic ? std::min(0.7 * best_in_hand, good_enough) : 0;
}

long PageCrawl::queue(Database& database, std::vector<QueuedUrl>& leads) const {
  long added = 0;
  std::erase_if(leads, [&](const QueuedUrl& lead) {
    const auto result = enqueue(database, job_, lead);
    added += result == Queued::added;
    return result == Queued::known;
  });
  return added;
}

void PageCrawl::take_in(const std::vector<QueuedUrl>& leads, long added) {
  for (const auto& lead : leads) {
    auto& best = sites_[lead.site].best;
    if (best && best->priority >= lead.priority) continue;
    best = lead;
    crawler_.rank(lead.site);
  }
  web_.fetcher().backlog = report_.queued += added;
}

Task<> PageCrawl::recall() {
  std::vector<QueuedUrl> best;
  long waiting = 0;
  std::set<std::string> seed_sites;
  for (const auto& seed : plan_.seeds) seed_sites.insert(site_of(seed.url));
  co_await store_.transact([&](Database& database) {
    // A kept page that nothing links to any more may be gone, so it is asked for last.
    constexpr int far_off = 1000;
    for (const auto& address :
         plan_.max_depth == INT32_MAX ? kept_urls(database, plan_.subject()) : std::vector<std::string>()) {
      const auto url = *parse_url(address);
      if ((plan_.topic || seed_sites.contains(site_of(url))) && reader_.admits(url)) {
        enqueue(database, job_, {address, site_of(url), 0, far_off});
      }
    }
    for (const auto& [site, count] : queued_sites(database, job_)) {
      best.push_back(*best_queued(database, job_, site));
      waiting += count;
    }
  });
  take_in(best, waiting);
}

Task<> PageCrawl::enter(std::vector<Url> urls, Via via) {
  std::vector<QueuedUrl> leads;
  for (const auto& url : urls) {
    if (via == Via::seed || (reader_.admits(url) && !may_change_something(url))) {
      leads.push_back({reader_.canonical(url).text(), site_of(url), via == Via::seed ? 1 : 0.7, 0, -1, via});
    }
  }
  const long added = co_await store_.transact([&](Database& database) { return queue(database, leads); });
  take_in(leads, added);
  crawler_.dispatch();
}

Task<> PageCrawl::read_sitemap_at(Fetched& fetched) {
  auto address = *parse_url(fetched.lead.url);
  const auto response = co_await web_.fetcher().get(std::move(address), Purpose::file);
  fetched.took_request = false;
  const auto limit = web_.fetcher().settings().max_bytes;
  co_await web_.workers().compute([&] {
    const auto sitemap = response.ok() ? read_sitemap(response, limit) : Sitemap();
    // Pages that links lead to come first, and an index leads to no further index.
    constexpr double of_mapped_page = 0.2;
    for (const auto& url : sitemap.urls) {
      const bool is_wanted =
          sitemap.is_index ? fetched.lead.depth == 0 : reader_.admits(url) && !may_change_something(url);
      if (site_of(url) != fetched.lead.site || !is_wanted) continue;
      fetched.leads.push_back({reader_.canonical(url).text(), fetched.lead.site, of_mapped_page, 1, 0,
                               sitemap.is_index ? Via::sitemap : Via::link});
    }
  });
}

Task<> PageCrawl::read(Response response, Fetched& fetched) {
  const auto type = media_type(header(response.headers, "Content-Type"));
  const bool is_text = type == "text/plain";
  if (!(is_text                 ? plan_.takes_text
        : contains(type, "wap") ? plan_.takes_wap
                                : plan_.takes_html && is_html_type(type))) {
    fetched.drop = "not_a_page";
    co_return;
  }
  if (warc_) co_await web_.workers().compute([&] { warc_->add(response); });
  if (is_text) response.body.insert(0, "<plaintext>");
  const auto headers = response.headers;
  const auto page = co_await web_.read(std::move(response));
  if (!page.document) {
    fetched.problem = page.response.problem();
    co_return;
  }
  co_await web_.workers().compute([&] {
    if (is_bot_check(*page.document)) {
      fetched.problem = "it is behind a bot check";
      return;
    }
    auto& reading = fetched.reading.emplace(reader_.read(*page.document, headers));
    fetched.drop = reading.drop;
    fetched.links = std::move(reading.links);
    fetched.visit = {.score = reading.score,
                     .reader = reader_.digest(),
                     .etag = std::string(header(headers, "ETag")),
                     .last_modified = std::string(header(headers, "Last-Modified")),
                     .leads = to_text(fetched.links)};
  });
}

Task<> PageCrawl::fetch(Fetched& fetched) {
  const auto& earlier = fetched.earlier;
  Request request{*parse_url(fetched.lead.url)};
  // An archive has to have every page, changed or not.
  const bool is_current = earlier && earlier->reader == reader_.digest() && !warc_;
  const auto now = std::chrono::duration_cast<Duration>(std::chrono::system_clock::now().time_since_epoch());
  fetched.took_request = !is_current || now - Duration(earlier->visited_at) >= plan_.fresh_for;
  Response response{.status = 304};
  if (fetched.took_request) {
    if (is_current && !earlier->etag.empty()) request.headers.emplace_back("If-None-Match", earlier->etag);
    if (is_current && !earlier->last_modified.empty()) {
      request.headers.emplace_back("If-Modified-Since", earlier->last_modified);
    }
    const Fetcher::Guard is_harmless = [](const Url& next) { return !may_change_something(next); };
    const auto purpose = plan_.takes_text ? Purpose::file : Purpose::page;
    response = co_await web_.fetcher().fetch(request, purpose, is_harmless);
    // The same page at another address has moved.
    if (response.status == 304 && response.url != request.url) {
      response = co_await web_.fetcher().get(response.url, purpose);
    }
  }
  if (response.status == 304 && is_current) {
    fetched.is_unchanged = true;
    fetched.visit = *earlier;
    fetched.links = parse_links(earlier->leads);
  } else if (!response.ok()) {
    const auto reason = response.failure ? std::optional(response.failure->reason) : std::nullopt;
    fetched.problem = response.problem();
    fetched.is_gone = !reason && (response.status == 404 || response.status == 410);
    fetched.took_request = !reason || *reason > Drop::throttled;
    fetched.is_site_down = reason ? *reason >= Drop::throttled && *reason <= Drop::connection
                                  : response.status >= 500 || response.status == 429;
    if (!reason) web_.fetcher().count_drop(fmt::format("http_{}", response.status));
  } else if (fetched.lead.via == Via::link &&
             (!reader_.admits(response.url) || (!plan_.topic && site_of(response.url) != fetched.lead.site))) {
    fetched.drop = "filter";
  } else {
    co_await read(std::move(response), fetched);
  }
}

void PageCrawl::plan_leads(Fetched& fetched) {
  const auto& lead = fetched.lead;
  const bool is_useful = fetched.visit.score >= plan_.threshold;
  const int tunnel = is_useful ? 0 : lead.tunnel + 1;
  const double inherited = std::max(fetched.visit.score, lead.priority / 2);
  constexpr std::size_t most_met = 1 << 20;
  constexpr double per_click = 0.002;
  if (met_.size() > most_met) met_.clear();
  for (auto& [url, site, promise] : fetched.links) {
    if (lead.depth >= plan_.max_depth || (tunnel > plan_.tunnel && promise.own < telling_promise)) continue;
    const double priority =
        plan_.topic ? std::max(promise.own + by_parent * promise.share * inherited - per_click * lead.depth, 0.0)
                    : 1.0 / (lead.depth + 2);
    const auto [met, is_new] = met_.try_emplace(stable_hash(url), priority);
    if (!is_new && met->second >= static_cast<float>(priority)) continue;
    met->second = static_cast<float>(priority);
    fetched.leads.push_back({std::move(url), std::move(site), priority, lead.depth + 1, tunnel});
  }
  if (plan_.topic || lead.via != Via::seed || plan_.max_depth == 0 ||
      std::exchange(sites_[lead.site].has_sitemaps, true)) {
    return;
  }
  const auto url = *parse_url(lead.url);
  for (const auto& address : web_.fetcher().sitemaps(url)) {
    const auto sitemap = resolve_url(url, address);
    if (sitemap && site_of(*sitemap) == lead.site) {
      fetched.leads.push_back({sitemap->text(), lead.site, 0.3, 0, 0, Via::sitemap});
    }
  }
}

void PageCrawl::save_page_of(Database& database, Fetched& fetched) const {
  auto& reading = *fetched.reading;
  auto& row = reading.page;
  if (row.url != fetched.lead.url) {
    // Its own visit is as good as made, and a page that has moved is no longer at its old address.
    const QueuedUrl target{row.url, site_of(*parse_url(row.url))};
    fetched.tried_leads += mark_tried(database, job_, target);
    remove_page(database, fetched.lead.url);
  }
  for (const RowId other : pages_in_bands(database, reading.bands, row.url)) {
    if (!are_near_duplicates(reading.words.body, indexed_body(database, Indexed::pages, other))) continue;
    // It is asked for whole each time, in case its original goes.
    fetched.visit = {.page = other, .score = reading.score};
    fetched.drop = "duplicate";
    return;
  }
  const auto novelty = save_page(database, row, reading.words, reading.bands, reading.images);
  fetched.visit.page = row.id;
  fetched.page = {row.url, row.title, reading.score, novelty};
  if (row.url == fetched.lead.url) return;
  save_visit(database, plan_.subject(), row.url, fetched.visit);
  fetched.visit = {.page = row.id, .score = reading.score};
}

void PageCrawl::save(Database& database, Fetched& fetched) const {
  const auto& lead = fetched.lead;
  fetched.tried_leads += mark_tried(database, job_, lead);
  if (fetched.reading && fetched.drop.empty()) save_page_of(database, fetched);
  if (fetched.is_gone || fetched.drop == "noindex") fetched.was_removed = remove_page(database, lead.url);
  if (fetched.reading) save_visit(database, plan_.subject(), lead.url, fetched.visit);
  if (fetched.is_gone && fetched.earlier) save_visit(database, plan_.subject(), lead.url, {});
  if (fetched.is_unchanged && fetched.took_request) renew_visit(database, plan_.subject(), lead.url, fetched.visit);
  if (const auto row =
          fetched.is_unchanged && fetched.visit.page ? find_page(database, *fetched.visit.page) : std::nullopt) {
    fetched.page = {row->url, row->title, fetched.visit.score};
  }
  // Copies that lead to more copies are a loop of relative links.
  if (fetched.drop == "duplicate") {
    std::erase_if(fetched.leads, [&](QueuedUrl& next) { return (next.tunnel = lead.tunnel + 1) > plan_.tunnel; });
  }
  fetched.added_leads = queue(database, fetched.leads);
  fetched.next = best_queued(database, job_, lead.site);
  add_to_counters(database, job_, {{counter, fetched.took_request}, {"kept", !fetched.page.url.empty()}});
}

void PageCrawl::tell_of(const Fetched& fetched) {
  report_.fetched += fetched.took_request;
  report_.failed += !fetched.problem.empty();
  report_.removed += fetched.was_removed;
  report_.duplicates += fetched.drop == "duplicate";
  report_.off_topic +=
      fetched.drop == "off_topic" || (plan_.topic && fetched.is_unchanged && fetched.visit.score < plan_.threshold);
  web_.fetcher().count_drop(fetched.drop, !fetched.drop.empty());
  web_.fetcher().count_drop("filter", fetched.reading ? fetched.reading->filtered_links : 0);
  if (!fetched.problem.empty() && fetched.lead.via == Via::seed) {
    ++report_.failed_seeds;
    observer_.on_problem(fmt::format("cannot read {}: {}", fetched.lead.url, fetched.problem));
  } else if (sites_[fetched.lead.site].failures == most_failures) {
    observer_.on_problem(fmt::format("{} is left alone after {} failures in a row: {}", fetched.lead.site,
                                     most_failures, fetched.problem));
  }
  if (!fetched.page.url.empty() && shown_.insert(stable_hash(fetched.page.url)).second) {
    ++report_.kept;
    ++web_.fetcher().yield;
    report_.added += fetched.page.novelty == Novelty::added;
    report_.changed += fetched.page.novelty == Novelty::changed;
    observer_.on_page(fetched.page);
  }
  observer_.on_progress(report_);
}

Task<bool> PageCrawl::visit(QueuedUrl lead, SiteLease& lease) {
  Fetched fetched{std::move(lead)};
  const auto& site = fetched.lead.site;
  if (fetched.lead.via == Via::sitemap) {
    co_await read_sitemap_at(fetched);
  } else {
    fetched.earlier = co_await store_.transact(
        [&](Database& database) { return find_visit(database, plan_.subject(), fetched.lead.url); });
    co_await fetch(fetched);
    plan_leads(fetched);
  }
  co_await lease.commit([&](Database& database) { save(database, fetched); });
  auto& own = sites_[site];
  own.best = fetched.next;
  own.failures = fetched.is_site_down || contains(fetched.problem, "bot check") ? own.failures + 1 : 0;
  take_in(fetched.leads, fetched.added_leads - fetched.tried_leads);
  tell_of(fetched);
  co_return fetched.took_request;
}

}  // namespace trawl
