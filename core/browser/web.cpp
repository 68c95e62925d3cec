#include "core/browser/web.h"

#include "core/browser/bot_check.h"
#include "core/browser/script_built.h"
#include "core/html/document_builder.h"
#include "core/html/parser.h"

namespace trawl {

Task<LoadedPage> Web::parse(Response response) {
  LoadedPage page{std::move(response)};
  if (page.response.failure) co_return page;
  const auto url = page.response.url.host.empty() ? std::nullopt : std::optional(page.response.url);
  try {
    page.document = co_await workers_.compute(
        [&] { return parse_html(page.response.body, url, header(page.response.headers, "Content-Type")); });
  } catch (const UnreadablePage& error) {
    page.response.failure = {Drop::too_large, error.what()};
  }
  co_return page;
}

bool Web::needs_rendering(const LoadedPage& parsed, Provenance provenance) const {
  if (!parsed.response.ok() || mode_ == RenderMode::never) return false;
  const bool is_live = provenance == Provenance::live;
  // Running a bot check's script would be a way around it.
  return (mode_ == RenderMode::always || looks_script_built(*parsed.document, is_live)) &&
         !(is_live && is_bot_check(*parsed.document));
}

Task<std::optional<Failure>> Web::visit(const LoadedPage& parsed, Provenance provenance,
                                        std::function<Task<>(Visit&)> use) {
  auto response = parsed.response;
  const auto& url = parsed.document->url();
  if (url) response.url = *url;
  return browser_.visit(std::move(response), url ? provenance : Provenance::unlocated, std::move(use));
}

Task<LoadedPage> Web::read(Response response, Provenance provenance) {
  auto page = co_await parse(std::move(response));
  if (!needs_rendering(page, provenance)) co_return page;
  LoadedPage rendered;
  const auto failure =
      co_await visit(page, provenance, [&](Visit& open) -> Task<> { rendered = co_await open.snapshot(); });
  if (failure) rendered = {failed_response(page.response.url, failure->reason, failure->message)};
  co_return rendered;
}

}  // namespace trawl
