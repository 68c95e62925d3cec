#pragma once

#include "classify/topics/topic_model.h"
#include "discover/pages/page_crawl.h"
#include "integrate/catalog/catalog.h"
#include "integrate/search/search.h"

/// The lines that `--json` writes of crawls, searches and topics, each with its newline.
namespace trawl {

std::string crawled_line(const CrawledPage& page);
std::string stored_page_line(const PageRow& page);
std::string hit_line(const SearchHit& hit, Indexed kind);
std::string search_line(const SearchResult& result, Indexed kind);
std::string keyword_line(const std::string& keyword, long searches);
std::string topic_line(const std::string& input, const TopicModel::Verdict& verdict);
std::string accuracy_line(TopicLearner learner, double accuracy, bool is_chosen);
std::string rule_line(const CatalogRule& rule, const CatalogRule::Share& share);
std::string total_line(const std::string& topic, long urls);
std::string title_line(const std::string& host, long urls, const std::string& title, const std::string& problem);

/// Text as a JSON value.
std::string json_text(std::string_view text);

/// What follows the `url` in the line of a URL that has `rule`, which may be null.
std::string rest_of_match_line(const CatalogRule* rule);

}  // namespace trawl
