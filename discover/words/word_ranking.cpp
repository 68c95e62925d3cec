#include "discover/words/word_ranking.h"

#include <algorithm>
#include <cmath>

namespace trawl {
namespace {

constexpr int deepest_page = 20;

double chance_of(const HitPage::Site& site, const CrawlKnowledge& knowledge) {
  if (!site.passes_filter) return 0;
  return knowledge.chance(site.name).value_or(0.1 + 0.2 * site.holds_words + 0.25 * site.has_hint);
}

/// Interfaces grow rare long before a discovery is through. Any new site that holds the words is then the best sign
/// that they reach where the crawl has not been, so that counts for a part of one.
double worth_of(const HitPage& page, const CrawlKnowledge& knowledge) {
  constexpr double new_site = 0.6;
  double worth = 0;
  for (const auto& site : page.sites) {
    if (site.is_new && site.passes_filter) {
      worth += (1 - new_site) * chance_of(site, knowledge) + new_site * site.holds_words;
    }
  }
  return worth;
}

/// Hits that lack the words show that the engine has run out of matches. A feature word's deep pages are worth more
/// than a candidate's, as they list the sites that name no candidate.
double worth_of_next(const QueryWords& words, const HitPage& page, double worth) {
  const auto holding = std::count_if(page.sites.begin(), page.sites.end(), [](auto& site) { return site.holds_words; });
  const double share = static_cast<double>(holding) / static_cast<double>(std::max<std::size_t>(page.sites.size(), 1));
  return (0.1 + 0.9 * share) * (worth + 0.05) * (words.list == 0 ? 1.5 : 0.8);
}

double likeness(const QueryWords& a, const QueryWords& b) {
  if (a.language != b.language) return 0;
  return (a.list == b.list ? 1 : 0.25) * (a.feature == b.feature ? 1 : 0.5);
}

}  // namespace

WordRanking::WordRanking(const Pack& pack, bool engine_has_pages)
    : queries_(query_words(pack)), engine_has_pages_(engine_has_pages) {}

const QueryWords* WordRanking::find(const std::string& text, const std::string& language) const {
  const auto found = std::find_if(queries_.begin(), queries_.end(),
                                  [&](auto& query) { return query.language == language && query.text() == text; });
  return found == queries_.end() ? nullptr : &*found;
}

void WordRanking::record(const QueryWords& words, HitPage page) {
  std::set<std::string_view> seen;
  int pages = 1;
  for (const auto& earlier : asked_) {
    if (earlier.words != &words) continue;
    ++pages;
    seen.insert(earlier.page.urls.begin(), earlier.page.urls.end());
  }
  const auto known = seen.size();
  seen.insert(page.urls.begin(), page.urls.end());
  fullest_page_ = std::max(fullest_page_, page.urls.size());
  // Some engines repeat their last page for ever, and some vary a page's length.
  const bool is_short =
      seen.size() - known < std::max<std::size_t>(std::min<std::size_t>(fullest_page_ * 3 / 4, 10), 1);
  const bool is_last = !engine_has_pages_ || pages >= deepest_page || seen.size() == known ||
                       (page.total ? *page.total <= std::ssize(seen) : is_short);
  asked_.push_back({&words, std::move(page), pages == 1, is_last});
}

/// The recent worth of like words' first pages, and a bonus that fades as their kind is tried.
double WordRanking::outlook(const QueryWords& words, const std::vector<double>& worths) const {
  double sum = 0;
  double weight = 0.1;
  double tried = 0;
  double recency = 1;
  for (auto index = asked_.size(); index-- > 0;) {
    const double alike = asked_[index].is_first ? likeness(words, *asked_[index].words) : 0;
    sum += alike * recency * worths[index];
    weight += alike * recency;
    tried += alike;
    recency *= 1 - 0.05 * alike;
  }
  return sum / weight + 1.5 / std::pow(1 + tried, 1.3);
}

std::vector<WordScore> WordRanking::scores(const CrawlKnowledge& knowledge) const {
  std::vector<WordScore> scores(queries_.size());
  std::vector<double> worths;
  std::unordered_map<std::string_view, int> uses;
  for (const auto& [words, page, is_first, is_last] : asked_) {
    auto& score = scores[words - queries_.data()];
    ++score.pages;
    score.skipped += page.urls.size();
    for (const auto& site : page.sites) {
      score.popularity += site.holds_words;
      score.sites += site.passes_filter;
      score.yield += site.is_new ? chance_of(site, knowledge) : 0;
    }
    score.popularity = page.total.value_or(score.popularity);
    worths.push_back(worth_of(page, knowledge));
    score.expected = is_last ? 0 : worth_of_next(*words, page, worths.back());
    uses[words->subject] += is_first;
  }

  std::map<std::tuple<std::string_view, std::size_t, std::string_view>, double> outlooks;
  for (std::size_t index = 0; index < queries_.size(); ++index) {
    const auto& words = queries_[index];
    auto& score = scores[index];
    score.words = &words;
    if (const auto named = knowledge.mentions.find(words.candidate); named != knowledge.mentions.end()) {
      score.mentions = named->second;
    }
    if (score.pages > 0) continue;
    const auto [kind, is_new] = outlooks.try_emplace({words.language, words.list, words.feature});
    if (is_new) kind->second = outlook(words, worths);
    const double standing = 1 / (1 + static_cast<double>(words.rank) / 50);
    const double fame = score.mentions + standing / 2;
    score.expected =
        kind->second * std::pow(0.9, uses[words.subject]) * (words.list == 0 ? 1.5 * standing : fame / (fame + 1));
  }
  std::stable_sort(scores.begin(), scores.end(), [](auto& a, auto& b) { return a.expected > b.expected; });
  return scores;
}

double WordRanking::recent_yield(const CrawlKnowledge& knowledge) const {
  const auto recent = std::span(asked_).last(std::min<std::size_t>(asked_.size(), 30));
  double yield = 1;
  for (const auto& asked : recent) {
    for (const auto& site : asked.page.sites) yield += site.is_new ? chance_of(site, knowledge) : 0;
  }
  return yield / static_cast<double>(recent.size() + 1);
}

bool WordRanking::is_barren(const CrawlKnowledge& knowledge) const {
  const auto lacks = [&](std::size_t queries, auto is_gain) {
    return asked_.size() >= queries &&
           std::none_of(asked_.end() - static_cast<long>(queries), asked_.end(), [&](const Asked& asked) {
             return std::any_of(asked.page.sites.begin(), asked.page.sites.end(),
                                [&](auto& site) { return site.is_new && is_gain(site); });
           });
  };
  return lacks(std::max<std::size_t>(25, asked_.size() / 3), [](auto& site) { return site.passes_filter; }) ||
         lacks(std::max<std::size_t>(100, asked_.size() * 2 / 3),
               [&](auto& site) { return chance_of(site, knowledge) >= 0.3; });
}

}  // namespace trawl
