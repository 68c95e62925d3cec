#pragma once

#include <map>

#include "core/async/task_group.h"
#include "core/jobs/site_lease.h"
#include "discover/crawl/crawler.h"
#include "discover/crawl/page_findings.h"
#include "discover/crawl/site_frontier.h"

namespace trawl {

struct CrawlObserver {
  /// A site is entered for the first time, with the pages and sources that are still fresh from earlier runs.
  std::function<void(const std::string& site, long fresh_pages, const std::vector<SourceRow>&)> on_site;
  /// A page's findings are in the store.
  std::function<void(const PageFindings&)> on_page;
};

/// A crawl for a domain's interfaces. A page and its findings commit together, so it can stop at any moment and go on
/// later.
///
/// Outside `finish` it reads only promising leads, since new sites may still come whose first pages are worth more.
class InterfaceCrawl final : CrawlAim {
 public:
  /// Its tasks run in `group`. `pages_left` is the budget for all sites together.
  InterfaceCrawl(Web& web, Store& store, const PageExaminer& examiner, Crawl crawl, long pages_left, TaskGroup& group,
                 CrawlObserver observer)
      : store_(store),
        examiner_(examiner),
        crawl_(std::move(crawl)),
        observer_(std::move(observer)),
        crawler_(web.fetcher(), store, *this, pages_left, group) {}

  /// Teaches the link model the paths of earlier runs.
  Task<> recall();

  /// Enters sites at `urls`, which came as `mark` says.
  Task<> enter(std::vector<Url> urls, std::string_view mark);

  /// The fewer interfaces a query now brings, the less a lead has to promise to be read before the next one.
  void compete_with(double yield_of_query);

  /// Ends when no promising lead is left to read.
  Task<> until_idle() { return crawler_.until_idle(); }
  /// Reads the less promising leads too, and ends when none is left.
  Task<> finish();

  bool is_spent() const { return crawler_.is_spent(); }
  bool has_leads() const { return crawler_.has_leads(); }

  bool knows(const std::string& site) const { return sites_.contains(site); }
  /// That a site has an interface; nothing if no page of it was read.
  std::optional<double> chance(const std::string& site) const;
  /// How many sites with an interface name each candidate query word.
  const std::unordered_map<std::string, int>& mentions() const { return mentions_; }

 private:
  static constexpr double promising = 0.07;

  using OneBox = SiteContext::OneBox;

  struct Site {
    std::unique_ptr<SiteFrontier> frontier;  // Null while it has nothing worth reading.
    bool is_fruitful = false, is_tried = false;
    OneBox one_box = OneBox::none;
  };
  struct Stored;

  void take_up(Stored& stored, std::vector<Url>& listed);
  void note_sources(Site& site, const std::vector<SourceRow>& sources);
  std::optional<double> value_of(const std::string& name) override;
  Errand errand_at(const std::string& name) override;
  double least_value(double /*best_in_hand*/) const override { return finishers_ > 0 ? 0 : least_value_; }
  Task<bool> read_page(Site& site, Lead lead, SiteLease& lease);
  void save(Database& database, PageFindings& findings) const;

  Store& store_;
  const PageExaminer& examiner_;
  Crawl crawl_;
  CrawlObserver observer_;

  LinkModel model_;
  unsigned long lessons_ = 0;
  std::unordered_map<std::string, Site> sites_;
  std::unordered_map<std::string, int> mentions_;

  int finishers_ = 0;
  double least_value_ = promising;
  Semaphore entering_{1};
  Crawler crawler_;
};

}  // namespace trawl
