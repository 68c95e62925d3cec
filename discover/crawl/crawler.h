#pragma once

#include <set>

#include "core/async/task_group.h"
#include "core/jobs/site_lease.h"
#include "discover/crawl/page_findings.h"

namespace trawl {

/// Told of each page once its findings are in the store. `findings.sources` holds those new to the job.
using PageObserver = std::function<void(const Lead&, const PageFindings&)>;

/// Works through a job's frontier, many sites at once and each best lead first. A page and its findings commit
/// together, so a crawl can stop at any moment and go on later.
class Crawler {
 public:
  static constexpr long pages_per_site = 12;

  /// Its tasks run in `group`. `pages_left` is the budget for all sites together.
  Crawler(Web& web, Store& store, const Pack& pack, RowId job, long pages_left, TaskGroup& group, PageObserver observer)
      : web_(web),
        store_(store),
        domain_(pack),
        filter_(pack),
        job_(job),
        pages_left_(pages_left),
        group_(group),
        observer_(std::move(observer)) {}

  const UrlFilter& filter() const { return filter_; }
  bool is_spent() const { return pages_left_ <= 0; }

  /// Call when `site` has new leads in the store.
  void wake(const std::string& site);

 private:
  Task<> crawl_site(std::string site);
  /// False when the site has nothing more worth reading.
  Task<bool> read_next_page(const std::string& site, SiteLease& lease);
  std::optional<Lead> next_lead(Database& database, const std::string& site) const;

  Web& web_;
  Store& store_;
  DomainModel domain_;
  UrlFilter filter_;
  RowId job_;
  long pages_left_;
  TaskGroup& group_;
  PageObserver observer_;
  Semaphore sites_at_once_{32};
  std::set<std::string> active_, woken_;
};

}  // namespace trawl
