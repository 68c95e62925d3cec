#pragma once

#include <map>
#include <string>
#include <variant>
#include <vector>

#include "core/store/database.h"

/// The store's tables as people page through them.
namespace trawl {

enum class Listed : std::uint8_t {
  sources,
  pages,
  images,
  image_categories,
  keywords,
  keyword_sets,
  directories,
  users,
  tokens,
  jobs
};

struct ListRequest {
  std::string order;   ///< Up to three columns between commas, each with `-` before it to descend.
  std::string filter;  ///< A part of its main text, in any case.
  std::string group;   ///< A domain, a topic, a category or an owner.
  long offset = 0, limit = 50;
};

struct ListPage {
  using Cell = std::variant<std::monostate, double, std::string>;

  long total = 0;
  std::vector<std::vector<Cell>> rows;
};

/// Times end in `_at`.
std::vector<std::string> columns_of(Listed list);

/// Throws a `UsageError` for an order by no column.
ListPage read_list(Database& database, Listed list, const ListRequest& request);

std::vector<std::pair<std::string, long>> store_counts(Database& database);

}  // namespace trawl
