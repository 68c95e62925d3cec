#pragma once

#include "extract/records/column_fields.h"
#include "extract/records/formats.h"
#include "extract/records/notices.h"
#include "extract/records/paging.h"

namespace trawl {

struct ResultPage {
  std::vector<Record> records;
  std::vector<Stretch> places;  ///< Of the records that the page itself shows.
  Paging paging;
  std::optional<long> total;  ///< As the page claims.
  std::string other_text;     ///< What is visible outside the records.
  Wrapper wrapper;            ///< Learned from this page, if it has enough records.
  PageFormats formats;
  std::vector<std::string> columns;  ///< As `Listing::columns`.
  bool is_error = false;             ///< A reply in JSON says so.
  bool is_wrapped = false;           ///< The expected wrapper fits it.
};

/// With a `matcher`, only records of its domain are found, and their fields are the pack's. It may be null. A page that
/// shows no list gives the one in its JSON-LD or embedded state.
ResultPage read_result_page(const Document& page, const FieldMatcher* matcher, const Expectation& expected = {});

/// As `read_result_page`, for a reply in JSON. Nothing if `bytes` are not that.
std::optional<ResultPage> read_json_reply(std::string_view bytes, const std::optional<Url>& url,
                                          const FieldMatcher* matcher);

}  // namespace trawl
