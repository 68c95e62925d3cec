#include "core/browser/browser.h"

#include "core/async/task_group.h"
#include "core/browser/gateway.h"
#include "core/browser/helper.h"
#include "core/browser/proxy.h"
#include "core/html/document_builder.h"
#include "core/html/parser.h"

namespace trawl {

using protocol::Kind;

struct Browser::Shared {
  ThrowawayKey key = make_throwaway_key();
  StaticCache cache;
  std::vector<std::unique_ptr<Helper>> idle;
};

// A page spends most of its visit waiting, so there are more helpers than cores; but each takes some 200 MB.
Browser::Browser(Fetcher& fetcher, Workers& workers)
    : fetcher_(fetcher), workers_(workers), places_(std::min(workers.count() + 1, 8U)) {}

Browser::~Browser() = default;

Task<std::unique_ptr<Helper>> Browser::take_helper() {
  if (!unavailable_.empty()) throw BrowserError("{}", unavailable_);
  if (!shared_) shared_ = std::make_unique<Shared>();
  if (!shared_->idle.empty()) {
    auto helper = std::move(shared_->idle.back());
    shared_->idle.pop_back();
    co_return helper;
  }
  try {
    co_return co_await Helper::start(user_agent(fetcher_.settings()), shared_->key.digest);
  } catch (const BrowserError& error) {
    unavailable_ = error.what();
    throw;
  }
}

Task<std::optional<Failure>> Browser::visit(Response page, Provenance provenance, std::function<Task<>(Visit&)> use) {
  const auto place = co_await places_.acquire();
  if (provenance == Provenance::unlocated) page.url = *parse_url("http://saved-page.invalid/");
  const auto url = page.url.text();
  const auto site = site_of(page.url);
  // The browser is told our reading of the encoding, so that both kinds of document agree.
  const auto encoding = decode_page(page.body, header(page.headers, "Content-Type")).encoding;
  remove_header(page.headers, "Content-Type");
  page.headers.emplace_back("Content-Type", "text/html; charset=" + encoding);

  std::optional<Failure> failure;
  try {
    auto helper = co_await take_helper();
    Gateway gateway(std::move(page), provenance == Provenance::live ? &fetcher_ : nullptr, shared_->cache);
    Visit visit(*helper, gateway, workers_, fetcher_.settings().timeout, provenance != Provenance::unlocated);
    turn_away_waiting(helper->proxy_listener());
    co_await TaskGroup::run([&](TaskGroup& group) -> Task<> {
      group.spawn(serve_proxy(helper->proxy_listener(), shared_->key,
                              [&](Request request) { return gateway.answer(std::move(request)); }));
      co_await helper->send(Kind::open, url);
      co_await use(visit);
      co_await helper->send(Kind::close, "");
      group.cancel();
    });
    if (!helper->is_worn_after_page()) shared_->idle.push_back(std::move(helper));
  } catch (const BrowserError& error) {
    failure = {Drop::browser, error.what()};
  } catch (const UnreadablePage& error) {
    failure = {Drop::too_large, error.what()};
  }
  if (provenance == Provenance::live) fetcher_.pace(site).note_activity();
  co_return failure;
}

}  // namespace trawl
