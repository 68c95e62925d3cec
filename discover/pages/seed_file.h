#pragma once

#include "discover/pages/plan.h"

namespace trawl {

/// A list of sites as `SiteListReader` takes it. Where it is a table, a cell that is headed as a category gives one;
/// and so does the only other cell of a row with no header. Throws an `Error` with the file and line.
std::vector<Seed> read_seed_file(const std::string& path);

}  // namespace trawl
