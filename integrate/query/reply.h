#pragma once

#include "core/browser/loaded_page.h"
#include "extract/records/result_page.h"
#include "integrate/query/translation.h"

namespace trawl {

/// What one submission brought, before it is held against the query.
struct Reply {
  Ending ending;
  Translation translation;
  std::vector<Record> records;
  std::optional<long> claimed;
  std::string other_text;  ///< Of the first page: what is visible outside the records.
  std::string headings;    ///< Of the first page.
  std::optional<Request> next;
  Wrapper wrapper;                ///< Learned from the first page, if it has enough records.
  bool is_wrapped = false;        ///< The source's own wrapper fits it.
  bool may_need_scripts = false;  ///< No records came, and no word of why.
  bool is_loading = false;        ///< It says that results are still to come.
  bool says_none = false;         ///< It says that it found nothing, whatever records it shows.
  bool is_missing = false;        ///< There is nothing at the form's action.
};

inline const Ending behind_bot_check{Outcome::blocked, "it is behind a bot check"};
inline const Ending behind_login{Outcome::blocked, "it asks for a login"};

/// For a page that is not `ok`.
Ending ending_of(const LoadedPage& page);

/// What the site also says in `form_page_text` is not taken for a word on this search.
Reply read_reply(const Document& page, const FieldMatcher& matcher, const Expectation& expected,
                 std::string_view form_page_text);

}  // namespace trawl
