#include "discover/words/query_words.h"

#include <algorithm>
#include <set>

namespace trawl {

std::vector<QueryWords> query_words(const Pack& pack) {
  std::vector<QueryWords> queries;
  std::size_t most_features = 0;
  for (const auto& [language, features] : pack.feature_words) most_features = std::max(most_features, features.size());
  for (std::size_t rank = 0; rank < most_features; ++rank) {
    for (const auto& [language, features] : pack.feature_words) {
      if (rank < features.size()) queries.push_back({features[rank], language});
    }
  }

  std::size_t most_items = 0;
  for (const auto& list : pack.candidates) most_items = std::max(most_items, list->items().size());
  std::set<std::string> used;
  for (std::size_t rank = 0; rank < most_items; ++rank) {
    for (const auto& list : pack.candidates) {
      if (rank >= list->items().size()) continue;
      const auto& code = list->items()[rank].code;
      for (const auto& [language, features] : pack.feature_words) {
        const auto name = list->name_of(code, language.starts_with("zh"));
        if (features.empty() || name == code || !used.insert(name).second) continue;
        queries.push_back({name + ' ' + features[rank % features.size()], language});
      }
    }
  }
  return queries;
}

}  // namespace trawl
