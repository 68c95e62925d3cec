#include "discover/run/add_source.h"

#include <algorithm>

#include "classify/forms/veto.h"
#include "core/base/error.h"
#include "core/browser/bot_check.h"
#include "core/jobs/site_lease.h"

namespace trawl {
namespace {

const Interface& choose(const InterfacePage& read, const DomainModel& domain, const std::string& url,
                        std::optional<int> form_index) {
  if (read.interfaces.empty() && read.page->document && is_bot_check(*read.page->document)) {
    throw Error("cannot read {}: it is behind a bot check", url);
  }
  if (!read.page->response.ok()) throw Error("cannot read {}: {}", url, read.page->response.problem());
  const auto merit = [&](const Interface& one) {
    return std::tuple(one.form.index == form_index, one.verdict.is_search(),
                      domain.score(*one.page, one.form, one.schema), one.schema.attributes.size());
  };
  const auto best = std::max_element(read.interfaces.begin(), read.interfaces.end(),
                                     [&](auto& a, auto& b) { return merit(a) < merit(b); });
  if (best == read.interfaces.end()) throw Error("{} has no form; `trawl discover` looks through a whole site", url);
  if (form_index && best->form.index != form_index) throw Error("{} has no form {}", url, *form_index);
  if (!best->verdict.is_search()) {
    throw Error("{}: form {} is judged {}, and only searches are submitted; `trawl correct` overrules the judge", url,
                best->form.index, form_kind_names[best->verdict.kind]);
  }
  if (const auto reason = veto(*best->page, best->form, best->schema); !reason.empty()) {
    throw Error("{}: form {} would never be submitted, as {}", url, best->form.index, reason);
  }
  return *best;
}

}  // namespace

Task<SourceRow> add_source(Web& web, Store& store, const InterfaceFinder& finder, RowId job, const Url& url,
                           std::optional<int> form_index, SourceStatus status) {
  std::vector<SourceRow> sources;
  const Reader reader{.judge = finder.judge(), .takes_all_forms = true, .follows_frames = true};
  auto site = site_of(url);
  const bool held = co_await SiteLease::hold(store, web.fetcher(), std::move(site), [&](SiteLease& lease) -> Task<> {
    auto response = co_await web.fetcher().get(url);
    const auto read = co_await read_interfaces(web, reader, std::move(response), Provenance::live);
    const auto& interface = choose(read, finder.domain(), url.text(), form_index);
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
