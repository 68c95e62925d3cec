#pragma once

#include <unordered_set>

#include "discover/crawl/interface_crawl.h"
#include "discover/run/discovery.h"

namespace trawl {

/// Keeps a discovery's report, and tells its observer of each interface and each problem once.
class FindingsLedger {
 public:
  explicit FindingsLedger(const DiscoveryObserver& observer) : observer_(observer) {}

  DiscoveryReport report;

  CrawlObserver crawl_observer();

  /// The user gave it, so it is a failure if it cannot be read.
  void expect_seed(const Url& url) { seeds_.insert(url.text()); }

  void note_query(const std::string& engine, const std::string& problem, long spent);
  void note_bad_input(const std::string& problem);
  void note_saved_page(const PageFindings& findings);

  /// One-box searches are told of last, when it is known whether their sites have anything better.
  void note_settled(const std::vector<SourceRow>& sources);

 private:
  enum class Reach : std::uint8_t { untried, failed, read };

  void note_page(const PageFindings& findings);
  void note_sources(const std::vector<SourceRow>& sources);
  void note_warning(const PageFindings& findings);
  void note_interface(const SourceRow& source);

  const DiscoveryObserver& observer_;
  std::unordered_map<std::string, Reach> sites_;
  std::unordered_set<std::string> seeds_, warnings_;
  std::unordered_set<RowId> seen_;
};

}  // namespace trawl
