#pragma once

#include "classify/forms/judge.h"
#include "core/browser/web.h"
#include "integrate/query/reply.h"

namespace trawl {

/// Submits queries to one source, with libcurl or in the browser, each time on a form fetched afresh for its tokens.
/// A form is sent only if it is judged a search as it stands now, and no rule vetoes it.
class Search {
 public:
  static constexpr int most_pages = 50;

  Search(Web& web, const Judge& judge, const FieldMatcher& matcher, MappedSource source);

  /// Reads the first page of results.
  Task<Reply> submit(const Query& query, Guess guess);

  /// Follows the links to the next pages, until there is none or one brings nothing new.
  Task<> read_on(Reply& reply);

 private:
  struct Filling;
  Task<Reply> submit_markup(const LoadedPage& form_page, const Query& query, Guess guess);
  Task<Reply> submit_in_browser(const LoadedPage& form_page, const Query& query, Guess guess);
  Task<> drive(Visit& visit, const Query& query, Guess guess, Reply& reply);
  Filling fill(const Document& page, const Query& query, Guess guess);
  Task<Reply> read_results(const LoadedPage& page);
  Task<Reply> fetch_results(Request request);
  Task<Reply> watch_results(Visit& visit);

  Web& web_;
  const Judge& judge_;
  const FieldMatcher& matcher_;
  MappedSource source_;
  std::string form_page_text_;
  Expectation expected_;
};

}  // namespace trawl
