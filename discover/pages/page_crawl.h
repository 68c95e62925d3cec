#pragma once

#include "core/browser/web.h"
#include "core/input/warc_writer.h"
#include "core/store/queue_rows.h"
#include "discover/crawl/crawler.h"
#include "discover/pages/page_reader.h"

namespace trawl {

/// Of this run, though its job may have had earlier ones.
struct CrawlReport {
  long fetched = 0, kept = 0, added = 0, changed = 0, removed = 0, duplicates = 0, off_topic = 0, failed = 0;
  long queries = 0, failed_engines = 0, failed_seeds = 0, thumbnails = 0, queued = 0;
  bool resumed = false, interrupted = false;
};

struct CrawledPage {
  std::string url, title;
  double score = 0;
  Novelty novelty = Novelty::unchanged;
};

/// All are called on the loop's thread.
struct PageObserver {
  std::function<void(const CrawledPage&)> on_page;  ///< It is in the store.
  std::function<void(const std::string&)> on_problem;
  std::function<void(const CrawlReport&)> on_progress;
};

/// A crawl that keeps pages. Its queue is in the store, and a page commits with its links.
class PageCrawl final : CrawlAim {
 public:
  static constexpr const char* counter = "pages";

  PageCrawl(Web& web, Store& store, const CrawlPlan& plan, RowId job, long pages_left, TaskGroup& group,
            const PageObserver& observer, CrawlReport& report);

  /// Takes up what an earlier run of the job left waiting, and the pages that earlier jobs kept.
  Task<> recall();

  Task<> enter(std::vector<Url> urls, Via via);

  Crawler& crawler() { return crawler_; }

 private:
  struct Site {
    std::optional<QueuedUrl> best;
    int failures = 0;  // In a row.
    bool has_sitemaps = false;
  };
  struct Fetched;

  std::optional<double> value_of(const std::string& site) override;
  Errand errand_at(const std::string& site) override;
  double least_value(double best_in_hand) const override;

  Task<bool> visit(QueuedUrl lead, SiteLease& lease);
  Task<> fetch(Fetched& fetched);
  Task<> read(Response response, Fetched& fetched);
  Task<> read_sitemap_at(Fetched& fetched);
  void plan_leads(Fetched& fetched);
  void save(Database& database, Fetched& fetched) const;
  void save_page_of(Database& database, Fetched& fetched) const;
  long queue(Database& database, std::vector<QueuedUrl>& leads) const;
  void take_in(const std::vector<QueuedUrl>& leads, long added);
  void tell_of(const Fetched& fetched);

  Web& web_;
  Store& store_;
  const CrawlPlan& plan_;
  RowId job_;
  const PageObserver& observer_;
  CrawlReport& report_;
  PageReader reader_;
  std::unique_ptr<WarcWriter> warc_;
  std::unordered_map<std::string, Site> sites_;
  std::unordered_map<std::uint64_t, float> met_;  // Spares the store the links that are on every page.
  std::unordered_set<std::uint64_t> shown_;       // Several URLs may redirect to one page.
  Crawler crawler_;
};

}  // namespace trawl
