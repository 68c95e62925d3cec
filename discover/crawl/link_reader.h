#pragma once

#include "core/html/page_text.h"
#include "core/store/frontier_rows.h"
#include "discover/crawl/sitemap.h"
#include "discover/crawl/url_filter.h"

namespace trawl {

/// Turns links into leads, with the clues that the link model reads. Safe from any thread.
class LinkReader {
 public:
  explicit LinkReader(const Pack& pack);

  const UrlFilter& filter() const { return filter_; }

  /// The leads with which a site is entered: `url` with `mark`, and its home page.
  std::vector<Lead> entrances(const Url& url, std::string_view mark) const;

  /// The page's frames and its links within the site. `from` is its own lead, with its topic.
  std::vector<Lead> leads_on(const Document& page, const std::vector<Link>& links, const Lead& from) const;

  /// The sitemaps that robots.txt names for the page at `url`, or else the usual one.
  static std::vector<Lead> sitemap_leads(const Url& url, const std::vector<std::string>& named, const Lead& from);
  std::vector<Lead> leads_in(const Sitemap& sitemap, const Lead& from) const;

  /// The first link to each other site that passes the filter.
  std::vector<Link> to_other_sites(const Document& page, const std::vector<Link>& links) const;

  /// A page of each other site that this one lists as an aggregator does, or hands its searches over to.
  std::vector<Url> sites_listed_on(const Document& page, const std::vector<Link>& links, const Lead& from) const;

 private:
  std::string clues_of(const Url& url, std::string_view caption) const;

  UrlFilter filter_;
  Phrases topics_;
};

}  // namespace trawl
