#pragma once

#include "integrate/merge/titles.h"

namespace trawl {

/// Two rows of different sources that may be one thing.
struct RowPair {
  std::uint32_t first = 0, second = 0;  ///< In order.
  float likeness = 0;                   ///< Of their titles.
  float score = 0;
};

/// For each row, the few of each other source that share its rarest terms. The work for a row is bounded, however many
/// there are. Rows that both have an exact key are not paired.
std::vector<RowPair> candidate_pairs(const Sheet& sheet, const Titles& titles);

}  // namespace trawl
