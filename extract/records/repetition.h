#pragma once

#include <vector>

#include "extract/records/record.h"

namespace trawl {

/// Alike stretches of a page that may be its records.
struct Region {
  std::vector<Stretch> records;
  double score = 0;
};

/// Finds runs of alike siblings with no pack, best first: those that carry the most text, each with enough inner
/// structure to be more than a menu item.
std::vector<Region> mine_regions(const Document& page, std::size_t most);

}  // namespace trawl
