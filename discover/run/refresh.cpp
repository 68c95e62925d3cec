#include "discover/run/refresh.h"

#include <algorithm>

#include "core/async/task_group.h"
#include "core/browser/bot_check.h"
#include "core/jobs/job.h"
#include "core/jobs/site_lease.h"
#include "extract/schema/changes.h"

namespace trawl {
namespace {

/// The search with the most of the source's controls and labels, if it has a third of them.
const Interface* successor_of(const Source& source, const InterfacePage& read) {
  const Interface* best = nullptr;
  double most = 0.33;
  for (const auto& interface : read.interfaces) {
    const double share = share_kept(source.schema, interface.schema);
    if (share > most || (share == most && tag_index(interface.form) == source.form)) best = &interface;
    most = std::max(most, share);
  }
  return best;
}

Task<RefreshedSource> read_again(Web& web, const InterfaceFinder& finder, const SourceRow& row) {
  const auto before = parse_source(row.document, "the stored source " + row.url);
  const Reader reader{.judge = finder.judge()};
  auto response = co_await web.fetcher().get(before.url);
  const auto read = co_await read_interfaces(web, reader, std::move(response), Provenance::live);
  const auto& answer = read.page->response;
  RefreshedSource result{row, Change::failed};
  const auto* now = successor_of(before, read);
  if (!answer.ok()) {
    result.change = answer.status == 404 || answer.status == 410 ? Change::gone : Change::failed;
    result.details = {answer.problem()};
  } else if (read.render_failure || (before.needs_browser && web.mode() == RenderMode::never)) {
    result.details = {read.render_failure ? read.render_failure->message : "it needs the browser (--render)"};
  } else if (!now) {
    const bool is_blocked = is_bot_check(*read.page->document);
    result.change = is_blocked ? Change::failed : Change::gone;
    result.details = {is_blocked ? "it is behind a bot check" : "its page has no such form now; run discover again"};
  } else {
    result.source = co_await finder.source_of(*now, Provenance::live);
    result.source.id = row.id;
    result.details = changes_between(before, parse_source(result.source.document, row.url));
    result.change = result.details.empty() ? Change::same : Change::changed;
  }
  co_return result;
}

}  // namespace

Task<bool> refresh_sources(Web& web, Store& store, const InterfaceFinder& finder,
                           std::function<void(const RefreshedSource&)> on_source) {
  const auto& domain = finder.domain().name();
  const auto rows = co_await store.transact([&](Database& database) { return sources_of(database, domain); });
  Semaphore at_once(32);
  const auto refresh = [&](const SourceRow& row) -> Task<> {
    const auto place = co_await at_once.acquire();
    RefreshedSource result;
    const bool held = co_await SiteLease::hold(store, web.fetcher(), row.site, [&](SiteLease& lease) -> Task<> {
      result = co_await read_again(web, finder, row);
      co_await lease.commit([&](Database& database) {
        if (result.change <= Change::changed) rewrite_source(database, result.source);
        if (result.change == Change::gone) forget_crawl(database, row);
      });
    });
    if (!held) result = {row, Change::failed, {"another process took the site over"}};
    on_source(result);
  };
  const JobRow job{.kind = "refresh", .domain = domain};
  const auto end = co_await run_job(store, web.fetcher(), job, Duration(-1), [&](RowId) {
    return TaskGroup::run([&](TaskGroup& group) -> Task<> {
      for (const auto& row : rows) {
        if (row.status == SourceStatus::enabled) group.spawn(refresh(row));
      }
      co_return;
    });
  });
  co_return !end.interrupted;
}

}  // namespace trawl
