#pragma once

#include "app/demo/local_server.h"
#include "bench/web/text_index.h"
#include "core/domain/pack.h"

namespace trawl {

/// Requests so far. Sitemaps count as pages, and robots.txt does not.
struct Effort {
  long queries = 0, pages = 0;
};

/// What the generated web has been asked.
struct Traffic {
  Effort effort;
  std::map<std::string, long> queries_to_site;     ///< By host, when it was first visited.
  std::map<std::string, long> pages_to_interface;  ///< By host, when a page with its interface was first served.
  std::vector<std::vector<TextIndex::Hit>> hits;   ///< Of each query.
  long changing_requests = 0;                      ///< Log-outs, additions to a cart, and submitted forms.
};

/// Simulated sites on loopback, with calendars and session ids, and an engine over them that answers as SearXNG does.
class GeneratedWeb {
 public:
  GeneratedWeb(const Pack& pack, int sites, std::uint64_t seed);

  const std::vector<GeneratedSite>& sites() const { return sites_; }
  /// Null if there is none.
  const GeneratedSite* site(const std::string& host) const;
  const TextIndex& index() const { return index_; }
  std::string engine_url() const { return server_->origin(); }

  /// The page at a path, or at any month of a calendar; nothing if there is none.
  static std::optional<GeneratedPage> page_at(const GeneratedSite& site, const std::string& target);

  /// Gives the traffic so far, and begins anew.
  Traffic take_traffic();

 private:
  Served answer(const Call& call);
  Served search(const Call& call);
  std::string markup_of(const GeneratedSite& site, const GeneratedPage& page, long visit) const;

  std::vector<GeneratedSite> sites_;
  std::unordered_map<std::string, const GeneratedSite*> by_host_;
  TextIndex index_;
  std::mutex mutex_;
  Traffic traffic_;
  std::optional<LocalServer> server_;
};

}  // namespace trawl
