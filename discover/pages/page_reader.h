#pragma once

#include <map>

#include "core/store/page_rows.h"
#include "discover/crawl/url_filter.h"
#include "discover/pages/plan.h"
#include "discover/pages/relevance.h"

namespace trawl {

struct ScoredLink {
  std::string url, site;
  LinkPromise promise;
};

/// As a visit keeps them.
std::string to_text(const std::vector<ScoredLink>& links);
std::vector<ScoredLink> parse_links(std::string_view text);

/// All that a crawl takes from one page.
struct PageReading {
  double score = 1;
  std::string_view drop;  ///< Why it is not to be kept; or "".
  PageRow page;
  IndexedText words;
  std::vector<std::int64_t> bands;
  std::vector<ImageRow> images;
  std::vector<ScoredLink> links;  ///< Those to follow.
  long filtered_links = 0;
};

/// Safe from any thread.
class PageReader {
 public:
  explicit PageReader(const CrawlPlan& plan);

  PageReading read(const Document& page, const Headers& headers) const;

  Url canonical(Url url) const { return filter_.canonical(std::move(url)); }

  /// Whether the plan's rules let a link to it be followed.
  bool admits(const Url& url) const;

  /// Changes with whatever would give a page another reading.
  const std::string& digest() const { return digest_; }

 private:
  void read_links(const Document& page, const Article& article, const Relevance& relevance, PageReading& reading) const;

  const CrawlPlan& plan_;
  UrlFilter filter_{Pack()};
  std::optional<RelevanceModel> model_;
  std::string digest_;
};

/// Whether asking for it might change something. A file or an article that is only about deleting does not.
bool may_change_something(const Url& url);

}  // namespace trawl
