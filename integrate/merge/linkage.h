#pragma once

#include "integrate/merge/sheet.h"

namespace trawl {

/// Groups the rows that are one thing: by key, and else by likeness. Rows of one source join only by key, and none join
/// that differ in a column that keeps things apart. In order of first row.
std::vector<Entity> link_rows(const Sheet& sheet);

}  // namespace trawl
