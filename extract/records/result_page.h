#pragma once

#include "extract/records/column_fields.h"
#include "extract/records/paging.h"

namespace trawl {

struct ResultPage {
  std::vector<Record> records;
  Paging paging;
  std::optional<long> total;  ///< As the page claims.
  std::string other_text;     ///< What is visible outside the records.
};

/// With a `matcher`, only records of its domain are found, and their fields are the pack's. It may be null.
ResultPage read_result_page(const Document& page, const FieldMatcher* matcher, const Asked& asked = {});

}  // namespace trawl
