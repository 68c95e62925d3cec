#pragma once

#include "core/store/source_rows.h"

namespace trawl {

/// A PNG; or "" if none was drawn of its form as it is now.
std::string picture_of(Database& database, const SourceRow& source);
void save_picture(Database& database, const SourceRow& source, std::string_view png);

}  // namespace trawl
