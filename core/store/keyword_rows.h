#pragma once

#include <string>
#include <vector>

#include "core/store/database.h"

namespace trawl {

void count_search(Database& database, const std::string& keyword);

/// With how often, the commonest first.
std::vector<std::pair<std::string, long>> most_searched(Database& database, int count);

/// How many pages have it among their keywords.
long pages_about(Database& database, std::string_view keyword);

void remove_keyword(Database& database, const std::string& keyword);

/// Names, and words between commas.
std::vector<std::pair<std::string, std::string>> keyword_sets(Database& database);

/// With no `keywords`, it is removed.
void save_keyword_set(Database& database, const std::string& name, const std::string& keywords);

}  // namespace trawl
