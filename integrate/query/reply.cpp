#include "integrate/query/reply.h"

#include "core/browser/bot_check.h"
#include "core/html/page_text.h"
#include "extract/records/notices.h"

namespace trawl {
namespace {

std::string headings_of(const Document& page) {
  auto headings = title_of(page);
  for (NodeId node = 0; node < page.size(); ++node) {
    if (!is_heading(page.tag(node))) continue;
    headings += " | " + visible_text(page, node);
    node = page.end(node) - 1;
  }
  return headings;
}

}  // namespace

Ending ending_of(const LoadedPage& page) {
  return page.document && is_bot_check(*page.document) ? behind_bot_check : ending_of(page.response);
}

Reply read_reply(const Document& page, const FieldMatcher& matcher, const Expectation& expected,
                 std::string_view form_page_text) {
  auto result = read_result_page(page, &matcher, expected);
  Reply reply{.records = std::move(result.records),
              .claimed = result.total,
              .other_text = std::move(result.other_text),
              .headings = headings_of(page),
              .next = std::move(result.paging.request),
              .wrapper = std::move(result.wrapper),
              .is_wrapped = result.is_wrapped};
  const auto notice = read_notice(page, &matcher.pack(), form_page_text);
  reply.says_none = notice == Notice::no_results;
  reply.is_loading = says_it_is_loading(reply.other_text, form_page_text);
  // Beside "no results" a site shows other things, but not where its results are.
  if (reply.says_none && !expected.wrapper.record.empty() && !reply.is_wrapped) reply.records.clear();
  if (!reply.records.empty()) {
    if (result.paging.has_more && !reply.next) {
      reply.ending = {Outcome::capped, "its next page needs a script"};
    }
    return reply;
  }
  switch (notice) {
    case Notice::no_results: reply.ending = {Outcome::empty}; break;
    case Notice::bot_check: reply.ending = behind_bot_check; break;
    case Notice::login_wall: reply.ending = behind_login; break;
    case Notice::rejected: reply.ending = {Outcome::broken, "it answered with an error message"}; break;
    case Notice::none:
      reply.ending = {Outcome::broken,
                      "its answer has no records that we can read, and does not say that there are none"};
      reply.may_need_scripts = true;
  }
  return reply;
}

}  // namespace trawl
