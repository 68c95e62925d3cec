#pragma once

#include <map>
#include <string>

#include "core/store/database.h"

namespace trawl {

/// For each prefix, how many pages each topic has.
using DirectoryCounts = std::map<std::string, std::map<std::string, long>>;

void replace_directories(Database& database, const DirectoryCounts& directories);
DirectoryCounts stored_directories(Database& database);

void set_page_topic(Database& database, RowId page, const std::string& topic);

void save_category(Database& database, const std::string& host, const std::string& category);

/// By host.
std::map<std::string, std::string> site_categories(Database& database);

}  // namespace trawl
