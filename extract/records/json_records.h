#pragma once

#include "extract/records/paging.h"

namespace trawl {

/// A list of records in JSON, laid out as a table whose headings are its keys, so that it is read as any page is.
struct JsonList {
  Document table;
  std::vector<Stretch> rows;
  Paging paging;
  std::optional<long> total;
  bool is_error = false;
};

/// Of a reply that is JSON; nothing if it is not. Without a list of objects in it, it has no rows.
std::optional<JsonList> list_in_json(std::string_view bytes, const std::optional<Url>& url);

/// The fullest list in a page's JSON-LD and embedded state.
std::optional<JsonList> list_in_scripts(const Document& page);

}  // namespace trawl
