#pragma once

#include "classify/forms/judge.h"
#include "core/browser/web.h"
#include "extract/records/columns.h"
#include "extract/schema/source.h"

namespace trawl {

/// What one site shows of a domain that has no pack yet.
struct ExampleSite {
  Source source;
  std::string headline;
  std::vector<Column> columns;  ///< Of a page of its results; empty if none was got.
  std::size_t title = 0;        ///< Which of them is the records' title.
  std::string problem;          ///< Why no results were got; or "".
};

/// Reads the fullest search on the page at `url`, or on one that it links to as a search, and submits it up to three
/// times for a page of results: as it stands, and then with `word` or with an option. Throws an `Error` if there is no
/// search.
Task<ExampleSite> read_example(Web& web, Judge judge, Url url, std::string word);

}  // namespace trawl
