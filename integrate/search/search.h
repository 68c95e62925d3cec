#pragma once

#include "core/store/observation_rows.h"
#include "core/store/page_rows.h"
#include "core/topic/topic.h"
#include "integrate/search/snippet.h"

/// Searching what the store holds.
namespace trawl {

struct TextSearch {
  std::string typed;
  Indexed kind = Indexed::pages;
  std::optional<std::string> subject;  ///< Only the pages of this crawl, or the records of this domain.
  std::size_t offset = 0, limit = 10;
  bool is_plain = false;  ///< No word is widened.
};

struct SearchHit {
  RowId id = 0;
  std::string url, title;
  Snippet snippet;
  double score = 0;
  Timestamp seen_at = 0;
  std::string page_url;  ///< Of an image's page, or a record's source.
  std::string topic;     ///< A page's topic, an image's category or a record's domain.
  long in_links = 0, width = 0, height = 0;
  Fields fields;  ///< Of a record.
};

struct SearchResult {
  std::vector<SearchHit> hits;
  long total = 0;
  bool has_all_words = true;
  std::vector<std::string> wider, related;
};

/// The shipped topics, those that the store's crawls were after, and its sets of keywords.
std::vector<Topic> known_topics(Database& database);

SearchResult search_store(Database& database, const TextSearch& search, const std::vector<Topic>& topics);

/// Counts it among what users search for.
void note_search(Database& database, std::string_view typed);

}  // namespace trawl
