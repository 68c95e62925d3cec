#include "discover/words/query_words.h"

#include <algorithm>

#include "core/text/words.h"

namespace trawl {
namespace {

std::vector<std::string> names_in(const ValueList& list, const std::string& language) {
  std::vector<std::string> names;
  std::set<std::string> used;
  for (const auto& item : list.items()) {
    auto name = list.name_of(item.code, language.starts_with("zh"));
    if (language == "zh-Hant") name = to_traditional(name);
    if ((name != item.code || !list.shows_codes()) && used.insert(name).second) names.push_back(std::move(name));
  }
  return names;
}

}  // namespace

bool QueryWords::is_held_by(std::string_view excerpt) const {
  const auto said = terms(excerpt);
  const auto holds = [&](const std::string& phrase) {
    const auto own = terms(phrase);
    return own.empty() || std::search(said.begin(), said.end(), own.begin(), own.end()) != said.end();
  };
  return holds(candidate) && holds(feature);
}

std::vector<QueryWords> query_words(const Pack& pack) {
  std::vector<QueryWords> queries;
  for (const auto& [language, features] : pack.feature_words) {
    for (std::size_t rank = 0; rank < features.size(); ++rank) {
      queries.push_back({"", features[rank], language, 0, rank});
    }
    for (std::size_t list = 0; list < pack.candidates.size(); ++list) {
      const auto names = names_in(*pack.candidates[list], language);
      for (std::size_t rank = 0; rank < names.size(); ++rank) {
        for (const auto& feature : features) queries.push_back({names[rank], feature, language, list + 1, rank});
      }
    }
  }
  for (auto& query : queries) query.subject = to_simplified(query.candidate.empty() ? query.feature : query.candidate);
  return queries;
}

CandidateFinder::CandidateFinder(const Pack& pack) {
  std::set<std::string> candidates;
  for (const auto& query : query_words(pack)) candidates.insert(query.candidate);
  candidates_.assign(candidates.begin(), candidates.end());
  phrases_ = Phrases(candidates_);
}

std::set<std::string_view> CandidateFinder::find(std::span<const std::string> text_terms) const {
  std::set<std::string_view> found;
  for (const auto& match : phrases_.find(text_terms)) found.insert(candidates_[match.id]);
  return found;
}

}  // namespace trawl
