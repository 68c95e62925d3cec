#include "integrate/query/reply.h"

#include <algorithm>

#include "core/browser/bot_check.h"
#include "core/domain/lexicon.h"
#include "core/html/page_text.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "extract/records/asides.h"
#include "extract/records/details.h"
#include "integrate/query/terms.h"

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

const Ending unreadable{Outcome::broken,
                        "its answer has no records that we can read, and does not say that there are none"};
const Ending too_many{Outcome::capped, "it finds too many to show any; narrow the query, or harvest it"};

/// The record whose own page this is, unless the page's list is what answers the search.
std::optional<Record> own_record(const Document& page, const ResultPage& result, const ReplyReader& reader,
                                 bool was_redirected) {
  if (!reader.matcher || result.total || result.is_wrapped || (!was_redirected && reader.asked_codes.empty())) {
    return std::nullopt;
  }
  const auto answers = [&](const Record& record) {
    return std::ranges::all_of(reader.expected.asked,
                               [&](auto& entry) { return has_all_words(record.text, entry.second); }) &&
           std::ranges::all_of(reader.asked_codes,
                               [&](auto& entry) { return text_of(record.fields, entry.first) == entry.second; });
  };
  auto own = read_own_page(page, *reader.matcher, reader.expected, reader.form_page_text);
  if (!own) return std::nullopt;
  const auto title = text_of(own->fields, reader.matcher->pack().title);
  const auto is_echo = [&](auto& entry) { return contains(title, entry.second.substr(entry.second.size() / 4, 6)); };

  if (std::ranges::any_of(reader.asked_codes, is_echo)) return std::nullopt;
  const auto& listed = result.records;
  const bool is_listed =
      !listed.empty() && !result.places.empty() && !Asides(page).hold(result.places.front().first) &&
      2 * std::ranges::count_if(listed, answers) >= std::ssize(listed) &&
      (listed.size() > 1 || (listed.front().fields.contains("url") && !contains(listed.front().text, title)));
  return !is_listed &&
                 (answers(*own) || (was_redirected && std::ranges::none_of(listed, answers) && own->fields.size() > 3))
             ? own
             : std::nullopt;
}

/// With no pack, a page that has no results still has its menu.
bool is_furniture(const Reply& reply, std::string_view form_page_text, Notice notice) {
  if (reply.is_wrapped || reply.claimed > 0) return false;
  const bool is_usual =
      std::ranges::all_of(reply.records, [&](auto& record) { return contains(form_page_text, record.text); });
  const bool is_thin = std::ranges::all_of(reply.records, [](auto& record) { return record.fields.size() <= 2; });
  constexpr std::size_t long_list = 5;
  const bool has_notice = notice != Notice::none || reply.says_too_many;
  return (is_usual && (is_thin || has_notice)) ||
         (has_notice && (is_thin || reply.records.size() < long_list) && !reply.paging.has_more &&
          (is_thin || notice == Notice::no_results || notice == Notice::login_wall));
}

}  // namespace

Ending ending_of(const LoadedPage& page) {
  return page.document && is_bot_check(*page.document) ? behind_bot_check : ending_of(page.response);
}

Reply reply_of(ResultPage json, std::string_view body) {
  static const RE2 empty_list(R"(\[\s*\])");
  constexpr std::size_t longest_notice = 500;
  Reply reply{.records = std::move(json.records),
              .claimed = json.total,
              .paging = std::move(json.paging),
              .columns = std::move(json.columns)};
  if (!reply.records.empty()) return reply;
  reply.says_too_many = says_too_many(body.substr(0, longest_notice), "");
  reply.is_rejected = json.is_error;
  reply.is_missing = !json.is_error && json.total > 0 && RE2::PartialMatch(body, empty_list);
  reply.ending = reply.says_too_many ? too_many
                 : json.is_error     ? Ending{Outcome::broken, "it answered with an error message"}
                 : json.total.value_or(0) == 0 && RE2::PartialMatch(body, empty_list) ? Ending{Outcome::empty}
                                                                                      : unreadable;
  return reply;
}

Reply ReplyReader::read(const LoadedPage& loaded, bool was_redirected) const {
  const auto& response = loaded.response;
  if (!response.ok()) {
    Reply reply{ending_of(loaded)};
    reply.may_need_scripts = reply.is_missing = response.status == 404 || response.status == 405;
    reply.is_rejected = response.status == 400 || response.status == 413 || response.status == 422;
    reply.says_too_many = reply.is_rejected && says_too_many(visible_text(*loaded.document, 0), form_page_text);
    if (reply.says_too_many) reply.ending = too_many;
    return reply;
  }
  if (auto json = read_json_reply(response.body, response.url, matcher)) {
    return reply_of(std::move(*json), response.body);
  }
  if (const auto type = header(response.headers, "Content-Type"); !is_html_type(type)) {
    return {{Outcome::broken, "it answers with " + media_type(type)}};
  }
  const Document& page = *loaded.document;
  auto result = read_result_page(page, matcher, expected);
  // What the records themselves say is no notice.
  const bool is_plain_list = result.is_wrapped && result.records.size() > 2 &&
                             (result.total > 0 || !lexicon("no_results").occur_in(result.other_text));
  const auto notice =
      is_plain_list ? Notice::none : read_notice(page, matcher ? &matcher->pack() : nullptr, form_page_text);
  if (auto own = notice == Notice::no_results ? std::nullopt : own_record(page, result, *this, was_redirected)) {
    return {.records = {std::move(*own)}};
  }
  Reply reply{.records = std::move(result.records),
              .claimed = result.total,
              .other_text = std::move(result.other_text),
              .headings = headings_of(page),
              .paging = std::move(result.paging),
              .last_record = result.places.empty() ? no_node : result.places.back().first,
              .wrapper = std::move(result.wrapper),
              .formats = result.formats,
              .columns = std::move(result.columns),
              .is_wrapped = result.is_wrapped,
              .says_none = notice == Notice::no_results || result.total == 0};
  reply.is_loading = says_it_is_loading(reply.other_text, form_page_text);
  reply.says_too_many = says_too_many(reply.other_text, form_page_text);
  const auto terms = reply.is_wrapped || reply.claimed ? no_node : terms_button(page, form_page_text);
  // Beside "no results" a site shows other things, but not where its results are.
  const bool is_aside = !result.places.empty() && reply.says_none && Asides(page).hold(result.places.front().first);
  if ((reply.says_none && !expected.wrapper.record.empty() && !reply.is_wrapped) || is_aside ||
      notice == Notice::bot_check || (!matcher && (terms != no_node || is_furniture(reply, form_page_text, notice)))) {
    reply.records.clear();
  }
  if (!reply.records.empty()) return reply;
  reply.paging = {};
  if (reply.says_too_many || (!matcher && says_too_many(visible_text(page, 0), form_page_text))) {
    reply.says_too_many = true;
    reply.ending = too_many;
    return reply;
  }
  reply.is_rejected = notice == Notice::rejected;
  reply.ending = notice == Notice::bot_check    ? behind_bot_check
                 : notice == Notice::login_wall ? behind_login
                 : terms != no_node             ? behind_terms(page, terms)
                 : reply.is_rejected            ? Ending{Outcome::broken, "it answered with an error message"}
                 : reply.says_none              ? Ending{Outcome::empty}
                                                : unreadable;
  reply.may_need_scripts = reply.ending.detail == unreadable.detail;
  return reply;
}

}  // namespace trawl
