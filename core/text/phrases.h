#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace trawl {

/// A set of phrases to look for in text, whatever its case, inflection, punctuation or Chinese script.
class Phrases {
 public:
  struct Match {
    std::size_t id;      ///< As given to `add`.
    std::size_t start;   ///< In terms.
    std::size_t length;  ///< In terms.
  };

  Phrases() = default;
  /// Each phrase has its position as its id.
  explicit Phrases(std::span<const std::string> phrases);

  void add(std::string_view phrase, std::size_t id);

  /// From left to right, the longest phrase at each place, once for each of its ids. Matches do not overlap.
  std::vector<Match> find(std::span<const std::string> text_terms) const;

  bool occur_in(std::string_view text) const;
  /// Whether `text` is one of the phrases and no more.
  bool include(std::string_view text) const;

 private:
  struct Phrase {
    std::vector<std::string> terms;
    std::size_t id;
  };
  std::unordered_map<std::string, std::vector<Phrase>> by_first_term_;  // Longest first.
};

}  // namespace trawl
