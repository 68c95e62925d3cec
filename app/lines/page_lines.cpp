#include "app/lines/page_lines.h"

#include "app/lines/json_line.h"
#include "app/lines/record_lines.h"
#include "core/text/ascii.h"

namespace trawl {

std::string crawled_line(const CrawledPage& page) {
  constexpr auto novelty_names = names_of<Novelty>("new", "changed", "unchanged");
  return line({{"type", "page"},
               {"url", page.url},
               {"title", page.title},
               {"score", rounded(page.score)},
               {"change", novelty_names[page.novelty]}});
}

std::string stored_page_line(const PageRow& page) {
  return line({{"type", "page"},
               {"url", page.url},
               {"title", page.title},
               {"description", page.description},
               {"keywords", split(page.keywords, "\n")},
               {"language", or_null(page.language)},
               {"date", or_null(page.date)},
               {"crawled_at", iso_time(page.crawled_at)},
               {"topic", or_null(page.topic)},
               {"in_links", page.in_links},
               {"out_links", split(page.out_links, "\n")},
               {"text", page.text}});
}

std::string hit_line(const SearchHit& hit, Indexed kind) {
  Json object{{"type", names_of<Indexed>("page", "image", "record")[kind]},
              {"id", hit.id},
              {"url", hit.url},
              {"title", hit.title},
              {"score", rounded(hit.score)},
              {"snippet", hit.snippet},
              {"seen_at", iso_time(hit.seen_at)}};
  if (kind == Indexed::pages) object.update({{"in_links", hit.in_links}, {"topic", or_null(hit.topic)}});
  if (kind == Indexed::images) {
    object.update(
        {{"page", hit.page_url}, {"category", or_null(hit.topic)}, {"width", hit.width}, {"height", hit.height}});
  }
  if (kind == Indexed::records) {
    object.update({{"source", hit.page_url}, {"domain", hit.topic}, {"fields", json_of(hit.fields)}});
  }
  return line(object);
}

std::string search_line(const SearchResult& result, Indexed kind) {
  return line({{"type", "search"},
               {"in", indexed_names[kind]},
               {"total", result.total},
               {"all_words", result.has_all_words},
               {"widened", result.wider},
               {"related", result.related}});
}

std::string keyword_line(const std::string& keyword, long searches) {
  return line({{"type", "keyword"}, {"keyword", keyword}, {"searches", searches}});
}

std::string topic_line(const std::string& input, const TopicModel::Verdict& verdict) {
  return line({{"input", input}, {"topic", or_null(std::string(verdict.topic))}, {"score", rounded(verdict.score)}});
}

std::string accuracy_line(TopicLearner learner, double accuracy, bool is_chosen) {
  return line({{"learner", topic_learner_names[learner]}, {"accuracy", rounded(accuracy)}, {"chosen", is_chosen}});
}

std::string rule_line(const CatalogRule& rule, const CatalogRule::Share& share) {
  return line({{"type", "rule"},
               {"prefix", rule.prefix},
               {"level", rule.level()},
               {"pages", rule.pages},
               {"topic", share.topic},
               {"percent", share.percent},
               {"category", or_null(rule.category)}});
}

std::string total_line(const std::string& topic, long urls) {
  return line({{"type", "total"}, {"topic", or_null(topic)}, {"urls", urls}});
}

std::string title_line(const std::string& host, long urls, const std::string& title, const std::string& problem) {
  return line({{"type", "title"},
               {"host", host},
               {"urls", urls},
               {"title", problem.empty() ? Json(title) : Json()},
               {"problem", or_null(problem)}});
}

std::string json_text(std::string_view text) { return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace); }

std::string rest_of_match_line(const CatalogRule* rule) {
  Json object{{"topic", nullptr}, {"percent", nullptr}, {"rule", nullptr}, {"category", nullptr}};
  if (rule) {
    object = {{"topic", rule->shares.front().topic},
              {"percent", rule->shares.front().percent},
              {"rule", rule->prefix},
              {"category", or_null(rule->category)}};
  }
  return ',' + line(object).substr(1);
}

}  // namespace trawl
