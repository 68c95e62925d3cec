#pragma once

#include <array>

#include "integrate/merge/titles.h"

namespace trawl {

/// How far two rows agree in one respect.
enum class Agreement : std::uint8_t { unknown, equal, near, partial, different };
inline constexpr std::size_t agreements = 5;

/// The log-odds that each degree of agreement adds to a pair's.
using AgreementWeights = std::array<float, agreements>;

Agreement compare_values(const Sheet::Column& column, std::uint32_t a, std::uint32_t b);

/// Compares rows in several respects: the model codes, numbers and words of their titles, and each other column.
class RowComparer {
 public:
  RowComparer(const Sheet& sheet, const Titles& titles);

  /// The place among the respects of how the titles are worded.
  static constexpr std::size_t wording_respect = 2;

  /// For each respect, the weights to begin with.
  const std::vector<AgreementWeights>& usual_weights() const { return usual_weights_; }

  /// Appends an agreement for each respect.
  void compare(std::uint32_t a, std::uint32_t b, std::vector<Agreement>& found) const;

  /// Whether their titles are of different columns, or name different editions, parts or models; or all else
  /// contradicts them.
  bool cannot_be_one(std::uint32_t a, std::uint32_t b) const;

 private:
  struct Title {
    std::string codes;  ///< Letters with digits, as in `kdl40v4100`, with spaces between them.
    std::string part;
    std::uint64_t line;
    std::string model;
  };
  Agreement compare_codes(std::uint32_t a, std::uint32_t b) const;

  const Titles& titles_;
  std::vector<const Sheet::Column*> title_columns_, columns_;
  std::vector<Title> facts_;
  std::vector<AgreementWeights> usual_weights_;
};

}  // namespace trawl
