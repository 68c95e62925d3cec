#pragma once

#include <functional>
#include <unordered_map>

#include "discover/words/query_words.h"

namespace trawl {

/// A page of hits, as far as the choice of words depends on it.
struct HitPage {
  struct Site {
    std::string name;
    bool holds_words = false, passes_filter = false, has_hint = false;
    bool is_new = false;  ///< To the whole discovery.
  };
  std::vector<std::string> urls;
  std::vector<Site> sites;  ///< Each once.
  std::optional<long> total;
};

/// What the crawl has learned so far.
struct CrawlKnowledge {
  /// That a site has an interface; nothing if no page of it was read.
  std::function<std::optional<double>(const std::string& site)> chance;
  /// How many sites with an interface name each candidate.
  const std::unordered_map<std::string, int>& mentions;
};

struct WordScore {
  const QueryWords* words = nullptr;
  int pages = 0;            ///< Asked so far. The next three are measured on those.
  long popularity = 0;      ///< The engine's total, or else the sites whose hits hold the words.
  long sites = 0;           ///< That remain after URL filtering.
  double yield = 0;         ///< New interfaces. A site that is not yet read through counts by its chance.
  std::size_t skipped = 0;  ///< Hits on those pages.
  int mentions = 0;
  double expected = 0;  ///< What its next page should be worth, in new interfaces; 0 if it has none.
};

/// Chooses one engine's queries, for the most new interfaces from each.
///
/// Measuring a word costs a query, so words are measured as they are used. Until its sites are read, a page of hits is
/// worth what popularity and the URL filter say; after that, what it really brought. A word not yet asked is worth what
/// like words have lately brought, by how often the domain's sites name it.
class WordRanking {
 public:
  WordRanking(const Pack& pack, bool engine_has_pages);

  /// Null if the pack has no such query.
  const QueryWords* find(const std::string& text, const std::string& language) const;

  /// Pages are recorded in the order that they were asked.
  void record(const QueryWords& words, HitPage page);

  /// Best first.
  std::vector<WordScore> scores(const CrawlKnowledge& knowledge) const;

  /// New interfaces for each of the latest queries.
  double recent_yield(const CrawlKnowledge& knowledge) const;

  /// Whether so many of the latest queries brought nothing that more are not worth their price.
  bool is_barren(const CrawlKnowledge& knowledge) const;

 private:
  struct Asked {
    const QueryWords* words;
    HitPage page;
    bool is_first = false, is_last = false;
  };
  double outlook(const QueryWords& words, const std::vector<double>& worths) const;

  std::vector<QueryWords> queries_;
  bool engine_has_pages_;
  std::vector<Asked> asked_;
  std::size_t fullest_page_ = 0;
};

}  // namespace trawl
