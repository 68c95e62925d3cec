#pragma once

#include "core/browser/loaded_page.h"
#include "extract/records/result_page.h"
#include "integrate/query/translation.h"

namespace trawl {

/// One page of what a submission brought, before it is held against the query.
struct Reply {
  Ending ending;
  Translation translation;  ///< Of a first page.
  std::vector<Record> records;
  std::optional<long> claimed;
  std::string other_text;  ///< What is visible outside the records.
  std::string headings;
  Paging paging;
  NodeId last_record = no_node;
  Wrapper wrapper;  ///< Learned from it, if it has enough records.
  PageFormats formats;
  std::vector<std::string> columns;
  std::shared_ptr<const LoadedPage> page;  ///< Null if it was drawn in the browser.

  bool is_wrapped = false;        ///< The source's own wrapper fits it.
  bool may_need_scripts = false;  ///< No records came, and no word of why.
  bool may_scroll = false;        ///< In the browser, there is more below its last record.
  bool is_loading = false;        ///< It says that results are still to come.
  bool says_none = false;         ///< It says that it found nothing, whatever records it shows.
  bool says_too_many = false;     ///< It says that it found more than it shows, which may be nothing.
  bool is_rejected = false;       ///< The site objects to what was sent.
  bool is_missing = false;        ///< There is nothing at the form's action, or at that page.
};

inline const Ending behind_bot_check{Outcome::blocked, "it is behind a bot check"};
inline const Ending behind_login{Outcome::blocked, "it asks for a login"};

/// For a page that is not `ok`.
Ending ending_of(const LoadedPage& page);

/// What a reply is read with. Reading is safe from any thread.
struct ReplyReader {
  const FieldMatcher* matcher = nullptr;  ///< Null where there is no pack.
  Expectation expected;
  std::map<std::string, std::string> asked_codes;  ///< As `Expectation::asked`, for keys such as an ISBN.
  std::string form_page_text;                      ///< What the site says there is no word on a search.

  /// Of HTML or JSON. A search that `was_redirected` may have led to a record's own page.
  Reply read(const LoadedPage& page, bool was_redirected = false) const;
};

/// What a reply in JSON comes to, with `records` for its own.
Reply reply_of(ResultPage json, std::string_view body);

}  // namespace trawl
