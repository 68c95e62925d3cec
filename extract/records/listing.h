#pragma once

#include "extract/records/column_fields.h"
#include "extract/records/formats.h"

namespace trawl {

/// The records of one document.
struct Listing {
  struct Row {
    Stretch stretch;
    std::vector<Record> records;  ///< One, or one for each variant that it prices.
  };
  std::vector<Row> rows;
  Wrapper wrapper;  ///< Learned from these rows, if there are enough of them.
  PageFormats formats;
  std::vector<std::string> columns;  ///< With no pack, the names of the fields from left to right.
  bool is_wrapped = false;           ///< The expected wrapper found them.
};

/// Finds a page's list. With a `matcher`, only records of its domain are found, and their fields are the pack's. It may
/// be null.
Listing find_listing(const Document& page, const FieldMatcher* matcher, const Expectation& expected);

/// The same where the records are known to be `stretches`.
Listing listing_of(const Document& page, const std::vector<Stretch>& stretches, const FieldMatcher* matcher,
                   const Expectation& expected);

}  // namespace trawl
