#pragma once

#include "core/store/listing_rows.h"
#include "discover/crawl/interface_crawl.h"
#include "discover/engines/client.h"
#include "discover/words/word_ranking.h"

namespace trawl {

/// What the engines of one job may still be asked. Each request counts, in the store before it is sent.
struct QueryBudget {
  static constexpr const char* counter = "engine_queries";
  RowId job = 0;
  long spent = 0, most = 0;

  bool is_spent() const { return spent >= most; }
};

/// Asks one engine the best words in turn, and gives the hits to the crawler.
class EngineAsker {
 public:
  EngineAsker(const Engine& engine, const Pack& pack, Fetcher& fetcher, Store& store, InterfaceCrawl& crawler,
              QueryBudget& budget)
      : engine_(engine),
        domain_(pack.name),
        filter_(pack),
        ranking_(pack, engine.has_pages()),
        fetcher_(fetcher),
        store_(store),
        crawler_(crawler),
        budget_(budget) {}

  const Engine& engine() const { return engine_; }

  /// Takes a page of hits from an earlier run as if it had just come. False if it is not of this engine's words.
  Task<bool> replay(const ListingRow& listing);

  /// Whether any words are worth a query, budget aside.
  bool has_more() const;

  /// Asks for the best page of hits. Gives what is wrong, or "".
  Task<std::string> ask_next();

  std::vector<WordScore> scores() const { return ranking_.scores(knowledge()); }

 private:
  CrawlKnowledge knowledge() const;
  Task<Hits> ask_with_retries(const EngineSearch& search);

  const Engine& engine_;
  std::string domain_;
  UrlFilter filter_;
  WordRanking ranking_;
  Fetcher& fetcher_;
  Store& store_;
  InterfaceCrawl& crawler_;
  QueryBudget& budget_;
};

}  // namespace trawl
