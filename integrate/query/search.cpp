#include "integrate/query/search.h"

#include <algorithm>

#include "classify/forms/veto.h"
#include "core/browser/bot_check.h"
#include "core/domain/lexicon.h"
#include "core/html/page_text.h"
#include "core/html/submission.h"
#include "core/text/ascii.h"
#include "extract/explore/openers.h"
#include "integrate/query/driving.h"
#include "integrate/query/terms.h"

namespace trawl {
namespace {

Reply ended(Ending ending) { return {std::move(ending)}; }

/// A column with another value in each record: a code if there is one, and else the link.
std::string unique_column(const Reply& reply) {
  const auto is_unique = [&](const std::string& name, bool is_code) {
    static const RE2 code(R"([\w/.#-]*\d[\w/.-]*)");
    static const RE2 date_or_amount(R"(\d+\.\d\d?|\d+[-/.]\d+[-/.]\d+)");
    std::set<std::string> seen;
    return std::ranges::all_of(reply.records, [&](const Record& record) {
      const auto text = text_of(record.fields, name);
      return !text.empty() && seen.insert(text).second &&
             (!is_code || (RE2::FullMatch(text, code) && !RE2::FullMatch(text, date_or_amount)));
    });
  };
  for (const auto& name : reply.columns) {
    if (lexicon("id_column").occur_in(name) && !lexicon("rank_column").include(name) && is_unique(name, true)) {
      return name;
    }
  }
  if (is_unique("url", false)) return "url";
  for (const bool is_code : {true, false}) {
    for (const auto& name : reply.columns) {
      if (!lexicon("rank_column").include(name) && is_unique(name, is_code) &&
          (!is_code || name == reply.columns.front())) {
        return name;
      }
    }
  }
  return "";
}

}  // namespace

bool has_scripts(const Document& page) {
  for (const NodeId node : page.all()) {
    if (page.tag(node) == Tag::script || page.has_attribute(node, "onsubmit") || page.has_attribute(node, "onclick") ||
        page.attribute(node, "href").starts_with("javascript:")) {
      return true;
    }
  }
  return false;
}

Search::Search(Setup setup, MappedSource& source)
    : setup_(setup), source_(source), form_page_(setup.web, source), reader_{setup.matcher} {
  grant_access(setup.web.fetcher(), source.source.url, source.handling.access);
}

void Search::expect(const Ask& ask) {
  auto& expected = reader_.expected;
  expected = {.wrapper = source_.handling.wrapper, .formats = source_.handling.formats, .is_answer = true};
  // A site writes dates as its form takes them.
  for (const auto& attribute : source_.source.schema.attributes) {
    expected.formats.fall_back_on(
        {.day_first = attribute.format.starts_with('D'), .month_first = attribute.format.starts_with("MM/")});
  }
  reader_.asked_codes.clear();
  for (const auto& condition : ask.query) {
    if (condition.field->type == FieldType::text) expected.asked[condition.name()] = condition.value.text;
    if (condition.field->type == FieldType::code) reader_.asked_codes[condition.name()] = condition.value.text;
  }
}

bool Search::learn_from(const Reply& reply) {
  auto& handling = source_.handling;
  const bool is_learned = !reply.wrapper.record.empty() &&
                          (setup_.matcher ? !reply.is_wrapped : reply.is_wrapped || reply.records.size() > 1);
  const bool is_new = is_learned && !reply.is_wrapped && !handling.wrapper.record.empty();
  if (is_learned) reader_.expected.wrapper = reply.wrapper;
  auto formats = reply.formats.shown;
  formats.fall_back_on(reader_.expected.formats);
  reader_.expected.formats = formats;
  if (handling.is_pinned) return false;
  handling.formats = formats;
  if (is_learned) handling.wrapper = reply.wrapper;
  if (setup_.matcher) return is_new;
  if (is_new) handling.columns.clear();
  for (const auto& name : reply.columns) {
    if (std::ranges::count(handling.columns, name) == 0) handling.columns.push_back(name);
  }
  if ((handling.key.empty() || is_new) && reply.records.size() > 2) handling.key = unique_column(reply);
  return is_new;
}

void Search::start_afresh() {
  form_page_.forget();
  source_.handling.replays.clear();
  has_tried_browser_ = has_answered_ = has_shown_records_ = false;
}

Task<std::optional<Ending>> Search::check_form() {
  const LoadedPage& page = *co_await form_page_.get(false);
  if (!page.response.ok()) co_return ending_of(page);
  if (is_bot_check(*page.document)) co_return behind_bot_check;
  form_page_.hand_back();
  if (source_.source.needs_browser) co_return std::nullopt;
  if (auto refusal = refusal_of(*page.document, setup_.judge, source_.source)) co_return refusal;
  const auto forms = forms_of(*page.document);
  const Form& form = *find_form(source_.source, forms);
  refresh_options(source_.source, form);
  for (const auto& attribute : source_.source.schema.attributes) {
    const auto& control = attribute.main();
    if (!control.name.empty() && std::ranges::count(form.controls, control.key, &FormControl::key) == 0) {
      co_return Ending{Outcome::broken, "its form has changed"};
    }
  }
  co_return std::nullopt;
}

Task<Reply> Search::submit(const Ask& ask) {
  expect(ask);
  auto replayed = co_await submit_replay(ask);
  if (replayed) co_return std::move(*replayed);
  replay_.reset();
  auto reply = co_await submit_form(ask);
  const auto has_lapsed = [](const Reply& own) {
    return own.ending.outcome == Outcome::broken || own.ending.outcome == Outcome::blocked;
  };
  static const RE2 lapse("(?i)token|session|expired|csrf|viewstate|reload|会话|过期|令牌");
  const bool may_be_stale = form_page_.was_reused() && has_lapsed(reply) &&
                            reply.ending.detail != behind_bot_check.detail &&
                            !reply.ending.detail.starts_with(robots_refusal) &&
                            (!reply.is_rejected || !has_answered_ || RE2::PartialMatch(reply.other_text, lapse));
  const bool has_accepted =
      reply.page && has_lapsed(reply) ? co_await accept_terms(setup_.web, *reply.page, source_.handling.access) : false;
  if (may_be_stale || has_accepted) {
    const bool was_early = !has_answered_;
    form_page_.forget();
    reply = co_await submit_form(ask);
    if (may_be_stale && was_early && !has_lapsed(reply)) form_page_.distrust();
  }
  has_answered_ |= form_page_.was_reused() && !reply.records.empty();
  co_return reply;
}

Task<Reply> Search::submit_form(const Ask& ask) {
  auto& web = setup_.web;
  const bool is_driven =
      source_.source.needs_browser || source_.handling.is_scripted || web.mode() == RenderMode::always;
  const LoadedPage& form_page = *co_await form_page_.get(!is_driven);
  requests_ += !form_page_.was_reused();
  if (!form_page.response.ok()) co_return ended(ending_of(form_page));
  if (is_bot_check(*form_page.document)) co_return ended(behind_bot_check);
  if (is_driven && web.mode() == RenderMode::never) {
    co_return ended({Outcome::unsupported, "it needs the browser (--render)"});
  }
  if (is_driven) co_return co_await submit_in_browser(form_page, ask);

  auto reply = co_await submit_markup(form_page, ask);
  has_tried_browser_ |= !reply.records.empty();
  if (!reply.may_need_scripts || web.mode() == RenderMode::never || has_tried_browser_ ||
      !has_scripts(*form_page.document)) {
    co_return reply;
  }
  // A script may be what really sends this form.
  source_.handling.is_scripted = true;
  auto driven = co_await submit_form(ask);
  if (driven.ending.outcome != Outcome::broken || driven.is_rejected) co_return driven;
  has_tried_browser_ = !ask.query.empty() || !ask.narrowing.empty();
  source_.handling.is_scripted = false;
  co_return reply;
}

Task<Reply> Search::submit_markup(const LoadedPage& form_page, const Ask& ask) {
  const Document& page = *form_page.document;
  auto filling = co_await setup_.web.workers().compute([&] {
    if (!form_page_.was_reused()) {
      if (auto refusal = refusal_of(page, setup_.judge, source_.source)) return Filling{std::move(refusal)};
      reader_.form_page_text = visible_text(page, 0);
    }
    return fill_form(page, setup_.pack, source_, ask);
  });
  if (filling.refusal && filling.refusal->is_fault()) form_page_.forget();
  if (filling.refusal) co_return ended(*filling.refusal);
  form_page_.renew(*filling.form);
  const FormControl* submitter = filling.button && is_submit_button(filling.button->type) ? filling.button : nullptr;
  auto request = submission_request(page, *filling.form, submitter);
  Reply reply{.ending = {Outcome::broken, "only a script can send its form"}, .may_need_scripts = true};
  const bool needs_link = !filling.button && search_link(page, *filling.form);
  if (request && !(needs_link && setup_.web.mode() != RenderMode::never) &&
      std::none_of(filling.changed.begin(), filling.changed.end(), [](auto* c) { return c->name.empty(); })) {
    reply = co_await fetch_results(std::move(*request));
  }
  reply.translation = std::move(filling.translation);
  co_return reply;
}

Task<Reply> Search::read(Response response, bool was_redirected) {
  ++requests_;
  auto parsed = co_await setup_.web.parse(std::move(response));
  const auto page = std::make_shared<const LoadedPage>(std::move(parsed));
  auto reply = co_await setup_.web.workers().compute([&] { return reader_.read(*page, was_redirected); });
  if (page->document) form_page_.note_results(*page->document);
  reply.page = page;
  co_return reply;
}

Task<Reply> Search::fetch_results(Request request) {
  auto& web = setup_.web;
  const auto path = request.url.path;
  auto response = co_await web.fetcher().fetch(std::move(request), Purpose::file);
  const bool was_redirected = response.url.path != path;
  auto reply = co_await read(std::move(response), was_redirected);
  constexpr int most_refreshes = 10;
  for (int refreshes = 0; refreshes < most_refreshes && reply.page->response.ok() && reply.may_need_scripts;
       ++refreshes) {
    const auto refresh = refresh_of(*reply.page->document);
    if (!refresh || refresh->delay > std::chrono::seconds(10) ||
        site_of(refresh->url) != site_of(reply.page->response.url)) {
      break;
    }
    co_await sleep_for(refresh->delay);
    response = co_await web.fetcher().get(refresh->url);
    reply = co_await read(std::move(response), true);
  }
  // "No results" may be only what a page shows until its script has fetched them. A site that has put records in its
  // markup does not do so.
  const auto page = reply.page;
  const bool may_change =
      reply.is_loading || reply.may_need_scripts || (reply.ending.outcome == Outcome::empty && !has_shown_records_);
  has_shown_records_ |= !reply.records.empty() && !reply.is_loading;
  if (!may_change || web.mode() == RenderMode::never || !page->response.ok() || !has_scripts(*page->document)) {
    co_return reply;
  }
  const auto failure = co_await web.browser().visit(page->response, Provenance::live, [&](Visit& visit) -> Task<> {
    reply = co_await watch_results(web, visit, reader_);
    reply.may_scroll = reply.last_record != no_node && !reply.paging.has_more;
  });
  if (failure) co_return ended({Outcome::failed, failure->message});
  reply.page = page;
  co_return reply;
}

Task<Reply> Search::fetch_page(Request request, long page) {
  if (!replay_) co_return co_await fetch_results(std::move(request));
  ++requests_;
  auto response = co_await setup_.web.fetcher().fetch(std::move(request), Purpose::file);
  const auto parsed = co_await setup_.web.parse(std::move(response));
  co_return co_await setup_.web.workers().compute([&] { return read_replayed(parsed, *replay_, page); });
}

Task<Reply> Search::drive(Visit& visit, const Ask& ask) {
  const auto page = co_await trawl::reopen(visit, source_.source.openers);
  auto filling = co_await setup_.web.workers().compute([&] {
    if (auto refusal = refusal_of(*page.document, setup_.judge, source_.source)) return Filling{std::move(refusal)};
    reader_.form_page_text = visible_text(*page.document, 0);
    return fill_form(*page.document, setup_.pack, source_, ask);
  });
  if (filling.refusal) co_return ended(*filling.refusal);
  ++requests_;
  const bool was_sent = co_await send_form(setup_.web, visit, *page.document, filling);
  if (!was_sent) co_return ended({Outcome::broken, "its form changed as we filled it in"});
  auto reply = co_await watch_results(setup_.web, visit, reader_);
  reply.translation = std::move(filling.translation);
  co_return reply;
}

Task<Reply> Search::submit_in_browser(const LoadedPage& form_page, const Ask& ask) {
  Reply reply;
  const auto failure =
      co_await setup_.web.browser().visit(form_page.response, Provenance::live, [&](Visit& visit) -> Task<> {
        reply = co_await drive(visit, ask);
        auto learned = co_await learn_request(visit, form_page, reply);
        if (learned) reply = std::move(*learned);
        if (!learned && reply.last_record != no_node && !reply.paging.has_more &&
            reply.claimed != std::ssize(reply.records)) {
          reply.may_scroll = co_await visit.scroll_past(reply.last_record);
        }
      });
  if (failure) co_return ended({Outcome::failed, failure->message});
  co_return reply;
}

Task<std::optional<Failure>> Search::reopen(const Ask& ask, const Reply& last, Turn turn) {
  auto& web = setup_.web;
  const LoadedPage* page = last.page.get();
  if (!page) page = co_await form_page_.get(false);
  if (!page->response.ok()) co_return Failure{Drop::browser, page->response.problem()};
  co_return co_await web.browser().visit(page->response, Provenance::live, [&](Visit& visit) -> Task<> {
    auto reading = last.page ? watch_results(web, visit, reader_) : drive(visit, ask);
    auto drawn = co_await std::move(reading);
    co_await turn(visit, std::move(drawn));
  });
}

}  // namespace trawl
