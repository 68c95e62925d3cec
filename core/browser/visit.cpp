#include "core/browser/visit.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/embedded.h"
#include "core/browser/base64.h"
#include "core/browser/helper.h"
#include "core/browser/snapshot.h"
#include "core/html/document_builder.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

using namespace std::chrono_literals;
using protocol::Kind;

constexpr Duration quiet_time = 60ms;
/// For a page that keeps changing, or keeps a request open, and may never stop.
constexpr Duration restless_time = 3s;
constexpr Duration longest_silence = 10s;

}  // namespace

Task<> Visit::settle() {
  auto began = Clock::now();
  auto last_answer = began;
  while (true) {
    const auto activity = co_await helper_.evaluate(Kind::run_in_page, "window.trawlActivity?.()", 1s);
    const auto now = Clock::now();
    // A navigation may be waiting for its turn, and the fetcher limits its time.
    if (gateway_.is_navigating()) began = last_answer = now;
    if (activity) last_answer = now;
    if (now - last_answer > std::min(longest_silence, timeout_)) throw BrowserError("the page's scripts never yield");

    const auto report = activity.value_or("");
    const auto [state, idle] = cut(report, ' ');
    const bool network_idle = gateway_.open_requests() == 0;
    const auto network_quiet = now - gateway_.last_activity();
    if (state == "complete" && network_idle && network_quiet >= quiet_time &&
        Duration(to_number<long>(idle).value_or(0)) >= quiet_time) {
      co_return;
    }
    const bool awaited = !network_idle && (is_patient_ || state != "complete");
    if (!state.empty() && !awaited && now - began > restless_time &&
        (!is_patient_ || network_quiet > restless_time / 2)) {
      co_return;
    }
    if (now - began > timeout_ + (is_patient_ ? restless_time : quiet_time)) {
      if (state.empty()) throw BrowserError("the browser did not show the page");
      co_return;
    }
    co_await sleep_for(15ms);
  }
}

Task<std::string> Visit::call(std::string expression) {
  const auto script = fmt::format("{}\n{}", embedded_file("core/browser/scripts/page.js"), expression);
  auto result = co_await helper_.evaluate(Kind::run_isolated, script, timeout_);
  if (!result) throw BrowserError("the page's scripts never yield");
  if (!expression.starts_with("trawlSnapshot")) gateway_.note_activity();
  co_return std::move(*result);
}

Task<LoadedPage> Visit::snapshot() { return read(false); }
Task<LoadedPage> Visit::peek() { return read(true); }

Task<LoadedPage> Visit::read(bool keeps_nodes) {
  co_await settle();
  auto expression = fmt::format("trawlSnapshot({}, {}, {})", most_nodes, deepest_nesting, keeps_nodes);
  const auto json = co_await call(std::move(expression));
  LoadedPage page;
  page.document = co_await workers_.compute([&] { return read_snapshot(json, has_url_); });
  if (page.document->url()) page.response.url = *page.document->url();
  page.response.status = gateway_.status_of(page.response.url);
  co_return page;
}

Task<bool> Visit::fill(const FormControl& control) {
  const auto chosen = std::find_if(control.options.begin(), control.options.end(), [](auto& o) { return o.selected; });
  const auto& value = chosen == control.options.end() ? control.value : chosen->value;
  auto expression = fmt::format("trawlFill({}, {}, {})", control.node, script_literal(value), control.checked);
  const auto result = co_await call(std::move(expression));
  co_return !result.empty();
}

Task<bool> Visit::press(NodeId node) {
  await_all_requests();
  gateway_.begin(Activity::submitting);
  auto expression = fmt::format("trawlPress({})", node);
  const auto result = co_await call(std::move(expression));
  co_return !result.empty();
}

Task<> Visit::click(NodeId node) {
  auto expression = fmt::format("trawlClick(trawlNodes[{}])", node);
  co_await call(std::move(expression));
}

Task<> Visit::click_peeked(NodeId node) {
  auto expression = fmt::format("trawlClick(trawlPeeked[{}])", node);
  co_await call(std::move(expression));
}

Task<> Visit::dismiss(NodeId node) {
  auto expression = fmt::format("trawlDismiss({})", node);
  co_await call(std::move(expression));
}

Task<std::string> Visit::value_of(NodeId node) { return call(fmt::format("String(trawlNodes[{}]?.value)", node)); }

Task<bool> Visit::scroll_past(NodeId node) {
  gateway_.begin(Activity::loading);
  auto expression = fmt::format("trawlScroll({})", node);
  const auto result = co_await call(std::move(expression));
  co_return !result.empty();
}

Task<std::string> Visit::picture(const std::vector<Mark>& marks, int bottom) {
  constexpr int tallest = 8000;
  const auto height = std::to_string(std::min(bottom + 100, tallest));
  co_await helper_.evaluate(Kind::heighten, height, timeout_);
  auto drawing = fmt::format("{}\nscrollTo(0, 0); trawlDraw([", embedded_file("core/browser/scripts/picture.js"));
  for (const auto& [label, nodes] : marks) {
    drawing += fmt::format("[{}, [{}]],", script_literal(label), fmt::join(nodes, ","));
  }
  drawing += "])";
  const auto area = co_await call(std::move(drawing));
  auto png = co_await helper_.evaluate(Kind::picture, area, timeout_);
  if (png.value_or("").empty()) throw BrowserError("the browser could not draw the page");
  std::string erasing = "document.getElementById('trawl-boxes')?.remove()";
  co_await call(std::move(erasing));
  co_return std::move(*png);
}

Task<Visit::Thumbnail> Visit::shrink(std::string_view image, int longest_side) {
  const auto script = fmt::format("{}\ntrawlShrink('{}', {}); ''", embedded_file("core/browser/scripts/thumbnail.js"),
                                  to_base64(image), longest_side);
  co_await helper_.evaluate(Kind::run_isolated, script, timeout_);
  for (const auto end = Clock::now() + longest_silence; Clock::now() < end;) {
    const auto result = co_await helper_.evaluate(Kind::run_isolated, "trawlThumbnail", timeout_);
    const auto parts = result ? split(*result, " ") : std::vector<std::string_view>();
    if (parts.size() == 3) {
      co_return Thumbnail{to_number<long>(parts[0]).value_or(0), to_number<long>(parts[1]).value_or(0),
                          from_base64(parts[2])};
    }
    if (!parts.empty()) co_return Thumbnail();
    co_await sleep_for(3ms);
  }
  throw BrowserError("an image takes too long to decode");
}

const std::optional<Response>& Visit::trouble() const { return gateway_.trouble(); }

}  // namespace trawl
