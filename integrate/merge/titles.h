#pragma once

#include <span>

#include "integrate/merge/sheet.h"

namespace trawl {

/// Without its spaces, so that `dvp fx820` is `dvpfx820`; but for those between digits.
std::string closed_up(std::string_view words);

/// The titles of a sheet's rows, as weighted character trigrams and as words.
class Titles {
 public:
  explicit Titles(const Sheet& sheet);

  /// Its words, with a space between them.
  const std::string& text(std::uint32_t row) const { return texts_[row]; }

  /// The cosine of the trigrams, by TF-IDF.
  float likeness(std::uint32_t a, std::uint32_t b) const;

  /// What a row is looked up by: its trigrams, words, pairs of words and whole title. They count from 0.
  std::span<const std::uint32_t> terms(std::uint32_t row) const {
    return std::span(terms_).subspan(starts_[row], starts_[row + 1] - starts_[row]);
  }
  /// How many rows have each term.
  const std::vector<std::uint32_t>& frequencies() const { return frequencies_; }
  float weight(std::uint32_t term) const { return weights_[term]; }

 private:
  std::span<const std::uint32_t> trigrams(std::uint32_t row) const { return terms(row).first(trigram_counts_[row]); }

  std::vector<std::string> texts_;
  std::vector<std::uint32_t> terms_;  // For each row, its trigrams in order and then the rest.
  std::vector<std::size_t> starts_{0};
  std::vector<std::uint16_t> trigram_counts_;
  std::vector<std::uint32_t> frequencies_;
  std::vector<float> weights_;
  std::vector<float> norms_;
};

}  // namespace trawl
