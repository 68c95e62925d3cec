#pragma once

#include <set>

#include "core/domain/pack.h"

namespace trawl {

/// One engine query: a feature word, alone or after a candidate from one of the pack's lists.
struct QueryWords {
  std::string candidate, feature, language;
  std::size_t list = 0;  ///< From 1, or 0 with no candidate.
  std::size_t rank = 0;  ///< Of the candidate in its list, or else of the feature word in its language.
  std::string
      subject;  ///< The candidate or else the feature word, in one Chinese script. Queries that share it overlap.

  std::string text() const { return candidate.empty() ? feature : candidate + ' ' + feature; }
  /// Whether a hit's title and excerpt hold both parts.
  bool is_held_by(std::string_view excerpt) const;
};

/// Every query that a pack gives.
std::vector<QueryWords> query_words(const Pack& pack);

/// Finds the candidates that a page names. Safe from any thread.
class CandidateFinder {
 public:
  explicit CandidateFinder(const Pack& pack);

  std::set<std::string_view> find(std::span<const std::string> text_terms) const;

 private:
  std::vector<std::string> candidates_;
  Phrases phrases_;
};

}  // namespace trawl
