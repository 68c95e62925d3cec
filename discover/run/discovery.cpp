#include "discover/run/discovery.h"

#include <algorithm>

#include "core/base/hash.h"
#include "core/jobs/job.h"
#include "core/net/retry.h"
#include "core/text/terminal.h"
#include "discover/crawl/crawler.h"
#include "discover/engines/client.h"
#include "discover/words/query_words.h"

namespace trawl {
namespace {

constexpr int deepest_result_page = 5;
/// An engine is left after this many queries in a row have brought no new site.
constexpr int most_barren_queries = 8;
constexpr int most_tries = 3;

/// Tells one plan from another without keeping an engine's key.
std::string subject_of(const Pack& pack, const DiscoveryPlan& plan) {
  std::uint64_t digest = 0;
  for (const auto& entry : pack.feature_words) digest = stable_hash(entry.first, digest + 1);
  for (const auto& engine : plan.engines) digest = stable_hash(engine.url, digest + 1);
  for (const auto& seed : plan.seeds) digest = stable_hash(seed.text(), digest + 1);
  return fmt::format("{}, {} ({:08x})", counted(std::ssize(plan.engines), "engine"),
                     counted(std::ssize(plan.seeds), "seed"), digest >> 32);
}

class Discovery {
 public:
  Discovery(Web& web, Store& store, const Pack& pack, const DiscoveryPlan& plan, const DiscoveryObserver& observer)
      : web_(web), store_(store), pack_(pack), plan_(plan), observer_(observer) {}

  Task<> run(RowId job) {
    job_ = job;
    const auto earlier_sites = co_await take_up();
    co_await TaskGroup::run([&](TaskGroup& group) -> Task<> {
      crawler_.emplace(web_, store_, pack_, job_, plan_.max_pages - pages_tried_, group,
                       [this](const Lead& lead, const PageFindings& findings) { note_page(lead, findings); });
      for (const auto& engine : plan_.engines) group.spawn(ask_all_words(engine));
      std::vector<Lead> seeds;
      for (const auto& seed : plan_.seeds) {
        seed_urls_.insert(seeds.emplace_back(lead_to(seed, 0, UrlFilter::seed_priority)).url);
        seeds.push_back(home_of(seed));
      }
      co_await add_leads(seeds, nullptr);
      for (const auto& site : earlier_sites) crawler_->wake(site);
    });
    report_.out_of_pages = crawler_->is_spent();
  }

  DiscoveryReport report() const {
    auto report = report_;
    report.sites = std::ssize(sites_);
    report.unread_sites =
        std::count_if(sites_.begin(), sites_.end(), [](auto& site) { return site.second == Reach::failed; });
    return report;
  }

 private:
  enum class Reach : std::uint8_t { untried, failed, read };

  static Lead home_of(const Url& url) { return lead_to(*resolve_url(url, "/"), 0, UrlFilter::home_priority); }

  /// Reads what earlier runs of the job have done, and gives their sites.
  Task<std::vector<std::string>> take_up() {
    std::vector<SiteProgress> sites;
    std::vector<SourceRow> sources;
    co_await store_.transact([&](Database& database) {
      sites = progress_of_sites(database, job_);
      sources = sources_of(database, pack_.name);
      asked_ = engine_queries(database, job_);
    });
    std::vector<std::string> names;
    for (const auto& site : sites) {
      names.push_back(site.site);
      sites_[site.site] = site.read > 0 ? Reach::read : site.failed > 0 ? Reach::failed : Reach::untried;
      report_.pages += site.read;
      pages_tried_ += site.read + site.failed;
    }
    report_.queries = queries_begun_ = std::ssize(asked_);
    for (const auto& source : sources) {
      if (source.found_by == job_) note_interface(source);
    }
    co_return names;
  }

  /// The query and its leads commit together.
  Task<> add_leads(std::vector<Lead>& leads, EngineQuery* query) {
    std::stable_sort(leads.begin(), leads.end(), [](auto& a, auto& b) { return a.priority > b.priority; });
    for (const auto& lead : leads) {
      if (sites_.try_emplace(lead.site).second && query) ++query->new_sites;
    }
    co_await store_.transact([&](Database& database) {
      for (const auto& lead : leads) add_lead(database, job_, lead);
      if (query) add_engine_query(database, job_, *query);
    });
    for (const auto& lead : leads) crawler_->wake(lead.site);
    observer_.on_progress(report());
  }

