#include "integrate/query/search.h"

#include <algorithm>
#include <unordered_set>

#include "classify/forms/veto.h"
#include "core/browser/bot_check.h"
#include "core/html/page_text.h"
#include "core/html/submission.h"
#include "core/html/widgets.h"
#include "extract/explore/openers.h"
#include "extract/explore/probes.h"
#include "extract/records/notices.h"

namespace trawl {
namespace {

bool has_scripts(const Document& page) {
  for (const NodeId node : page.all()) {
    if (page.tag(node) == Tag::script || page.has_attribute(node, "onsubmit") || page.has_attribute(node, "onclick") ||
        page.attribute(node, "href").starts_with("javascript:")) {
      return true;
    }
  }
  return false;
}

bool offers_suggestions(const Document& page, const FormControl& control) {
  static const RE2 widget("(?i)combobox|autocomplete|typeahead|suggest");
  const auto attribute = [&](const char* name) { return page.attribute(control.node, name); };
  return is_text_box(control.type) &&
         (!attribute("list").empty() || !attribute("aria-autocomplete").empty() || attribute("autocomplete") == "off" ||
          RE2::PartialMatch(attribute("role"), widget) || RE2::PartialMatch(attribute("class"), widget));
}

Task<bool> set_control(Visit& visit, const Document& page, const FormControl& control) {
  if (opens_list(page, control.node)) return choose_option(visit, control.node, control.value);
  if (control.is_widget && control.type == ControlType::select) {
    return choose_option(visit, control.node, control.options.front().value);
  }
  return visit.fill(control);
}

Reply ended(Ending ending) { return {std::move(ending)}; }

}  // namespace

struct Search::Filling {
  std::optional<Ending> refusal;
  std::unique_ptr<Form> form;
  std::vector<const FormControl*> changed;
  const FormControl* button = nullptr;
  Translation translation;
};

Search::Search(Web& web, const Judge& judge, const FieldMatcher& matcher, MappedSource source)
    : web_(web),
      judge_(judge),
      matcher_(matcher),
      source_(std::move(source)),
      expected_{.wrapper = source_.source.wrapper} {}

Search::Filling Search::fill(const Document& page, const Query& query, Guess guess) {
  const auto forms = forms_of(page);
  const Form* form = find_form(source_.source, forms);
  if (!form) {
    const auto notice = read_notice(page, nullptr);
    if (notice == Notice::bot_check || notice == Notice::login_wall) {
      return {notice == Notice::bot_check ? behind_bot_check : behind_login};
    }
    return {Ending{Outcome::broken, "its form is gone; run discover again"}};
  }
  if (const auto reason = veto(page, *form, extract_schema(page, *form)); !reason.empty()) {
    return {Ending{Outcome::blocked, "we do not submit its form, as " + reason}};
  }
  if (!judge_.judge(page, *form).is_search()) {
    return {Ending{Outcome::broken, "its form no longer looks like a search"}};
  }

  form_page_text_ = visible_text(page, 0);
  expected_.asked.clear();
  for (const auto& condition : query) {
    if (condition.field->type == FieldType::text) expected_.asked[condition.name()] = condition.value.text;
  }
  refresh_options(source_.source, *form);
  auto translation = translate(matcher_.pack(), source_, *form, query, guess);
  if (auto* refusal = std::get_if<Ending>(&translation)) return {std::move(*refusal)};
  Filling filling{.form = std::make_unique<Form>(*form), .translation = std::get<Translation>(std::move(translation))};
  auto changed = apply_settings(*filling.form, filling.translation.settings);
  if (!changed) return {Ending{Outcome::broken, "its form has changed; run discover again"}};
  filling.changed = std::move(*changed);
  const auto shown = std::find_if(filling.changed.begin(), filling.changed.end(),
                                  [](auto* control) { return control->is_fillable(); });
  filling.button = search_button(page, *filling.form, shown == filling.changed.end() ? 0 : (*shown)->node);
  filling.translation.expects_suggestion =
      std::any_of(filling.changed.begin(), filling.changed.end(),
                  [&](auto* control) { return offers_suggestions(page, *control); });
  return filling;
}

Task<Reply> Search::submit(const Query& query, Guess guess) {
  auto response = co_await web_.fetcher().get(source_.source.url);
  const auto form_page = co_await web_.parse(std::move(response));
  if (!form_page.response.ok()) co_return ended(ending_of(form_page));
  if (is_bot_check(*form_page.document)) co_return ended(behind_bot_check);

  const bool has_browser = web_.mode() != RenderMode::never;
  if (source_.source.needs_browser && !has_browser) {
    co_return ended({Outcome::unsupported, "it needs the browser (--render)"});
  }
  if (source_.source.needs_browser || web_.mode() == RenderMode::always) {
    co_return co_await submit_in_browser(form_page, query, guess);
  }

  auto reply = co_await submit_markup(form_page, query, guess);
  if (!reply.may_need_scripts || !has_browser || !has_scripts(*form_page.document)) co_return reply;
  // A script may be what really sends this form.
  source_.source.needs_browser = true;
  auto driven = co_await submit(query, guess);
  if (driven.ending.outcome != Outcome::broken) co_return driven;
  source_.source.needs_browser = false;
  co_return reply;
}

Task<Reply> Search::submit_markup(const LoadedPage& form_page, const Query& query, Guess guess) {
  const Document& page = *form_page.document;
  auto filling = co_await web_.workers().compute([&] { return fill(page, query, guess); });
  if (filling.refusal) co_return ended(*filling.refusal);
  const FormControl* submitter = filling.button && is_submit_button(filling.button->type) ? filling.button : nullptr;
  auto request = submission_request(page, *filling.form, submitter);
  Reply reply{.ending = {Outcome::broken, "only a script can send its form"}, .may_need_scripts = true};
  const bool needs_link = !filling.button && search_link(page, *filling.form);
  if (request && !(needs_link && web_.mode() != RenderMode::never) &&
      std::none_of(filling.changed.begin(), filling.changed.end(), [](auto* c) { return c->name.empty(); })) {
    reply = co_await fetch_results(std::move(*request));
  }
  reply.translation = std::move(filling.translation);
  co_return reply;
}

Task<Reply> Search::fetch_results(Request request) {
  auto response = co_await web_.fetcher().fetch(std::move(request));
  auto page = co_await web_.parse(std::move(response));
  auto reply = co_await read_results(page);
  constexpr int most_refreshes = 10;
  for (int refreshes = 0; refreshes < most_refreshes && page.response.ok() && reply.may_need_scripts; ++refreshes) {
    const auto refresh = refresh_of(*page.document);
    if (!refresh || refresh->delay > std::chrono::seconds(10) || site_of(refresh->url) != site_of(page.response.url)) {
      break;
    }
    co_await sleep_for(refresh->delay);
    response = co_await web_.fetcher().get(refresh->url);
    page = co_await web_.parse(std::move(response));
    reply = co_await read_results(page);
  }
  // "No results" may be only what a page shows until its script has fetched them.
  const bool may_change = reply.is_loading || reply.may_need_scripts || reply.ending.outcome == Outcome::empty;
  const bool is_unfinished =
      may_change && web_.mode() != RenderMode::never && page.response.ok() && has_scripts(*page.document);
  if (!is_unfinished) co_return reply;
  const auto failure = co_await web_.browser().visit(
      page.response, Provenance::live, [&](Visit& visit) -> Task<> { reply = co_await watch_results(visit); });
  if (failure) co_return ended({Outcome::failed, failure->message});
  co_return reply;
}

Task<Reply> Search::read_results(const LoadedPage& page) {
  if (!page.response.ok()) {
    auto reply = ended(ending_of(page));
    reply.may_need_scripts = reply.is_missing = page.response.status == 404 || page.response.status == 405;
    co_return reply;
  }
  co_return co_await web_.workers().compute(
      [&] { return read_reply(*page.document, matcher_, expected_, form_page_text_); });
}

Task<Reply> Search::watch_results(Visit& visit) {
  visit.await_all_requests();
  // A page at rest with nothing to say may be polling for its results.
  constexpr int most_looks = 4;
  constexpr int most_looks_while_loading = 20;
  for (int looks = 1;; ++looks) {
    const auto page = co_await visit.snapshot();
    auto reply = co_await read_results(page);
    if (const auto& trouble = visit.trouble(); trouble && reply.records.empty()) co_return ended(ending_of(*trouble));
    if (!reply.may_need_scripts && !reply.is_loading) co_return reply;
    if (looks >= (reply.is_loading ? most_looks_while_loading : most_looks)) {
      if (reply.is_loading && reply.ending.is_answer()) {
        reply.ending = {reply.records.empty() ? Outcome::failed : Outcome::capped, "it was still searching"};
      }
      co_return reply;
    }
    co_await sleep_for(std::chrono::seconds(1));
  }
}

Task<Reply> Search::submit_in_browser(const LoadedPage& form_page, const Query& query, Guess guess) {
  Reply reply;
  const auto failure = co_await web_.browser().visit(form_page.response, Provenance::live,
                                                     [&](Visit& visit) { return drive(visit, query, guess, reply); });
  if (failure) co_return ended({Outcome::failed, failure->message});
  co_return reply;
}

Task<> Search::drive(Visit& visit, const Query& query, Guess guess, Reply& reply) {
  const auto page = co_await reopen(visit, source_.source.openers);
  auto filling = co_await web_.workers().compute([&] { return fill(*page.document, query, guess); });
  reply.ending = filling.refusal.value_or(Ending{Outcome::broken, "its form changed as we filled it in"});
  if (filling.refusal) co_return;
  visit.begin(Activity::loading);
  for (const auto* control : filling.changed) {
    const bool filled = co_await set_control(visit, *page.document, *control);
    if (!filled) co_return;
  }
  // The click is a submission, and waits its turn though what it sends may be XHR.
  const auto site = site_of(source_.source.url);
  co_await sleep_until(web_.fetcher().pace(site).ready_at());
  const NodeId target =
      filling.button ? filling.button->node
                     : search_link(*page.document, *filling.form)
                           .value_or(filling.form->loose_extent ? filling.changed.front()->node : filling.form->node);
  const bool pressed = co_await visit.press(target);
  if (!pressed) co_return;
  reply = co_await watch_results(visit);
  reply.translation = std::move(filling.translation);
}

Task<> Search::read_on(Reply& reply) {
  std::unordered_set<std::string> seen;
  for (const auto& record : reply.records) seen.insert(record.text);
  // The last page may have one record.
  if (!reply.wrapper.record.empty()) expected_.wrapper = reply.wrapper;
  for (int pages = 1; reply.next; ++pages) {
    if (pages == most_pages || site_of(reply.next->url) != site_of(source_.source.url)) {
      reply.ending = {Outcome::capped, pages == most_pages ? fmt::format("we read at most {} pages", most_pages)
                                                           : "its next page is on another site"};
      co_return;
    }
    auto request = *std::exchange(reply.next, std::nullopt);
    auto more = co_await fetch_results(std::move(request));
    const auto before = reply.records.size();
    std::copy_if(more.records.begin(), more.records.end(), std::back_inserter(reply.records),
                 [&](const Record& record) { return !seen.contains(record.text); });
    for (const auto& record : more.records) seen.insert(record.text);
    if (!more.ending.is_answer()) {
      reply.ending = {more.ending.outcome, fmt::format("on page {}: {}", pages + 1, more.ending.detail)};
    }
    // Past the end, some sites show the first or the last page again.
    if (reply.records.size() == before) co_return;
    reply.ending = more.ending;
    reply.next = more.next;
  }
}

}  // namespace trawl
