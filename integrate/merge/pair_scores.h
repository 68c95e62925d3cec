#pragma once

#include "integrate/merge/blocking.h"

namespace trawl {

/// The pairs of rows that are likelier one thing than two, likeliest first. What each kind of agreement is worth, and
/// how much is enough, is learned from the rows themselves: docs/merge.md has the method.
std::vector<RowPair> likely_pairs(const Sheet& sheet);

}  // namespace trawl
