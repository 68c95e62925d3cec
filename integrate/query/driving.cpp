#include "integrate/query/driving.h"

#include "classify/forms/veto.h"
#include "core/html/widgets.h"
#include "extract/explore/probes.h"

namespace trawl {
namespace {

Task<bool> set_control(Visit& visit, const Document& page, const FormControl& control) {
  if (opens_list(page, control.node)) return choose_option(visit, control.node, control.value);
  if (control.is_widget && control.type == ControlType::select) {
    return choose_option(visit, control.node, control.options.front().value);
  }
  return visit.fill(control);
}

/// A click is a submission, and waits its turn though what it sends may be XHR.
Task<bool> press_in_turn(Web& web, Visit& visit, const Url& url, NodeId node) {
  Pace& pace = web.fetcher().pace(site_of(url));
  co_await sleep_until(pace.ready_at());
  co_return co_await visit.press(node);
}

}  // namespace

Task<bool> send_form(Web& web, Visit& visit, const Document& page, const Filling& filling) {
  visit.begin(Activity::loading);
  for (const auto* control : filling.changed) {
    const bool filled = co_await set_control(visit, page, *control);
    if (!filled) co_return false;
  }
  const auto& form = *filling.form;
  const NodeId box = filling.changed.empty() ? form.controls.front().node : filling.changed.front()->node;
  const NodeId target =
      filling.button ? filling.button->node : search_link(page, form).value_or(form.loose_extent ? box : form.node);
  co_return co_await press_in_turn(web, visit, *page.url(), target);
}

Task<Reply> watch_results(Web& web, Visit& visit, const ReplyReader& reader) {
  visit.await_all_requests();
  // A page at rest with nothing to say may be polling for its results.
  constexpr int most_looks = 4;
  constexpr int most_looks_while_loading = 20;
  for (int looks = 1;; ++looks) {
    const auto page = co_await visit.snapshot();
    if (!visit.exchanges().empty()) web.fetcher().pace(site_of(page.response.url)).note_activity();
    auto reply = co_await web.workers().compute([&] { return reader.read(page); });
    if (const auto& trouble = visit.trouble(); trouble && reply.records.empty() && !reply.says_too_many) {
      reply = {ending_of(*trouble)};
      co_return reply;
    }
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

Task<std::optional<Reply>> turn_page(Web& web, Visit& visit, const ReplyReader& reader, const Url& url,
                                     const Reply& last) {
  const auto is_same = [&](const Reply& reply) {
    return !reply.records.empty() && reply.records.back().text == last.records.back().text;
  };
  Reply reply;
  if (last.paging.control != no_node) {
    const bool pressed = co_await press_in_turn(web, visit, url, last.paging.control);
    if (!pressed) co_return std::nullopt;
    reply = co_await watch_results(web, visit, reader);
  } else {
    constexpr int most_steps = 200;
    reply.last_record = last.last_record;
    for (int step = 0; step == 0 || (is_same(reply) && !visit.trouble()); ++step) {
      if (step == most_steps || reply.last_record == no_node) co_return std::nullopt;
      co_await sleep_until(web.fetcher().pace(site_of(url)).ready_at());
      const bool moved = co_await visit.scroll_past(reply.last_record);
      if (!moved) co_return std::nullopt;
      reply = co_await watch_results(web, visit, reader);
    }
  }
  if (const auto& trouble = visit.trouble(); trouble && is_same(reply)) reply = {ending_of(*trouble)};
  co_return reply;
}

}  // namespace trawl
