#include "discover/pages/crawl_job.h"

#include <re2/re2.h>

#include <numeric>

#include "core/base/hash.h"
#include "core/jobs/job.h"
#include "core/store/catalog_rows.h"
#include "core/text/terminal.h"
#include "core/text/words.h"
#include "core/topic/topic_file.h"
#include "discover/engines/client.h"
#include "discover/pages/thumbnails.h"

namespace trawl {
namespace {

constexpr Duration resumed_within = std::chrono::hours(24);
constexpr const char* query_counter = "engine_queries";

std::string subject_of(const CrawlPlan& plan) {
  auto digest = stable_hash(PageReader(plan).digest());
  for (const auto& engine : plan.engines) digest = stable_hash(engine.url, digest + 1);
  for (const auto& seed : plan.seeds) digest = stable_hash(seed.url.text(), digest + 1);
  return fmt::format("{}, {} ({:08x})", counted(std::ssize(plan.engines), "engine"),
                     counted(std::ssize(plan.seeds), "seed"), digest >> 32);
}

/// The first clear word in each script of each concept, the nearest concepts first.
std::vector<EngineSearch> searches_for(const Topic& topic) {
  const auto weights = concept_weights(topic, topic.roots, true);
  std::vector<std::size_t> places(weights.size());
  std::iota(places.begin(), places.end(), 0);
  std::ranges::stable_sort(places, std::greater(), [&](std::size_t place) { return weights[place]; });
  std::vector<EngineSearch> searches;
  for (const auto place : places) {
    for (const bool is_chinese : {false, true}) {
      const auto& words = topic.concepts[place].words;
      const auto word = std::ranges::find_if(words, [&](auto& own) {
        return has_chinese(own) == is_chinese && std::ranges::count(topic.ambiguous, own) == 0;
      });
      if (weights[place] > 0 && word != words.end()) searches.push_back({*word, is_chinese ? "zh" : "en", 1, 0});
    }
  }
  return searches;
}

class CrawlJob {
 public:
  CrawlJob(Web& web, Store& store, const CrawlPlan& plan, const PageObserver& observer)
      : web_(web), store_(store), plan_(plan), observer_(observer) {}

  CrawlReport report;

  Task<> run(RowId job) {
    long pages_left = plan_.max_pages;
    long asked = 0;
    web_.fetcher().yield = co_await store_.transact([&](Database& database) {
      pages_left -= read_counter(database, job, PageCrawl::counter);
      asked = read_counter(database, job, query_counter);
      save_subject(database, plan_.subject(), plan_.topic ? to_yaml(*plan_.topic) : "");
      for (const auto& [url, category] : plan_.seeds) {
        if (!category.empty()) save_category(database, url.authority(), category);
      }
      return read_counter(database, job, "kept");
    });
    std::optional<PageCrawl> pages;
    co_await TaskGroup::run([&](TaskGroup& group) -> Task<> {
      pages.emplace(web_, store_, plan_, job, pages_left, group, observer_, report);
      co_await pages->recall();
      std::vector<Url> seeds;
      seeds.reserve(plan_.seeds.size());
      for (const auto& seed : plan_.seeds) seeds.push_back(seed.url);
      co_await pages->enter(std::move(seeds), Via::seed);
      if (!plan_.engines.empty()) co_await ask_engines(job, asked, *pages);
    });
    if (web_.mode() != RenderMode::never) co_await make_thumbnails(web_, store_, plan_, observer_, report);
    co_await store_.transact(
        [&](Database& database) { forget_queues(database, job, database.now() - resumed_within.count()); });
  }

 private:
  Task<> ask_engines(RowId job, long asked, PageCrawl& pages) {
    const auto searches = searches_for(*plan_.topic);
    const auto& engines = plan_.engines;
    const Counters one{{query_counter, 1}};
    std::set<const Engine*> failed;
    for (auto turn = static_cast<std::size_t>(asked);
         turn < searches.size() * engines.size() && asked < plan_.max_queries && !pages.crawler().is_spent(); ++turn) {
      const auto& engine = engines[turn % engines.size()];
      if (failed.contains(&engine)) continue;
      co_await store_.transact([&](Database& database) { add_to_counters(database, job, one); });
      ++asked;
      ++report.queries;
      auto hits = co_await ask_engine(web_.fetcher(), engine, searches[turn / engines.size()]);
      if (!hits.problem.empty()) {
        failed.insert(&engine);
        ++report.failed_engines;
        observer_.on_problem(fmt::format("the engine {} failed: {}", engine.name(), hits.problem));
      }
      // An engine that echoes its key in a URL would put it into the store.
      std::erase_if(hits.urls,
                    [&](const Url& url) { return engine.key.size() >= 8 && contains(url.text(), engine.key); });
      co_await pages.enter(std::move(hits.urls), Via::hit);
    }
  }

  Web& web_;
  Store& store_;
  const CrawlPlan& plan_;
  const PageObserver& observer_;
};

}  // namespace

Task<CrawlReport> crawl(Web& web, Store& store, const CrawlPlan& plan, const PageObserver& observer) {
  CrawlJob own(web, store, plan, observer);
  const JobRow job{.kind = "crawl", .domain = plan.subject(), .subject = subject_of(plan)};
  const auto end = co_await run_job(store, web.fetcher(), job, resumed_within, [&](RowId id) { return own.run(id); });
  co_await store.transact([](Database& database) { recount_pages(database); });
  // That rewrites the whole index, which is worth it only after a fair share of it has changed.
  const long stored =
      co_await store.transact([](Database& database) { return count_indexed(database, Indexed::pages); });
  for (bool has_more = !end.interrupted && 10 * (own.report.added + own.report.changed) > stored; has_more;) {
    has_more = co_await store.transact(compact_words);
  }
  own.report.resumed = end.resumed;
  own.report.interrupted = end.interrupted;
  co_return own.report;
}

}  // namespace trawl
