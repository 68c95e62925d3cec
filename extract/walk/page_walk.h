#pragma once

#include "core/browser/web.h"
#include "extract/records/result_page.h"

namespace trawl {

struct Walk {
  const FieldMatcher* matcher = nullptr;
  long most_pages = 1;
  bool with_details = false;
  bool with_picture = false;
};

struct WalkedPage {
  std::string url;  ///< "" for a saved page that does not say.
  ResultPage result;
  Notice notice = Notice::none;
  std::string picture;  ///< PNG.
};

struct WalkedPages {
  std::vector<WalkedPage> pages;
  std::vector<std::string> problems;  ///< With no page, why the first could not be read.
};

/// Fills the fields that `record` lacks from its own page, unless that is on another site or may change something.
/// Gives why it could not be read; or "".
Task<std::string> read_details(Web& web, const FieldMatcher* matcher, const Url& listed_at, Record& record);

/// Reads a page of results, in HTML or JSON, and those after it on the same site until one brings nothing new. A saved
/// page leads to no request.
Task<WalkedPages> walk_pages(Web& web, const Walk& walk, Response first, Provenance provenance);

}  // namespace trawl