  bool may_ask() const { return queries_begun_ < plan_.max_queries && !crawler_->is_spent(); }

  /// Asks for one page of hits, unless an earlier run has. Gives what is wrong, or "". Each try counts against the
  /// budget.
  Task<std::string> ask_page(const Engine& engine, const EngineSearch& search, EngineQuery& query) {
    const auto earlier = std::find_if(asked_.begin(), asked_.end(), [&](const EngineQuery& other) {
      return other.engine == query.engine && other.words == query.words && other.page == query.page;
    });
    if (earlier != asked_.end()) {
      query = *earlier;
      co_return "";
    }
    Hits hits;
    for (int tries = 1;; ++tries) {
      ++queries_begun_;
      hits = co_await ask_engine(web_.fetcher(), engine, search);
      if (!hits.may_pass || tries == most_tries) break;
      co_await sleep_for(backoff(web_.fetcher().settings().first_backoff, tries));
      if (!may_ask()) break;
    }
    if (!hits.problem.empty()) co_return hits.problem;
    ++report_.queries;
    query.hits = engine.has_pages() ? static_cast<int>(hits.urls.size()) : 0;
    std::vector<Lead> leads;
    for (const auto& url : hits.urls) {
      if (const auto priority = crawler_->filter().priority_of_hit(url)) {
        leads.insert(leads.end(), {lead_to(url, 0, *priority), home_of(url)});
      }
    }
    co_await add_leads(leads, &query);
    co_return "";
  }

  Task<> ask_all_words(const Engine& engine) {
    // One host may serve several engines.
    const auto id = fmt::format("{} ({:08x})", engine.name(), stable_hash(engine.url) >> 32);
    int barren = 0;
    for (const auto& [words, language] : query_words(pack_)) {
      for (EngineSearch search{words, language}; search.page <= deepest_result_page; ++search.page) {
        if (!may_ask() || barren >= most_barren_queries) co_return;
        EngineQuery query{id, words, search.page};
        const auto problem = co_await ask_page(engine, search, query);
        if (!problem.empty()) {
          ++report_.failed_engines;
          observer_.on_problem(fmt::format("the engine {} failed: {}", engine.name(), problem));
          co_return;
        }
        barren = query.new_sites > 0 ? 0 : barren + 1;
        search.skipped += static_cast<std::size_t>(query.hits);
        if (query.new_sites == 0 || query.hits == 0) break;
      }
    }
  }

  void note_interface(const SourceRow& source) {
    ++report_.interfaces;
    observer_.on_interface(source);
  }

  void note_page(const Lead& lead, const PageFindings& findings) {
    Reach& reach = sites_[lead.site];
    if (findings.problem.empty()) {
      reach = Reach::read;
      ++report_.pages;
    } else {
      // A dead link on a site that works is nothing to tell of.
      const bool is_seed = seed_urls_.contains(lead.url);
      if (is_seed || reach == Reach::untried) {
        observer_.on_problem(fmt::format("cannot read {}: {}", lead.url, findings.problem));
      }
      report_.failed_seeds += is_seed;
      reach = std::max(reach, Reach::failed);
    }
    if (!findings.warning.empty() && warnings_.insert(findings.warning).second) {
      observer_.on_problem(fmt::format("{} was {}", lead.url, findings.warning));
    }
    for (const auto& source : findings.sources) note_interface(source);
    observer_.on_progress(report());
  }

  Web& web_;
  Store& store_;
  const Pack& pack_;
  const DiscoveryPlan& plan_;
  const DiscoveryObserver& observer_;
  RowId job_ = 0;
  std::optional<Crawler> crawler_;
  DiscoveryReport report_;
  std::map<std::string, Reach> sites_;
  std::set<std::string> seed_urls_, warnings_;
  std::vector<EngineQuery> asked_;
  long queries_begun_ = 0, pages_tried_ = 0;
};

}  // namespace

Task<DiscoveryReport> discover(Web& web, Store& store, const Pack& pack, const DiscoveryPlan& plan,
                               const DiscoveryObserver& observer) {
  Discovery discovery(web, store, pack, plan, observer);
  const JobRow job{.kind = "discover", .domain = pack.name, .subject = subject_of(pack, plan)};
  const auto end =
      co_await run_job(store, web.fetcher(), job, std::chrono::hours(24), [&](RowId id) { return discovery.run(id); });
  auto report = discovery.report();
  report.resumed = end.resumed;
  report.interrupted = end.interrupted;
  co_return report;
}

}  // namespace trawl
