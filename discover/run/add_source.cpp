#include "discover/run/add_source.h"

#include "classify/interfaces/choice.h"
#include "core/base/error.h"
#include "core/jobs/site_lease.h"

namespace trawl {

Task<SourceRow> add_source(Web& web, Store& store, const InterfaceFinder& finder, RowId job, const Url& url,
                           std::optional<int> form_index, SourceStatus status) {
  std::vector<SourceRow> sources;
  const Reader reader{.judge = finder.judge(), .takes_all_forms = true, .follows_frames = true};
  auto site = site_of(url);
  const bool held = co_await SiteLease::hold(store, web.fetcher(), std::move(site), [&](SiteLease& lease) -> Task<> {
    auto response = co_await web.fetcher().get(url);
    const auto read = co_await read_interfaces(web, reader, std::move(response), Provenance::live);
    const auto& interface = choose_search(read, url.text(), form_index, [&](const Interface& one) {
      return finder.domain().score(*one.page, one.form, one.schema);
    });
    auto source = co_await finder.source_of(interface, Provenance::live);
    source.found_by = job;
    sources.push_back(std::move(source));
    co_await lease.commit([&](Database& database) {
      save_sources(database, sources, Replacing::nothing);
      choose_status(database, sources.front().id, status);
    });
  });
  if (!held) throw Error("cannot add {}: another process took the site over", url.text());
  sources.front().status = status;
  co_return sources.front();
}

}  // namespace trawl
