#pragma once

#include "integrate/query/condition.h"

namespace trawl {

/// A table with a query in each row.
struct QueryFile {
  struct Row {
    std::size_t line = 0;
    std::vector<std::string> conditions;
  };
  std::vector<Row> rows;
  std::vector<std::string> ignored;  ///< The headings that name no field.
};

/// A heading is a field's name or label, perhaps with `<=` or `>=`; a cell may begin with those too. A list of keys
/// needs no heading. Throws an `Error` if no heading names a field, or one looks like a slip.
QueryFile read_queries(const std::string& path, const Pack& pack, const std::vector<std::string>& other_names);

}  // namespace trawl
