#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "core/async/signal.h"
#include "core/async/task_group.h"
#include "core/jobs/site_lease.h"

namespace trawl {

/// What a crawl is after: how it scores its leads, and what it does with their pages.
class CrawlAim {
 public:
  struct Errand {
    std::string host_site;  ///< The one that is asked, which for a frame is not the one that is being crawled.
    /// Reads a page and commits what it yields. False if that took no request.
    std::function<Task<bool>(SiteLease&)> run;
  };

  virtual ~CrawlAim() = default;

  /// That of the site's best lead; nothing if it is not worth another page.
  virtual std::optional<double> value_of(const std::string& site) = 0;

  /// For that lead.
  virtual Errand errand_at(const std::string& site) = 0;

  /// Leads worth less wait, given the best of those that are being read.
  virtual double least_value(double best_in_hand) const = 0;
};

/// Reads many sites at once, each one page at a time, and of all their leads the best first.
class Crawler {
 public:
  /// Its tasks run in `group`. `pages_left` is the budget for all sites together.
  Crawler(Fetcher& fetcher, Store& store, CrawlAim& aim, long pages_left, TaskGroup& group)
      : fetcher_(fetcher), store_(store), aim_(aim), pages_left_(pages_left), group_(group) {}

  /// To be called when a site's leads have changed.
  void rank(const std::string& site);
  void rank_all();

  /// Sends free workers to the best sites.
  void dispatch();

  /// Ends when no lead is left that is worth reading now.
  Task<> until_idle();

  bool is_spent() const { return pages_left_ <= 0; }
  bool has_leads() const { return !ready_.empty(); }
  bool is_busy(const std::string& site) const { return busy_.contains(site); }

 private:
  using Ready = std::multimap<double, std::string, std::greater<>>;

  bool is_worth(double value) const;
  std::size_t most_busy() const;
  Task<> work_at(std::string site, CrawlAim::Errand errand);

  Fetcher& fetcher_;
  Store& store_;
  CrawlAim& aim_;
  long pages_left_;
  TaskGroup& group_;
  Ready ready_;
  std::unordered_map<std::string, Ready::iterator> places_;
  std::unordered_map<std::string, double> busy_;  // With the value of the lead in hand.
  Signal idle_;
};

}  // namespace trawl
