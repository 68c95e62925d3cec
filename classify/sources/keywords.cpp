#include "classify/sources/keywords.h"

#include <algorithm>

#include "core/domain/lexicon.h"
#include "core/domain/pack_file.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {

std::vector<MinedKeyword> mine_keywords(std::span<const std::string> texts, const Classifier& classifier) {
  const auto common = shared_fields_pack().field_labels();
  const auto is_idle = [&](const std::string& word) {
    return is_digit(word.front()) || count_characters(word) < (has_chinese(word) ? 2U : 3U) || common.include(word) ||
           std::ranges::any_of(
               std::array{"label_filler", "plain_label", "site_word", "form_search", "form_any", "link_advanced",
                          "sort_order"},
               [&](const char* name) { return lexicon(name).include(word); });
  };
  std::map<std::string, MinedKeyword> by_stem;
  for (const auto& text : texts) {
    std::set<std::string> seen;
    for (const auto& word : dictionary_words(text)) {
      if (!seen.insert(stem(word)).second || is_idle(word)) continue;
      auto& keyword = by_stem.try_emplace(stem(word), MinedKeyword{word}).first->second;
      ++keyword.sites;
      keyword.weight += classifier.rarity(join(terms(word), " ")) / static_cast<double>(texts.size());
    }
  }
  std::vector<MinedKeyword> keywords;
  for (auto& entry : by_stem) {
    if (entry.second.sites >= std::min<std::size_t>(2, texts.size())) keywords.push_back(std::move(entry.second));
  }
  std::stable_sort(keywords.begin(), keywords.end(), [](auto& a, auto& b) { return a.weight > b.weight; });
  return keywords;
}

}  // namespace trawl
