#pragma once

#include <map>

#include "core/text/phrases.h"

namespace trawl {

/// The phrases of one concept in domains/shared/lexicon.yaml, in all its languages: words that mean the same on
/// any site. Safe from any thread.
const Phrases& lexicon(std::string_view name);

/// The lexicon's concepts whose names begin alike, looked for together.
class Concepts {
 public:
  explicit Concepts(std::string_view prefix);

  /// In brackets, and without the prefix.
  const std::string& name(std::size_t id) const { return names_[id]; }

  /// How often each concept's id is meant in `said`, as `words` gives them. A word that is in no phrase counts for the
  /// long words inside it: that finds `searchform`, and inflections that the English stemmer does not know.
  std::map<std::size_t, int> count_in(std::vector<std::string> said) const;

 private:
  static constexpr std::size_t long_word = 5;

  std::vector<std::string> names_;
  Phrases phrases_;
  std::unordered_multimap<std::string, std::pair<std::string, std::size_t>> long_words_by_start_;
};

}  // namespace trawl
