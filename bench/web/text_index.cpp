#include "bench/web/text_index.h"

#include <algorithm>
#include <cmath>

#include "core/text/words.h"

namespace trawl {

TextIndex::TextIndex(const std::vector<GeneratedSite>& sites) {
  for (const auto& site : sites) {
    for (const auto& [path, page] : site.pages) {
      if (!page.is_indexed) continue;
      const auto said = terms(page.title + ' ' + page.text);
      for (const auto& term : said) ++postings_[term][documents_.size()];
      documents_.push_back({&site, path});
      lengths_.push_back(static_cast<double>(said.size()));
    }
  }
}

std::vector<TextIndex::Hit> TextIndex::search(std::string_view query, int page) const {
  constexpr double usual_length = 20;
  constexpr int deepest_page = 10;
  const auto asked = terms(query);
  std::map<std::size_t, std::pair<std::size_t, double>> matches;
  for (const auto& term : asked) {
    const auto posting = postings_.find(term);
    if (posting == postings_.end()) continue;
    const double rarity =
        std::log(1 + static_cast<double>(documents_.size()) / static_cast<double>(posting->second.size()));
    for (const auto& [document, count] : posting->second) {
      ++matches[document].first;
      matches[document].second +=
          documents_[document].site->fame * rarity * count / (count + 0.3 + 0.9 * lengths_[document] / usual_length);
    }
  }
  std::vector<std::tuple<bool, double, std::size_t>> ranked;
  ranked.reserve(matches.size());
  for (const auto& [document, match] : matches) {
    ranked.emplace_back(match.first == asked.size(), match.second, document);
  }
  std::sort(ranked.rbegin(), ranked.rend());

  std::vector<Hit> hits;
  std::map<const GeneratedSite*, int> shown;
  std::size_t place = 0;
  for (const auto& [has_all, score, document] : ranked) {
    if (hits.size() == page_size || page > deepest_page) break;
    if (++shown[documents_[document].site] <= 2 && place++ >= (page - 1) * page_size) {
      hits.push_back(documents_[document]);
    }
  }
  return hits;
}

}  // namespace trawl
