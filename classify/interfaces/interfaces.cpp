#include "classify/interfaces/interfaces.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "classify/forms/veto.h"
#include "classify/interfaces/exploration.h"
#include "core/browser/bot_check.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

/// Scripts add nameless controls to dress up a form that works without them, so only named ones are compared.
bool is_in_markup(const Form& rendered, const std::vector<Form>& served) {
  const auto names = [](const Form& form) {
    std::set<std::string_view> own;
    for (const auto& control : form.controls) {
      if (control.is_fillable() && !control.name.empty()) own.insert(control.name);
    }
    return own;
  };
  const auto needed = names(rendered);
  return !needed.empty() && std::any_of(served.begin(), served.end(), [&](const Form& form) {
    const auto present = names(form);
    return std::includes(present.begin(), present.end(), needed.begin(), needed.end());
  });
}

Task<InterfacePage> read_own(Web& web, const Reader& reader, Response response, Provenance provenance) {
  auto parsed = co_await web.parse(std::move(response));
  InterfacePage served{std::make_shared<const LoadedPage>(std::move(parsed))};
  if (!served.page->response.ok()) co_return served;
  const Document& markup = *served.page->document;
  served = co_await web.workers().compute([&] { return interfaces_on(served.page, reader); });
  const bool is_worth_a_look = web.mode() == RenderMode::automatic &&
                               (provenance == Provenance::live || reader.takes_pictures) &&
                               !served.interfaces.empty() && !is_bot_check(markup);
  if (!is_worth_a_look && !web.needs_rendering(*served.page, provenance)) co_return served;

  InterfacePage rendered;
  served.render_failure = co_await web.visit(*served.page, provenance, [&](Visit& visit) -> Task<> {
    rendered = co_await explore(visit, web.workers(), reader);
  });
  // Scripts that take a form away, or go elsewhere, leave the one that was served.
  if (served.render_failure || (rendered.interfaces.empty() && !served.interfaces.empty())) co_return served;
  co_await web.workers().compute([&] {
    const auto served_forms = forms_of(markup);
    for (auto& interface : rendered.interfaces) interface.is_script_built = !is_in_markup(interface.form, served_forms);
  });
  co_return rendered;
}

/// Those whose content is not in `page`: the browser holds only its own origin's in place, and the parser none.
std::vector<Url> unread_frames(const Document& page) {
  constexpr std::size_t most_frames = 6;
  std::vector<Url> frames;
  for (const NodeId node : page.all()) {
    if ((page.tag(node) != Tag::iframe && page.tag(node) != Tag::frame) || page.attribute(node, "src").empty()) {
      continue;
    }
    const auto url = page.resolve(page.attribute(node, "src"));
    const bool is_held = page.is_rendered() && page.end(node) - node > 4;
    const bool is_speck = to_number<int>(page.attribute(node, "height")).value_or(100) < 20;
    if (url && !is_held && !is_speck && url != page.url() && frames.size() < most_frames &&
        std::find(frames.begin(), frames.end(), *url) == frames.end()) {
      frames.push_back(*url);
    }
  }
  return frames;
}

Task<InterfacePage> read_with_frames(Web& web, const Reader& reader, Response response, int levels) {
  auto read = co_await read_own(web, reader, std::move(response), Provenance::live);
  if (levels == 0 || !read.page->response.ok() || !read.page->document->url() || is_bot_check(*read.page->document)) {
    co_return read;
  }
  for (auto& url : unread_frames(*read.page->document)) {
    Request request{url};
    add_referrer(request, *read.page->document->url());
    auto answer = co_await web.fetcher().fetch(std::move(request));
    auto frame = co_await read_with_frames(web, reader, std::move(answer), levels - 1);
    if (!frame.page->response.ok()) {
      read.frame_problems.push_back(
          fmt::format("its frame {} was not read: {}", url.text(), frame.page->response.problem()));
    }
    for (auto& interface : frame.interfaces) read.interfaces.emplace_back(std::move(interface)).is_in_frame = true;
    std::move(frame.pictures.begin(), frame.pictures.end(), std::back_inserter(read.pictures));
  }
  co_return read;
}

}  // namespace

Source source_of(const Interface& interface) {
  auto source = learn_source(*interface.page, interface.form, interface.schema);
  source.needs_browser = source.needs_browser || interface.is_script_built;
  source.openers = interface.openers;
  return source;
}

Explanation explain(const Judge& judge, const Interface& interface) {
  return {judge.explain(sketch_of(*interface.page, interface.form)),
          veto(*interface.page, interface.form, interface.schema)};
}

Task<InterfacePage> read_interfaces(Web& web, const Reader& reader, Response response, Provenance provenance) {
  if (reader.follows_frames && provenance == Provenance::live) {
    return read_with_frames(web, reader, std::move(response), 2);
  }
  return read_own(web, reader, std::move(response), provenance);
}

}  // namespace trawl
