#include "discover/pages/page_reader.h"

#include <curl/curl.h>
#include <fmt/chrono.h>
#include <re2/re2.h>

#include <algorithm>
#include <unordered_map>

#include "core/base/embedded.h"
#include "core/base/hash.h"
#include "core/domain/lexicon.h"
#include "core/text/words.h"
#include "core/topic/topic_file.h"
#include "core/url/percent.h"
#include "discover/pages/near_duplicates.h"
#include "extract/explore/changing_links.h"

namespace trawl {
namespace {

constexpr std::size_t most_links = 5000, most_keywords = 12;

bool names_a_change(std::string_view words) {
  return words.size() < 30 && std::ranges::any_of(
                                  std::array{"changing_link", "changing_verb", "changing_word", "changing_name"},
                                  [&](auto* name) { return lexicon(name).include(words); });
}

/// "Delete" is a command, and "Remove stains from carpets" an article. Captions are believed less where there are
/// parameters.
bool is_command(const Document& page, const Link& link) {
  const bool is_terse = link.url.query && words(link.caption).size() <= (has_chinese(link.caption) ? 4U : 2U);
  const bool is_marked = page.has_attribute(link.node, "data-method") || page.has_attribute(link.node, "onclick");
  static const RE2 file(R"((?i)\.(?:[sx]?html?|wml|txt)$)");
  return (is_terse || is_marked || link.caption.empty() || names_a_change(link.caption)) &&
         (link.url.query || !RE2::PartialMatch(link.url.path, file)) && looks_changing(page, link);
}

/// One of a calendar's endless pages, with nothing on it.
bool is_blank_date(const Url& url, const Article& article) {
  constexpr int least_words = 30;
  int count = 0;
  for (const auto& run : article.runs) {
    for (auto place = run.first; place < run.end && run.zone != Article::Zone::menu && count < least_words; ++place) {
      count += !is_digit(article.terms[place].front());
    }
  }
  return count < least_words && is_dated(url);
}

/// Its own, its concepts, and the words of its headline that its text repeats.
std::string keywords_of(const Article& article, const Relevance& relevance) {
  std::vector<std::string> keywords;
  std::vector<std::string> forms;
  const auto add = [&](const std::string& keyword) {
    auto form = ' ' + indexed_form(keyword) + ' ';
    if (keywords.size() == most_keywords ||
        std::ranges::any_of(forms, [&](auto& other) { return contains(other, form); })) {
      return;
    }
    forms.push_back(std::move(form));
    keywords.push_back(to_lower(keyword));
  };
  std::ranges::for_each(relevance.concepts, add);
  std::ranges::for_each(article.keywords, add);
  for (const auto& word :
       has_chinese(article.headline) ? dictionary_words(article.headline) : words(article.headline)) {
    if (word.size() < 4 || is_digit(word.front()) || lexicon("stop_word").include(word)) continue;
    const auto own = terms(word);
    auto rest = std::span(article.terms);
    int times = 0;
    for (; times < 3; ++times) {
      const auto found = std::ranges::search(rest, own);
      if (found.empty()) break;
      rest = {found.end(), rest.end()};
    }
    if (times == 3) add(word);
  }
  return join(keywords, "\n");
}

IndexedText words_of(const Article& article) {
  IndexedText words{indexed_form(article.title), indexed_form(article.description + ' ' + join(article.keywords, " "))};
  words.body.reserve(article.text.size());
  for (const auto& run : article.runs) {
    for (auto place = run.first; place < run.end && run.zone != Article::Zone::menu; ++place) {
      words.body.append(article.terms[place]) += ' ';
      if (run.zone == Article::Zone::heading) (words.headings += ' ').append(article.terms[place]);
    }
  }
  return words;
}

std::string day_of(std::string_view http_date) {
  const auto time = curl_getdate(std::string(http_date).c_str(), nullptr);
  return time < 0 ? "" : fmt::format("{:%Y-%m-%d}", fmt::gmtime(time));
}

}  // namespace

bool may_change_something(const Url& url) {
  if (url.query) return looks_changing(url);
  static const RE2 leaving("(?i)(?:log|sign)[-_]?(?:out|off)|unsubscribe|add[-_]?to[-_]?(?:cart|basket)");
  const auto path = percent_decode(url.path);
  const auto parts = split(path, "/");
  return RE2::PartialMatch(path, leaving) || std::ranges::any_of(parts, [](auto part) {
           return names_a_change(contains(part, ".htm") ? part : cut(part, '.').first);
         });
}

std::string to_text(const std::vector<ScoredLink>& links) {
  std::string text;
  for (const auto& [url, site, promise] : links) {
    fmt::format_to(std::back_inserter(text), "{} {} {}\n", std::lround(100 * promise.own),
                   std::lround(100 * promise.share), url);
  }
  return text;
}

std::vector<ScoredLink> parse_links(std::string_view text) {
  std::vector<ScoredLink> links;
  for (const auto line : split(text, "\n")) {
    const auto parts = split(line, " ");
    const auto url = parts.size() == 3 ? parse_url(parts[2]) : std::nullopt;
    const auto share = [](std::string_view percent) {
      return static_cast<float>(to_number<int>(percent).value_or(0)) / 100;
    };
    if (url) links.push_back({url->text(), site_of(*url), {share(parts[0]), share(parts[1])}});
  }
  return links;
}

PageReader::PageReader(const CrawlPlan& plan) : plan_(plan) {
  if (plan.topic) model_.emplace(*plan.topic);
  auto rules =
      fmt::format("{} {} {} {} {}", version(), plan.threshold, plan.takes_html, plan.takes_wap, plan.takes_text);
  for (const auto& pattern : plan.include) rules += "\n+" + pattern->pattern();
  for (const auto& pattern : plan.exclude) rules += "\n-" + pattern->pattern();
  digest_ = fmt::format("{:016x}", stable_hash(rules + (plan.topic ? to_yaml(*plan.topic) : "")));
}

bool PageReader::admits(const Url& url) const {
  const auto is_found = [&](auto& pattern) { return RE2::PartialMatch(url.text(), *pattern); };
  return (filter_.may_be_page(url) || (plan_.takes_text && url.path.ends_with(".txt"))) &&
         std::ranges::none_of(plan_.exclude, is_found) &&
         (plan_.include.empty() || std::ranges::any_of(plan_.include, is_found));
}

void PageReader::read_links(const Document& page, const Article& article, const Relevance& relevance,
                            PageReading& reading) const {
  struct Target {
    ScoredLink link;
    bool is_followed;
  };
  const auto own_url = canonical(*page.url()).text();
  const auto own_site = site_of(*page.url());
  std::vector<Target> targets;
  std::unordered_map<std::string, std::size_t> places;
  for (std::size_t index = 0; index < article.anchors.size() && targets.size() < most_links; ++index) {
    const auto& link = article.anchors[index].link;
    const auto url = canonical(link.url);
    const auto promise = model_ ? relevance.links[index] : LinkPromise();
    auto address = url.text();
    if (address == own_url) continue;
    const auto [place, is_new] = places.try_emplace(address, targets.size());
    if (is_new) {
      auto site = url.authority() == page.url()->authority() ? own_site : site_of(url);
      const bool is_in_reach = model_ || site == own_site;
      const bool is_followed = is_in_reach && admits(url) && !may_change_something(url);
      reading.filtered_links += is_in_reach && !is_followed;
      targets.push_back({{std::move(address), std::move(site), promise}, is_followed});
    }
    auto& [known, is_followed] = targets[place->second];
    known.promise = {std::max(known.promise.own, promise.own), std::max(known.promise.share, promise.share)};
    is_followed = is_followed && !is_command(page, link);
  }
  for (auto& [link, is_followed] : targets) {
    reading.page.out_links.append(link.url) += '\n';
    if (is_followed && article.may_follow) reading.links.push_back(std::move(link));
  }
}

PageReading PageReader::read(const Document& page, const Headers& headers) const {
  auto article = read_article(page);
  heed_robots_tag(header(headers, "X-Robots-Tag"), article);
  const auto relevance =
      model_ ? model_->score(article) : Relevance{.score = is_blank_date(*page.url(), article) ? 0.0 : 1.0};
  PageReading reading{relevance.score};
  read_links(page, article, relevance, reading);
  reading.drop = !article.may_index                                                        ? "noindex"
                 : model_ && relevance.score < plan_.threshold                             ? "off_topic"
                 : article.text.empty() && article.title.empty() && article.images.empty() ? "blank"
                                                                                           : "";
  if (!reading.drop.empty()) return reading;
  reading.words = words_of(article);
  reading.bands = bands_of(article.title + article.headline, reading.words.body);
  for (auto& [url, caption] : article.images) {
    auto category = model_ ? model_->category_of(caption + " | " + join(relevance.concepts, " | ")) : "";
    reading.images.push_back(
        {.url = url.without_fragment().text(), .caption = std::move(caption), .category = std::move(category)});
  }
  auto& row = reading.page;
  row.url = canonical(*page.url()).text();
  row.keywords = keywords_of(article, relevance);
  row.date = article.date.empty() ? day_of(header(headers, "Last-Modified")) : article.date;
  row.language = article.language.empty() && has_chinese(article.title) ? "zh" : article.language;
  row.title = std::move(article.title);
  row.description = std::move(article.description);
  row.text = std::move(article.text);
  return reading;
}

}  // namespace trawl
