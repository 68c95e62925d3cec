#pragma once

#include "core/store/database.h"

namespace trawl {

/// Brings a store up to date with the numbered files in migrations/, all or none, and turns on WAL. A store from a
/// newer release, or another program's database, is refused untouched.
void migrate(Database& database);

}  // namespace trawl
