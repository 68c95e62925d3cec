#include "integrate/search/search.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "core/store/keyword_rows.h"
#include "core/store/queue_rows.h"
#include "core/store/source_rows.h"
#include "core/text/ascii.h"
#include "core/text/terminal.h"
#include "core/text/words.h"
#include "core/topic/topic_file.h"
#include "integrate/search/ranking.h"

namespace trawl {
namespace {

/// In-links reorder this many of the best by text.
constexpr std::size_t reordered = 500;
constexpr float by_in_links = 0.06F;
constexpr std::size_t most_related = 10;

bool is_better(const Ranked& a, const Ranked& b) { return std::pair(a.score, b.id) > std::pair(b.score, a.id); }

void keep_best(std::vector<Ranked>& texts, std::size_t count) {
  const auto end = texts.begin() + static_cast<long>(std::min(count, texts.size()));
  std::partial_sort(texts.begin(), end, texts.end(), is_better);
  texts.erase(end, texts.end());
}

SearchHit page_hit(Database& database, RowId id, const Phrases& wanted) {
  auto page = find_page(database, id).value_or(PageRow());
  auto snippet = snippet_of(page.text, wanted);
  if (snippet.size() == 1 && !page.description.empty()) snippet = snippet_of(page.description, wanted);
  return {.id = id,
          .url = page.url,
          .title = page.title,
          .snippet = std::move(snippet),
          .seen_at = page.crawled_at,
          .topic = page.topic,
          .in_links = page.in_links};
}

SearchHit image_hit(Database& database, RowId id, const Phrases& wanted) {
  const auto image = find_image(database, id).value_or(ImageRow());
  const auto page = find_page(database, image.page).value_or(PageRow());
  const auto& title = image.caption.empty() ? page.title : image.caption;
  return {.id = id,
          .url = image.url,
          .title = title,
          .snippet = snippet_of(title, wanted),
          .seen_at = page.crawled_at,
          .page_url = page.url,
          .topic = image.category,
          .width = image.width,
          .height = image.height};
}

SearchHit record_hit(Database& database, RowId id, const Phrases& wanted, const std::vector<SourceRow>& sources) {
  auto record = read_observation(database, id);
  const auto& source = *std::ranges::find(sources, record.source, &SourceRow::id);
  std::vector<std::string> values;
  for (const auto& [name, value] : record.fields) {
    if (name != "url" && name != "image") values.push_back(value.text);
  }
  auto title = text_of(record.fields, record.fields.contains("title") ? "title" : "name");
  return {.id = record.record,
          .url = record.fields.contains("url") ? text_of(record.fields, "url") : source.url,
          .title = title.empty() ? shorten(join(values, " "), 60) : std::move(title),
          .snippet = snippet_of(join(values, " · "), wanted),
          .seen_at = record.seen_at,
          .page_url = source.url,
          .topic = source.domain,
          .fields = std::move(record.fields)};
}

/// The best offer of each record that is not gone, until there are `count`. Gives an estimate of all.
long keep_records(Database& database, std::vector<Ranked>& texts, const TextSearch& search,
                  const std::vector<SourceRow>& sources, std::size_t count) {
  std::ranges::sort(texts, is_better);
  std::set<RowId> records;
  std::vector<Ranked> kept;
  std::size_t read = 0;
  for (; read < texts.size() && kept.size() < count; ++read) {
    const auto [source, record] = source_and_record(database, texts[read].id);
    const auto own = std::ranges::find(sources, source, &SourceRow::id);
    if (own != sources.end() && search.subject.value_or(own->domain) == own->domain && records.insert(record).second) {
      kept.push_back(texts[read]);
    }
  }
  const auto total = read == 0 ? 0 : kept.size() * texts.size() / read;
  texts = std::move(kept);
  return static_cast<long>(total);
}

/// The keywords that the best pages share and other pages lack, and then the ontology's neighbours.
std::vector<std::string> related_to(Database& database, const std::vector<Wanted>& search,
                                    std::span<const Ranked> pages) {
  constexpr std::size_t sample = 40;
  std::map<std::string, double> weights;
  for (const auto& page : pages.first(std::min(pages.size(), sample))) {
    const auto keywords = keywords_of(database, page.id);
    for (const auto keyword : split(keywords, "\n")) ++weights[std::string(keyword)];
  }
  std::vector<std::pair<double, std::string>> ranked;
  ranked.reserve(weights.size());
  for (const auto& [keyword, count] : weights) {
    ranked.emplace_back(-count / std::log(3.0 + static_cast<double>(pages_about(database, keyword))), keyword);
  }
  std::ranges::sort(ranked);
  std::set<std::string> seen;
  for (const auto& wanted : search) {
    seen.insert(wanted.spellings.front().phrase);
    for (const auto& neighbour : wanted.neighbours) ranked.emplace_back(0, neighbour);
  }
  std::vector<std::string> related;
  for (const auto& [weight, keyword] : ranked) {
    if (related.size() < most_related && seen.insert(indexed_form(keyword)).second) related.push_back(keyword);
  }
  return related;
}

}  // namespace

std::vector<Topic> known_topics(Database& database) {
  std::vector<Topic> topics;
  const auto shipped = shipped_topics();
  for (const auto& [name, yaml] : subjects_of(database)) {
    if (!yaml.empty() && std::ranges::count(shipped, name) == 0) {
      topics.push_back(parse_topic(yaml, "the stored topic " + name));
    }
  }
  for (const auto& name : shipped) topics.push_back(load_topic(name));
  for (const auto& [name, keywords] : keyword_sets(database)) {
    auto& topic = topics.emplace_back(topic_of_keywords(keywords + ','));
    const auto set = topic.add(name, {name});
    for (const auto member : topic.roots) topic.narrow(set, member);
  }
  return topics;
}

SearchResult search_store(Database& database, const TextSearch& search, const std::vector<Topic>& topics) {
  const auto wanted = read_search(search.typed, search.is_plain ? std::vector<Topic>() : topics);
  std::optional<std::vector<RowId>> among;
  if (search.subject && search.kind == Indexed::pages) among = pages_of_subject(database, *search.subject);
  if (search.subject && search.kind == Indexed::images) among = images_of_subject(database, *search.subject);
  auto [texts, wider, has_all] = rank_texts(database, search.kind, wanted, among ? &*among : nullptr);
  SearchResult result{.total = std::ssize(texts), .has_all_words = has_all, .wider = std::move(wider)};
  const auto count = std::max(search.offset + search.limit, reordered);
  const auto sources = search.kind == Indexed::records ? sources_of(database, "") : std::vector<SourceRow>();
  if (search.kind == Indexed::records) result.total = keep_records(database, texts, search, sources, count);
  keep_best(texts, count);
  if (search.kind == Indexed::pages) {
    const auto best = std::span(texts).first(std::min(texts.size(), reordered));
    for (auto& text : best) {
      text.score *= 1 + by_in_links * std::log1p(static_cast<float>(in_links_of(database, text.id)));
    }
    std::ranges::sort(best, is_better);
  }
  result.related = related_to(database, wanted, search.kind == Indexed::pages ? texts : std::span<const Ranked>());
  Phrases phrases;
  for (std::size_t place = 0; place < wanted.size(); ++place) {
    for (const auto& spelling : wanted[place].spellings) phrases.add(without_accents(spelling.text), place);
  }
  for (auto place = search.offset; place < std::min(texts.size(), search.offset + search.limit); ++place) {
    const RowId id = texts[place].id;
    result.hits.push_back(search.kind == Indexed::pages    ? page_hit(database, id, phrases)
                          : search.kind == Indexed::images ? image_hit(database, id, phrases)
                                                           : record_hit(database, id, phrases, sources));
    result.hits.back().score = texts[place].score;
  }
  return result;
}

void note_search(Database& database, std::string_view typed) {
  constexpr std::size_t longest_keyword = 80;
  const auto keyword = to_lower(collapse_space(normalize_width(collapse_space(typed))));
  if (!words(keyword).empty() && keyword.size() <= longest_keyword) count_search(database, keyword);
}

}  // namespace trawl
