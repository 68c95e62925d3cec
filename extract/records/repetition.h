#pragma once

#include <vector>

#include "extract/records/record.h"

namespace trawl {

/// Finds a page's records with no pack: the run of alike siblings that carries the most text, each with enough inner
/// structure to be more than a menu item.
std::vector<Stretch> mine_records(const Document& page);

}  // namespace trawl
